import type { TokenRange } from '../text/phrasebook.js';
import type { Token } from '../text/tokens.js';
import { isListedPlace } from './places.js';
import { type Mention, Scan } from './scan.js';
import { isWordEdge } from './shapes.js';
import type { Span } from './span.js';

/** What cannot be part of an address or a name, and so cuts a message into stretches. */
export type Cut =
  | 'delivery to'
  | 'delivery'
  | 'pickup'
  | 'talk of handover'
  | 'recipient label'
  | 'name label'
  | 'closing word'
  | 'other matter'
  | 'item'
  | 'time'
  | 'phone'
  | 'line';

/** Words between two cuts, without loose ends. */
export interface Stretch extends TokenRange {
  /** The cuts since the stretch before. */
  readonly cuts: readonly Cut[];
  /** Its street words, house numbers, postcodes and listed places. */
  readonly marks: readonly Mention<Mark>[];
}

export type Mark = 'street word' | 'house number' | 'postcode' | 'place name';

/** Many places are named after ordinary things, so a listed name proves nothing alone. */
export function isSure({ meaning }: Mention<Mark>): boolean {
  return meaning !== 'place name';
}

/** Each section's matches, meaning that section's name. */
export function named<Name extends string>(scan: Scan, ...sections: Name[]): Mention<Name>[] {
  return scan.find(Object.fromEntries(sections.map((section) => [section, () => section])));
}

/** The runs of tokens between spaces and signs. A Thai phrase is one word here. */
export function wordsIn(scan: Scan, from = 0, to = scan.tokens.length): TokenRange[] {
  const words: TokenRange[] = [];
  for (let start = from, end = from + 1; start < to; start = end++) {
    if (scan.tokens[start]?.script === 'sign') continue;
    while (end < to && !isWordEdge(scan.tokens[end - 1], scan.tokens[end])) end++;
    words.push(scan.range(start, end));
  }
  return words;
}

export function marksIn(scan: Scan): Mention<Mark>[] {
  const marks = named<Mark>(scan, 'street word', 'house number', 'postcode', 'place name').filter(
    ({ meaning, from, to }) => {
      if (meaning === 'postcode') return isListedPlace(scan.tokens[from]?.text ?? '');
      return meaning !== 'place name' || isWordEdge(scan.tokens[to - 1], scan.tokens[to]);
    },
  );
  const listed = wordsIn(scan)
    .map((word) => scan.range(Math.min(scan.at('kind of area', word.from)?.to ?? word.from, word.to - 1), word.to))
    .filter((word) => scan.tokens[word.from]?.script === 'thai' && isListedPlace(scan.quote(word)))
    .map((word) => ({ ...word, meaning: 'place name' as const }));
  return [...marks, ...listed].sort((a, b) => a.from - b.from);
}

/** The subdistricts, districts and provinces that are plainly named as such, each with its word for that. */
export function areasIn(text: string): Span[] {
  const scan = Scan.of(text);
  const marks = marksIn(scan);
  const isPostal = marks.some(({ meaning }) => meaning === 'postcode');
  return marks.flatMap(({ meaning, from, to }) => {
    const lead = meaning === 'place name' ? scan.startBefore('name follows', from) : undefined;
    return meaning === 'place name' && (isPostal || lead !== undefined) ? scan.range(lead ?? from, to) : [];
  });
}

/** The tokens that a span of the text touches. */
export function cutAt(scan: Scan, { start, end }: Span, meaning: Cut): Mention<Cut> {
  const from = scan.tokens.findIndex((token) => token.end > start);
  const to = scan.tokens.findLastIndex((token) => token.start < end) + 1;
  return { ...scan.range(from, to), meaning };
}

export function stretchesOf(scan: Scan, cuts: readonly Mention<Cut>[], marks: readonly Mention<Mark>[]): Stretch[] {
  const { tokens } = scan;
  const lines = tokens.flatMap(({ text }, at) =>
    text === '\n' ? [{ from: at, to: at + 1, meaning: 'line' as const }] : [],
  );
  const end = { from: tokens.length, to: tokens.length, meaning: 'line' as const };
  const stretches: Stretch[] = [];
  let [done, passed] = [0, [] as Cut[]];
  for (const cut of [...cuts, ...lines, end].sort((a, b) => a.from - b.from)) {
    const range = trimmed(scan, done, cut.from);
    if (range) {
      stretches.push({
        ...range,
        cuts: passed,
        marks: marks.filter(({ from }) => from >= range.from && from < range.to),
      });
      passed = [];
    }
    passed.push(cut.meaning);
    done = Math.max(done, cut.to);
  }
  return stretches;
}

export function trimmed(scan: Scan, from: number, to: number): TokenRange | undefined {
  const isLooseSign = (token?: Token): boolean => token?.script === 'sign' && !'(#'.includes(token.text);
  while (from < to && isLooseSign(scan.tokens[from])) from++;
  for (let loose = looseEnd(scan, to); loose !== undefined && loose >= from; loose = looseEnd(scan, to)) to = loose;
  return from < to ? scan.range(from, to) : undefined;
}

/** A closing bracket stays, and so do the dot of a Thai short form and the letter of "Tower A". */
function looseEnd(scan: Scan, to: number): number | undefined {
  const [before, last] = [scan.tokens[to - 2], scan.tokens[to - 1]];
  if (!last || last.text === ')' || /^[A-Z]$/.test(scan.text.slice(last.start, last.end))) return undefined;
  if (last.text === '.' && !last.spaced && before?.script === 'thai') return undefined;
  return last.script === 'sign' ? to - 1 : scan.startBefore('loose end', to);
}

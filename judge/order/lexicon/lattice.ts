import type { Passage } from '../../text/passage.js';
import { singular, type Token, wordsOf } from '../../text/tokens.js';
import { isLatin } from '../language.js';
import { type Kind, type Term, termOf } from '../terms.js';
import { type Entry, type Index, isOnMenu, isWholeName } from './entry.js';
import type { Lexicon } from './lexicon.js';
import { numberFrom, weightFrom } from './amounts.js';
import { mendNames } from './mending.js';
import { thaiSound, withoutTones } from './spelling.js';
import { keyOfToken } from './thesaurus.js';

/** One way to read the tokens from some point up to `to`. With no kind, it only draws out the word before. */
interface Step extends Partial<Pick<Term, 'kind' | 'entry' | 'value' | 'guess' | 'measures'>> {
  readonly to: number;
  readonly cost: number;
}

const COST = {
  weight: 0.96,
  /** "A half ripe mango" is sooner "half ripe" than "a half". */
  longName: 0.94,
  name: 0.95,
  word: 1,
  number: 1.05,
  part: 1.3,
  compound: 2.2,
  bySound: 0.45,
  shortBySound: 0.9,
  drawnOut: 0.4,
  unknownWord: 2.1,
  fragment: 2.6,
  perUnknownToken: 0.3,
};

const REPEAT_SIGN = '\u0e46';
const SHORTEST_GLUED = 5;
/** Each typo is a search of the menu, so a message gets only so many. */
const MOST_TYPOS = 30;
/** Thai is matched by its sound in so many tokens, which hold an order of some twenty dishes. */
const MOST_HEARD = 400;

/** Finds the words of a message as its cheapest path: in Thai without the help of spaces, and forgiving typos. */
export function termsOf(passage: Passage, lexicon: Lexicon): Term[] {
  const lattice = new Lattice(passage, lexicon);
  const asSpelt = lattice.cheapestPath();
  // Most messages are spelt rightly throughout, and need neither the dictionary nor the ear.
  const hasStrangeThai = asSpelt.some(
    ({ kind, thai }, at) => thai && (kind === 'unknown' || (kind === 'ordinary' && asSpelt[at + 1]?.kind === 'menu')),
  );
  return mendNames(
    hasStrangeThai ? lattice.cheapestPath(new Set(wordsOf(passage.tokens).map(({ start }) => start))) : asSpelt,
    lexicon,
  );
}

class Lattice {
  private readonly tokens: readonly Token[];
  /** What each token is looked up by, its typos mended. */
  private readonly keys: readonly string[];
  private readonly guessed = new Set<Token>();
  private readonly known: readonly (readonly Step[])[];
  private typos = 0;

  constructor(
    private readonly passage: Passage,
    private readonly lexicon: Lexicon,
  ) {
    this.tokens = passage.tokens;
    this.keys = this.tokens.map((token) => (token.script === 'latin' ? this.respelt(token) : keyOfToken(token)));
    this.known = this.tokens.map((token, from) => this.knownSteps(token, from));
  }

  /** `wordStarts` is where the dictionary starts a Thai word. It splits loanwords wrongly, so these are only hints. */
  cheapestPath(wordStarts?: ReadonlySet<number>): Term[] {
    const { tokens } = this;
    const best: { cost: number; from: number; step?: Step }[] = [{ cost: 0, from: 0 }];
    for (let from = 0; from < tokens.length; from++) {
      const guesses = wordStarts && tokens[from]!.script === 'thai' ? this.guessedSteps(from, wordStarts) : [];
      for (const step of [...this.known[from]!, ...guesses]) {
        const cost = best[from]!.cost + step.cost;
        // On a tie the later start wins, which leaves the earlier word longer.
        if (cost < (best[step.to]?.cost ?? Infinity) + 1e-9) best[step.to] = { cost, from, step };
      }
    }
    const terms: Term[] = [];
    let end: number | undefined;
    for (let node = best[tokens.length]; node?.step; node = best[node.from]) {
      const { to, kind, entry, value, measures } = node.step;
      const [first, last] = [tokens[node.from]!, tokens[to - 1]!];
      end ??= last.end;
      if (!kind) continue;
      const words = tokens.slice(node.from, to);
      const text = words.reduce((all, token, at) => all + (at > 0 && token.spaced ? ' ' : '') + token.text, '');
      const isGuessed = words.some((token) => this.guessed.has(token));
      const guess = node.step.guess ?? (!isGuessed ? undefined : first === last ? 'weak' : 'firm');
      const [thai, plural] = [first.script === 'thai', this.keys[to - 1]!.length < last.text.length && !isGuessed];
      const { start, spaced } = first;
      terms.push(
        termOf({ kind, token: node.from, start, end, text, spaced, thai, plural, entry, value, guess, measures }),
      );
      end = undefined;
    }
    return terms.reverse();
  }

  private respelt(token: Token): string {
    const { lexicon } = this;
    const [key, text] = [keyOfToken(token), token.text];
    const isKnown = (some: string): boolean => lexicon.knownWords.has(some) || lexicon.get(some) !== undefined;
    if (isKnown(key) || key.length > 30) return key;
    // The plural of so short a name as "OJ".
    const stem = singular(key.padStart(4)).trim();
    if (isKnown(stem)) return stem;
    // "Amuffin".
    if (
      key.length > SHORTEST_GLUED &&
      lexicon.get(key.charAt(0))?.role === 'article' &&
      lexicon.get(key.slice(1))?.items.length
    )
      return key.slice(1);
    const squeezed = ['$1$1', '$1'].map((kept) => singular(text.replace(/(.)\1{2,}|(?<=(.))\2$/g, kept))).find(isKnown);
    const nearest = squeezed ?? (this.typos++ < MOST_TYPOS ? lexicon.speller.nearest(key) : undefined);
    if (nearest && !squeezed) this.guessed.add(token);
    return nearest ?? key;
  }

  private knownSteps({ script, text, spaced }: Token, from: number): Step[] {
    const steps = this.matches(from, this.lexicon.exact).flatMap(([entry, to]) => stepFor(entry, to) ?? []);
    const number = numberFrom(this.passage, from);
    const weight = weightFrom(this.passage, from, number);
    if (number) steps.push({ ...number, cost: COST.number, kind: 'number' });
    if (weight) steps.push({ ...weight, cost: COST.weight, kind: 'request', measures: 'kilos' });
    const previous = script !== 'thai' || spaced ? '' : withoutTones(this.tokens[from - 1]?.text ?? '');
    if (text === REPEAT_SIGN || previous.endsWith(text)) steps.push({ to: from + 1, cost: COST.drawnOut });
    const kind = script !== 'sign' ? 'unknown' : /[\n,.;!?()/|•]/.test(text) ? 'stop' : 'filler';
    steps.push({
      to: from + 1,
      cost: script === 'thai' ? COST.fragment + COST.perUnknownToken : COST.unknownWord,
      kind,
    });
    return steps;
  }

  private guessedSteps(from: number, wordStarts: ReadonlySet<number>): Step[] {
    let to = from + 1;
    while (to - from < 12 && this.tokens[to] && !wordStarts.has(this.tokens[to]!.start)) to++;
    const base = wordStarts.has(this.tokens[from]!.start) ? COST.unknownWord : COST.fragment;
    const word: Step = { to, cost: base + (to - from) * COST.perUnknownToken, kind: 'unknown' };
    return from < MOST_HEARD ? [...this.soundSteps(from), word] : [word];
  }

  private matches(from: number, index: Index, spell?: (typed: string) => string): [Entry, number, string][] {
    const found: [Entry, number, string][] = [];
    let typed = '';
    for (let to = from + 1; to <= this.keys.length; to++) {
      const next = this.keys[to - 1]!;
      const isAbbreviation =
        next === '.' && to === from + 2 && this.tokens[from]!.script === 'latin' && typed.length === 2;
      if (isAbbreviation || (next === '-' && to > from + 1 && to < from + 12)) continue;
      typed += next;
      const key = spell ? spell(typed) : typed;
      if (!index.hasPrefix(key) || to - from > 60) break;
      const entry = index.entries.get(key);
      if (entry && this.isWrittenAsOne(entry, from, to)) found.push([entry, to, typed]);
    }
    return found;
  }

  /** "Pepper jack" may be one word, but "me at" is not meat, and two Thai words with a space between are two. */
  private isWrittenAsOne(entry: Entry, from: number, to: number): boolean {
    if (to === from + 1) return true;
    const tokens = this.tokens.slice(from, to);
    const gaps = tokens.filter(({ spaced }, at) => spaced && at > 0);
    if ((isOnMenu(entry) || entry.ordinal) && tokens.some(({ script }) => script === 'digit')) return true;
    if (gaps.some(({ script }) => script === 'thai')) return isWholeName(entry) || entry.ordinal !== undefined;
    return gaps.length < entry.words || (isOnMenu(entry) && tokens.every(({ text }) => text.length > 2));
  }

  private soundSteps(from: number): Step[] {
    // A counting word and a name, each spelt rightly, are no slip for a longer name.
    const unit = this.known[from]!.find(({ kind }) => kind === 'unit' && this.tokens[from - 1]?.script === 'digit');
    return this.matches(from, this.lexicon.bySound, thaiSound).flatMap(([entry, to, typed]) => {
      const [step, isWhole, { length }] = [stepFor(entry, to), isWholeName(entry), thaiSound(typed)];
      const isShort = length < (isWhole ? 4 : 6);
      if (!step || (isShort && (!isWhole || withoutTones(typed) !== withoutTones(entry.key)))) return [];
      if (unit && this.known[unit.to]?.some((other) => other.entry && other.to === to)) return [];
      const cost = step.cost + (isShort ? COST.shortBySound : COST.bySound);
      return { to, cost, kind: 'menu', entry, guess: length < 5 || !isWhole ? 'weak' : 'firm' } as const;
    });
  }
}

function stepFor(entry: Entry, to: number): Step | undefined {
  const kind = kindOf(entry);
  const value = kind === 'number' ? entry.amount : kind === 'ordinal' ? entry.ordinal : undefined;
  return kind && { to, cost: costOf(entry, kind), kind, entry, value };
}

function kindOf(entry: Entry): Kind | undefined {
  if (isWholeName(entry)) return 'menu';
  if (entry.amount !== undefined) return 'number';
  if (entry.ordinal !== undefined) return 'ordinal';
  if (entry.role && !(entry.role === 'ordinary' && isOnMenu(entry))) return entry.role;
  if (isOnMenu(entry)) return 'menu';
  return entry.vague || entry.kind ? 'unknown' : undefined;
}

function costOf(entry: Entry, kind: Kind): number {
  if (isWholeName(entry)) return entry.words > 1 && isLatin(entry.key) ? COST.longName : COST.name;
  if (kind === 'menu' && entry.compound) return COST.compound;
  return kind === 'menu' || kind === 'unknown' ? COST.part : COST.word;
}

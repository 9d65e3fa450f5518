import type { TokenRange } from '../text/phrasebook.js';
import type { Scan } from './scan.js';
import { type Cut, isSure, type Stretch, trimmed, wordsIn } from './stretches.js';

/** After these come an item's options or some other talk, and an address only from its first mark on. */
export const OTHER_TALK: readonly Cut[] = ['item', 'other matter', 'talk of handover', 'pickup'];
export const LABELS: readonly Cut[] = ['recipient label', 'name label'];
/** The name of a building or a street that comes before its street word: "12 Rose Hill" before "Road". */
const LONGEST_NAME = 4;

export interface Expectation {
  /** We just asked for the address. */
  readonly expected: boolean;
  /** The message asks for delivery. */
  readonly wanted: boolean;
}

export const isAfter = ({ cuts }: Stretch, kinds: readonly Cut[]): boolean => cuts.some((cut) => kinds.includes(cut));

/** Whether the last cut that says anything about the stretch is one of `kinds`. */
export function isOpenedBy({ cuts }: Stretch, kinds: readonly Cut[]): boolean {
  const opener = cuts.findLast((cut) => cut !== 'time' && cut !== 'closing word');
  return opener !== undefined && kinds.includes(opener);
}

/** The parts of the address, in order: it may run over several lines, or have a phone number in its middle. */
export function addressIn(scan: Scan, stretches: readonly Stretch[], expectation: Expectation): Stretch[] {
  const places = stretches.map((stretch) => placeIn(scan, stretch, expectation));
  // Of two requests for delivery, the later is a correction.
  const named = places.findLastIndex((place) => place && isOpenedBy(place, ['delivery to']));
  const first = named >= 0 ? named : places.findIndex((place) => place);
  const main = places[first];
  if (!main) return answerIn(scan, stretches, expectation);
  const belongs = (stretch: Stretch): boolean =>
    isOpenedBy(stretch, LABELS)
      ? stretch.marks.length > 0
      : expectation.expected || stretch.marks.length > 0 || startsLikePlace(scan, stretch);
  const parts = [main];
  for (const stretch of stretches.slice(first + 1)) {
    if (isAfter(stretch, OTHER_TALK)) break;
    if (belongs(stretch)) parts.push(stretch);
  }
  if (main.from !== stretches[first]?.from) return parts;
  // Lines before it hold a name or a building.
  let next = main;
  for (const stretch of stretches.slice(0, first).reverse()) {
    if (isAfter(next, ['delivery to', 'delivery', ...OTHER_TALK])) break;
    if (isOpenedBy(stretch, [...OTHER_TALK, ...LABELS]) || scan.at('not an answer', stretch.from)) break;
    if (belongs(stretch)) parts.unshift(stretch);
    next = stretch;
  }
  return parts;
}

/** The place that a stretch names, if there is reason enough to think it one. */
export function placeIn(scan: Scan, stretch: Stretch, { expected, wanted }: Expectation): Stretch | undefined {
  const isSaidToBe =
    isOpenedBy(stretch, ['delivery to']) ||
    (isOpenedBy(stretch, ['delivery']) &&
      !stretch.cuts.includes('closing word') &&
      (startsLikePlace(scan, stretch) || stretch.marks[0]?.from === stretch.from || !!scan.at('title', stretch.from)));
  const isWhole = isSaidToBe || ((expected || isAfter(stretch, LABELS)) && !isOpenedBy(stretch, OTHER_TALK));
  const place = isWhole ? withoutLeadIn(scan, stretch) : fromFirstMark(scan, stretch, wanted);
  if (!place || scan.covers('no place', place.from, place.to) || place.end - place.start <= 2) return undefined;
  if (isSaidToBe) return place;
  // The second word of a dish's name, as in "cocoa tower".
  const runsOnFromItem = stretch.cuts.at(-1) === 'item' && place.from === stretch.from;
  if (runsOnFromItem && /^[a-z ]+$/.test(scan.quote(place))) return undefined;
  const sure = place.marks.filter(isSure).length;
  const isAfterTo = scan.isLedBy('to', place.from);
  if (expected || wanted) return sure > 0 || place.marks.length > 1 || (wanted && isAfterTo) ? place : undefined;
  const hasNumber = /\p{Nd}/u.test(scan.quote(place));
  return hasNumber && sure > 0 && (place.marks.length > 1 || isAfterTo) ? place : undefined;
}

export function startsLikePlace(scan: Scan, { from }: TokenRange): boolean {
  return !!scan.at('place word', from) || !!scan.at('street word', from);
}

/** We asked for the address, so the answer is one unless it is plainly something else. */
function answerIn(scan: Scan, stretches: readonly Stretch[], { expected }: Expectation): Stretch[] {
  const [first] = stretches;
  if (!expected || !first || scan.all('question').length > 0 || scan.at('not an answer', first.from)) return [];
  const end = stretches.findIndex((stretch) => isAfter(stretch, [...OTHER_TALK, 'delivery']));
  return stretches
    .slice(0, end < 0 ? undefined : end)
    .filter((stretch) => !isOpenedBy(stretch, LABELS))
    .flatMap((stretch) => withoutLeadIn(scan, stretch) ?? [])
    .filter(({ from, to }) => !scan.covers('no place', from, to));
}

export function narrowed(scan: Scan, stretch: Stretch, from: number, to = stretch.to): Stretch | undefined {
  const range = trimmed(scan, from, to);
  return range && { ...stretch, ...range, marks: stretch.marks.filter((mark) => mark.from >= from && mark.from < to) };
}

function withoutLeadIn(scan: Scan, stretch: Stretch): Stretch | undefined {
  const from = scan.at('just before an answer', stretch.from)?.to ?? stretch.from;
  return narrowed(scan, stretch, scan.at('address lead-in', from)?.to ?? from);
}

function fromFirstMark(scan: Scan, stretch: Stretch, wanted: boolean): Stretch | undefined {
  const words = wordsIn(scan, stretch.from, stretch.to);
  const mark = stretch.marks.find(isSure);
  // "Deliver two teas to the blue house".
  const to = words
    .map(({ from }) => scan.at('to', from))
    .find((found) => found && found.to <= (mark?.from ?? Infinity));
  if (to && (mark ?? wanted)) return narrowed(scan, stretch, to.to);
  if (!mark) return undefined;
  const at = words.findLastIndex(({ from }) => from <= mark.from);
  // Within a Thai phrase, the place starts at its own first word.
  if (words[at]?.from !== mark.from)
    return narrowed(scan, stretch, scan.startBefore('place word', mark.from) ?? mark.from);
  const before = words.slice(Math.max(0, at - LONGEST_NAME), at);
  const isEnglish = scan.tokens[mark.from]?.script === 'latin';
  const name = isEnglish ? englishNameIn(scan, before) : before.slice(-1).find((word) => startsLikePlace(scan, word));
  return narrowed(scan, stretch, name?.from ?? mark.from);
}

/** Where the name starts that these words end with: its capitals and its house number, or "12 oak". */
function englishNameIn(scan: Scan, words: readonly TokenRange[]): TokenRange | undefined {
  const capitals = words.findLastIndex((word) => !/^[A-Z]/.test(scan.quote(word))) + 1;
  const isNumber = (word?: TokenRange): boolean => !!word && /^\d/.test(scan.quote(word));
  const nearest = capitals < words.length ? [words[capitals - 1]] : words.slice(-2);
  return nearest.findLast(isNumber) ?? words[capitals];
}

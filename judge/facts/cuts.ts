import type { TokenRange } from '../text/phrasebook.js';
import type { Mention, Scan } from './scan.js';
import { isWordEdge } from './shapes.js';
import { overlap, type Span } from './span.js';
import { type Cut, cutAt, type Mark, named, wordsIn } from './stretches.js';

/** In words, with its house number and the word for street. */
const LONGEST_STREET_NAME = 5;

/** What else has been found in the message. */
export interface Surroundings {
  readonly phones: readonly Span[];
  /** With their lead-ins. */
  readonly times: readonly TokenRange[];
  /** Where ordered items begin. */
  readonly itemStarts: readonly number[];
  /** We just asked for the address. */
  readonly expected: boolean;
}

/** Requests for delivery or pickup, and talk of either. */
export function wishesIn(scan: Scan): Mention<Cut>[] {
  const wishes = named<Cut | 'bare send'>(scan, 'pickup', 'talk of handover', 'delivery to', 'delivery', 'bare send');
  return wishes.flatMap((wish): Mention<Cut>[] => {
    if (wish.meaning !== 'bare send') return [wish as Mention<Cut>];
    // A name and a number follow: a street's if it is large and counts nothing, and otherwise an item's.
    const [, number] = wordsIn(scan, wish.to, Math.min(wish.to + 20, scan.tokens.length));
    if (!number || scan.tokens[number.from]?.script !== 'digit') return [];
    const isStreet = /^\p{Nd}{2,3}$/u.test(scan.quote(number)) && !scan.at('unit', number.to);
    return [{ ...wish, meaning: isStreet ? 'delivery to' : 'delivery' }];
  });
}

/** Names are made of ordinary words, so a word cuts an address only where it cannot be part of one. */
export function cutsIn(
  scan: Scan,
  wishes: readonly Mention<Cut>[],
  marks: readonly Mention<Mark>[],
  { phones, times, itemStarts, expected }: Surroundings,
): Mention<Cut>[] {
  const { tokens } = scan;
  const isEdge = (at: number): boolean => isWordEdge(tokens[at - 1], tokens[at]) || wishes.some(({ to }) => to === at);
  const nameLine = expected && marks.some(({ meaning }) => meaning === 'postcode') ? nameLineIn(scan) : undefined;
  const isInName = (range: Mention<Cut>): boolean => {
    const street = isEdge(range.from) ? scan.startBefore('name follows', range.from) : undefined;
    if (street !== undefined && isEdge(street)) return true;
    const isPartOfWord = [range.from, range.to].some((at) => !isWordEdge(tokens[at - 1], tokens[at]));
    if ((isPartOfWord || range.meaning === 'pickup') && nameLine && overlap(nameLine, range)) return true;
    return marks.some((mark) => mark.meaning === 'place name' && overlap(mark, range) && mark.to >= range.to);
  };
  // The Thai for "bus station" holds the word for "send".
  const isLandmark = ({ meaning, from }: Mention<Cut>): boolean =>
    meaning === 'talk of handover' &&
    [expected, !isEdge(from), marks.length > 0].filter(Boolean).length >= 2 &&
    scan.all('question').length === 0;

  const isTimeOfItsOwn = (time: TokenRange): boolean => {
    const hasNumber = /\d/.test(scan.quote(time)) || !!scan.at('time lead-in', time.from);
    const goesOn = times.some(({ from }) => from === time.to) || wishes.some(({ from }) => from === time.to);
    const ends = isEdge(time.to) || goesOn || !!scan.at('what follows a time', time.to);
    const starts = isEdge(time.from) || hasNumber || times.some(({ to }) => to === time.from);
    // In a pasted block, "Friday" or "Noon" beside another word is somebody's name.
    const mayBeName = expected && marks.length + phones.length > 0 && !hasNumber && !!scan.at('name or day', time.from);
    return (
      starts && ends && !mayBeName && !isInName({ ...time, meaning: 'time' }) && !scan.at('English street', time.to)
    );
  };

  const items = itemStarts
    .map((offset) => scan.tokenAt(offset))
    .filter((at) => at >= 0 && isEdge(at) && !namesStreet(scan, at, expected))
    .map((at) => itemAt(scan, at))
    .filter(({ isCounted }) => isCounted || !expected || marks.length === 0);
  const words = named<Cut>(scan, 'recipient label', 'name label', 'closing word', 'other matter').filter(
    (word) => !wishes.some((wish) => overlap(wish, word) && wish.to >= word.to),
  );
  return [
    ...[...wishes, ...words, ...items].filter((cut) => !isInName(cut) && !isLandmark(cut)),
    ...times.filter(isTimeOfItsOwn).map((time) => ({ ...time, meaning: 'time' as const })),
    ...phones.map((phone) => cutAt(scan, phone, 'phone')),
  ];
}

/** In a block written for the post, a lone line of two words with no digit or polite word is the recipient's. */
function nameLineIn(scan: Scan): TokenRange | undefined {
  const ends = [...scan.tokens.flatMap(({ text }, at) => (text === '\n' ? at : [])), scan.tokens.length];
  const polite = scan.all('closing word');
  const lines = ends
    .map((end, at) => wordsIn(scan, (ends[at - 1] ?? -1) + 1, end))
    .flatMap(([first, last, ...more]) => (first && last && more.length === 0 ? scan.range(first.from, last.to) : []))
    .filter((line) => !/\p{Nd}/u.test(scan.quote(line)) && !polite.some((word) => overlap(word, line)));
  return lines.length === 1 ? lines[0] : undefined;
}

/** "Green Tea Lane". Unless we asked for an address, only capitals tell it from a dish. */
function namesStreet(scan: Scan, at: number, expected: boolean): boolean {
  const following = scan.tokens.slice(at, at + LONGEST_STREET_NAME);
  const street = following.findIndex((_, offset) => scan.at('English street', at + offset));
  return (
    street > 0 &&
    following.slice(0, street + 1).every((word, offset) => {
      const isJoiner = word.script === 'sign' || scan.at('loose end', at + offset);
      return !isJoiner && (expected || /[A-Z\d]/.test(scan.text.charAt(word.start)));
    })
  );
}

/** An item's first word, with the count before or after it. */
function itemAt(scan: Scan, at: number): Mention<Cut> & { readonly isCounted: boolean } {
  const [name, ...next] = wordsIn(scan, at, Math.min(at + 40, scan.tokens.length));
  const item = { ...(name ?? scan.range(at, at + 1)), meaning: 'item' as const };
  const before = scan.startBefore('count before an item', at);
  if (before !== undefined) return { ...item, ...scan.range(before, item.to), isCounted: true };
  for (let token = at; token <= (next[0]?.from ?? item.to); token++) {
    const count = scan.at('count after an item', token);
    if (count) return { ...item, ...scan.range(at, Math.max(count.to, item.to)), isCounted: true };
  }
  return { ...item, isCounted: false };
}

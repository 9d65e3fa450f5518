import { clausesOf } from '../text/clauses.js';
import type { LocalDate } from '../when.js';
import { type Clock, clockReaders } from './clock.js';
import { type Day, dayReaders } from './day.js';
import { withOffsetsTaken } from './relative.js';
import type { Match, Mention, Scan } from './scan.js';

/** What a number in a message may tell about a visit. */
export type Said =
  | Clock
  | Day
  /** Minutes from now, minutes from the time already agreed, and people joining. The last two may be below zero. */
  | { readonly kind: 'delay' | 'duration' | 'shift' | 'joining'; readonly count: number }
  | { readonly kind: 'party' | 'company' | 'adults' | 'children'; readonly count: number }
  /** An hour or a party: only the context can tell. */
  | { readonly kind: 'number'; readonly count: number; readonly clock?: Clock }
  /** It only looks like one of these, or it is a time that has gone by or is that of something else. */
  | { readonly kind: 'nothing' | 'past' };

/** In tokens, from the word that shows a story to be past to the time at which it ended. */
const LONGEST_STORY = 30;

const counting =
  (kind: Extract<Said, { count: number }>['kind']) =>
  ({ value = 1, values: { wholeHours, andMinutes = 0 } }: Match): Said => {
    // "1.30 hours" is an hour and thirty minutes.
    const count = wholeHours === undefined ? value : Math.sign(value) * (wholeHours * 60 + andMinutes);
    return { kind, count: Math.round(count) };
  };

/**
 * Times and parties are found in one pass, so that each number gets one meaning: that of the longest form around it.
 */
export function mentionsIn(scan: Scan, today: LocalDate, agreedDate?: LocalDate): Mention<Said>[] {
  const clocks = clockReaders(scan);
  const found = scan.find<Said>({
    'look-alike': () => ({ kind: 'nothing' }),
    ...dayReaders(scan, today),
    ...clocks,
    'time from now': counting('delay'),
    'time later or earlier': counting('shift'),
    duration: counting('duration'),
    'people joining or leaving': counting('joining'),
    party: counting('party'),
    company: counting('company'),
    adults: counting('adults'),
    children: counting('children'),
    'bare number': counting('number'),
    'bare time': (match) => ({ kind: 'number', count: 0, clock: clocks['hour of 12']?.(match) }),
  });
  let pastEnd = -1;
  const told = found.flatMap((mention): Mention<Said> | [] => {
    const { from, to, meaning } = mention;
    if (meaning.kind === 'nothing' || isPartOfCode(scan, from)) return [];
    // "Reduce it by one".
    if (to === from + 1 && scan.isLedBy('by', from) && scan.all('changing an amount').length > 0) return [];
    const after = scan.at('past said after', to);
    // "Last Friday at two" loses its clock along with its day.
    const continuesPast = pastEnd >= 0 && meaning.kind === 'clock' && isBeside(scan, pastEnd, from);
    const isPast = !!after || continuesPast || scan.isLedBy('past said before', from) || endsStory(scan, from);
    if (!isPast) return mention;
    pastEnd = after?.to ?? to;
    return meaning.kind === 'clock' ? { ...mention, meaning: { kind: 'past' } } : [];
  });
  return withOffsetsTaken(scan, told, agreedDate);
}

/** "I worked till three". */
function endsStory(scan: Scan, from: number): boolean {
  const until = scan.startBefore('until', from);
  if (until === undefined) return false;
  const first = Math.max(0, until - LONGEST_STORY);
  const lead = scan.tokens.slice(first, until);
  const clause = clausesOf(lead).at(-1)?.from ?? 0;
  return lead.some((_, at) => at >= clause && scan.at('story', first + at));
}

/** The 2 of "x2", "A2" or "#2". */
function isPartOfCode({ tokens }: Scan, at: number): boolean {
  const [before, token] = [tokens[at - 1], tokens[at]];
  if (!before || token?.script !== 'digit' || token.spaced) return false;
  return /^[a-z#$฿]$/.test(before.text) || (/[:/]/.test(before.text) && tokens[at - 2]?.script === 'digit');
}

export function isBeside(scan: Scan, end: number, next: number): boolean {
  return end === next || scan.covers('between day and time', end, next);
}

/** Leaves out what the customer takes back: "not six", "from Friday to Sunday", "Saturday doesn't work". */
export function meant(scan: Scan, mentions: readonly Mention<Said>[]): Mention<Said>[] {
  const isMove = mentions.length > 1 && scan.all('moving').length > 0;
  const isSaidAgain = (mention: Mention<Said>): boolean =>
    mentions.some((other) => other !== mention && other.meaning.kind === mention.meaning.kind);
  const isTakenBack = (mention: Mention<Said>): boolean =>
    scan.isLedBy('ruled out', mention.from) ||
    (isMove && scan.isLedBy('former', mention.from)) ||
    (!!scan.at('ruled out afterwards', mention.to) && isSaidAgain(mention));
  return mentions
    .filter((mention) => !isTakenBack(mention))
    .filter(({ from, meaning }, index, kept) => {
      const previous = kept[index - 1];
      if (previous?.meaning.kind !== meaning.kind) return true;
      // A weekday after a date only repeats it, and of a range the start counts.
      if (meaning.kind === 'day' && meaning.isWeekday && isBeside(scan, previous.to, from)) return false;
      return isMove || !scan.covers('range', previous.to, from);
    });
}

import type { TokenRange } from '../text/phrasebook.js';
import type { LocalDate } from '../when.js';
import { DAY } from './clock.js';
import { addDays } from './day.js';
import type { Said } from './mentions.js';
import type { Mention, Scan, Values } from './scan.js';
import { overlap } from './span.js';

// A day or time that is counted from another, said or already agreed: "two days after Friday", "an hour before that".

type Told = Mention<Said>;

interface Offset extends TokenRange {
  readonly isOfDays: boolean;
  readonly values: Values;
}

/** In tokens: how far ahead of a time the word may stand that says whose time it is. */
const CUE_REACH = 8;

/** Gives an offset, and the time that it counts from, the meaning of their sum. With no such time it is left as read. */
export function withOffsetsTaken(scan: Scan, mentions: Told[], agreedDate?: LocalDate): Told[] {
  if (!agreedDate && !mentions.some((one) => isDate(one) || isHour(one))) return mentions;
  const offsets = scan.find({ 'days from another': (match) => match, 'time from another': (match) => match });
  return offsets.reduce((told, { meaning: match }) => {
    const offset = { ...match, isOfDays: match.section === 'days from another' };
    const isTakenUp = told.some((one) => (isDate(one) || isHour(one)) && one.from <= match.from && match.to <= one.to);
    // "Booking two days ahead" moves nothing, but "my booking two days later" does.
    const isStep = agreedDate !== undefined && 'step' in match.values;
    if (isTakenUp || (!isStep && scan.isLedBy('counts for something else', match.from))) return told;
    const isFromAgreed = agreedDate && offset.isOfDays && !told.some(isDate) && !('named occasion' in match.values);
    const anchor: Told | undefined = isFromAgreed
      ? { ...scan.range(match.from, match.to), meaning: { kind: 'day', date: agreedDate } }
      : anchorOf(scan, offset, told.filter(offset.isOfDays ? isDate : isHour));
    return anchor ? counted(scan, told, offset, anchor) : told;
  }, mentions);
}

function isDate({ meaning }: Told): boolean {
  return meaning.kind === 'day' && meaning.date !== undefined;
}

function isHour({ meaning }: Told): boolean {
  return meaning.kind === 'clock' || meaning.kind === 'delay';
}

/** An offset may as well explain a time that is already the sum: "at 1:30, half an hour before my meeting". */
function anchorOf(scan: Scan, offset: Offset, times: readonly Told[]): Told | undefined {
  const { values } = offset;
  const earlier = times.filter(({ to }) => to <= offset.from);
  const next = times.find(({ from }) => from >= offset.to);
  if ('time counted from' in values) return times.find((one) => overlap(one, offset));
  if (next?.from === offset.to && scan.isLedBy('takes a time', offset.to)) return next;
  if ('that time' in values) return earlier.at(-1);

  const last = earlier.at(-1);
  const follows = !!last && scan.covers('before an explanation', last.to, offset.from);
  if (follows && 'named occasion' in values) return undefined;
  const unwanted = earlier.findLast((one) => isOfOccasion(scan, one) || scan.isLedBy('ruled out', one.from));
  if (unwanted) return unwanted;
  if (next && !scan.isLedBy('sum follows', next.from) && isOfOccasion(scan, next)) return next;
  // "Half an hour later" is more often a step from what was agreed, and the time beside it the outcome.
  return follows || 'named occasion' in values || 'step' in values ? undefined : last;
}

/** It is when something else happens, such as a party. The nearest word that tells either way decides. */
function isOfOccasion(scan: Scan, { from, to }: Told): boolean {
  for (let end = from; end > Math.max(0, from - CUE_REACH); end--) {
    if (scan.isLedBy('wanted then', end)) return false;
    if (scan.isLedBy('happens then', end)) return !scan.isLedBy('wanted just then', from);
  }
  return !!scan.at('occasion after its time', to);
}

function counted(scan: Scan, told: readonly Told[], offset: Offset, anchor: Told): Told[] {
  const meaning = sumOf(anchor.meaning, offset.values);
  const others = told.filter((one) => one !== anchor && !overlap(one, offset));
  const inOrder = (all: Told[]): Told[] => all.sort((a, b) => a.from - b.from);
  if (anchor.from <= offset.to && offset.from < anchor.to) {
    const whole = scan.range(Math.min(anchor.from, offset.from), Math.max(anchor.to, offset.to));
    return inOrder([...others, { ...whole, meaning }]);
  }
  // The hour of Sunday's party is not the hour at which its cake is wanted on Saturday.
  const isItsHour = (one: Told): boolean =>
    offset.isOfDays &&
    anchor.to <= offset.from &&
    isHour(one) &&
    (one.from === anchor.to || one.to === anchor.from || scan.covers('between day and time', anchor.to, one.from)) &&
    !scan.all('same time').length;
  const kept = others.map((one): Told => (isItsHour(one) ? { ...one, meaning: { kind: 'past' } } : one));
  // Every mention keeps its place, so that none of their numbers is taken for a count.
  return inOrder([...kept, { ...anchor, meaning }, { ...scan.range(offset.from, offset.to), meaning }]);
}

function sumOf(said: Said, values: Values): Said {
  const sign = 'back in time' in values ? -1 : 1;
  if (said.kind === 'day' && said.date) {
    const weekday = values['weekday sought'];
    const days = weekday ? daysTo(weekday, said.date, sign) : (values['length of days'] ?? values['a week on'] ?? 1);
    const part = values['part of day'] ?? ('time counted from' in values ? said.part : undefined);
    return { kind: 'day', date: addDays(said.date, sign * days), part };
  }
  const { duration = 0, wholeHours, andMinutes = 0 } = values;
  const minutes = sign * Math.round(wholeHours === undefined ? duration : wholeHours * 60 + andMinutes);
  if (said.kind === 'delay') return { kind: 'delay', count: Math.max(0, said.count + minutes) };
  if (said.kind !== 'clock') return said;
  return { kind: 'clock', minutes: said.minutes.map((at) => at + minutes + (at + minutes < 0 ? DAY : 0)) };
}

/** From one to seven. `weekday` is 1 for Monday. */
function daysTo(weekday: number, date: LocalDate, sign: number): number {
  return (sign * (weekday - new Date(date).getUTCDay()) + 14) % 7 || 7;
}

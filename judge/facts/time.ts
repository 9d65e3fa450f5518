import type { LocalTime, When } from '../when.js';
import { AFTERNOON, clockOf, DAWN, DAY, eitherHalf, EVENING, MORNING, NIGHT, NOON, within } from './clock.js';
import { addDays } from './day.js';
import { meant, mentionsIn, type Said } from './mentions.js';
import { type Mention, Scan } from './scan.js';
import { joinSpans, type Span } from './span.js';

/** Said at six in the morning, "at seven" is the seven that is about to come. */
const SOON = 120;
const MIDDLE_OF = { [MORNING]: 9 * 60, [AFTERNOON]: 15 * 60, [EVENING]: 18 * 60, [NIGHT]: 20 * 60 };

/** The day and time that a message asks for. `expected`: we just asked, so a bare "7" counts. */
export function findWhen(text: string, now: LocalTime, expected: boolean): { when: When; spans: Span[] } | undefined {
  const scan = Scan.of(text);
  const times = timesIn(scan, now, expected);
  const when = whenOf(scan, meant(scan, times), now);
  return when && { when, spans: joinSpans(times.map((time) => scan.withLeadIn('time lead-in', time))) };
}

/** "The morning one", in answer to "what time?": the middle of that part of the day. */
export function findPartOfDay(text: string): number | undefined {
  const middles: Partial<Record<number, number>> = MIDDLE_OF;
  return middles[Scan.of(text).all('part of day').at(-1)?.meaning.value ?? NaN];
}

/** It has words such as "the day before", which may count from a day agreed earlier. */
export function countsDays(text: string): boolean {
  return Scan.of(text).all('days from another').length > 0;
}

export function saysOnlyToday(text: string, now: LocalTime): boolean {
  const times = timesIn(Scan.of(text), now, false);
  return times.every(({ meaning: said }) => said.kind === 'day' && said.date === now.date && !said.part);
}

export function timesIn(
  scan: Scan,
  now: LocalTime,
  expected: boolean,
  mentions = mentionsIn(scan, now.date),
): Mention<Said>[] {
  const mayBeTime = ({ from, to }: Mention<Said>): boolean =>
    !scan.isLedBy('party lead', from) && !!scan.at('end of a count', to);
  return mentions
    .map((mention) => (expected && mayBeTime(mention) ? asTime(mention) : mention))
    .filter((time) => isTime(time) && (expected || !('isBare' in time.meaning && time.meaning.isBare)));
}

export function isTime({ meaning: { kind } }: Mention<Said>): boolean {
  return kind === 'clock' || kind === 'day' || kind === 'delay';
}

/** In answer to "when?", a number is an hour and a length of time is counted from now. */
export function asTime(mention: Mention<Said>): Mention<Said> {
  const said = mention.meaning;
  if (said.kind === 'duration') return { ...mention, meaning: { kind: 'delay', count: said.count } };
  if (said.kind !== 'number') return mention;
  const isHour = said.count >= 1 && said.count <= 24;
  return { ...mention, meaning: (isHour ? clockOf(eitherHalf(said.count), 0) : said.clock) ?? said };
}

/** Of two that say the same thing, the later is a correction. */
export function whenOf(scan: Scan, mentions: readonly Mention<Said>[], now: LocalTime): When | undefined {
  const said = mentions.map(({ meaning }) => meaning);
  const days = said.filter((one) => one.kind === 'day');
  const date = days.findLast((day) => day.date)?.date;
  const time = said.findLast(({ kind }) => kind === 'clock' || kind === 'delay');
  if (time?.kind === 'delay') {
    const minutes = now.minutes + time.count;
    return { date: addDays(now.date, Math.floor(minutes / DAY)), minutes: [minutes % DAY] };
  }
  if (time?.kind !== 'clock' && !date) return undefined;
  const named = days.findLast((day) => day.part)?.part;
  if (time?.kind !== 'clock') return named ? { date, around: MIDDLE_OF[named] } : { date };
  const part = named ?? scan.all('meal')[0]?.meaning.value;
  const minutes = placeInDay(within(part, time.minutes), part, date, now);
  return date ? { date, minutes } : { minutes };
}

function placeInDay(
  readings: readonly number[],
  part: number | undefined,
  date: string | undefined,
  now: LocalTime,
): number[] {
  const isToday = (date ?? now.date) === now.date;
  const hasPassed = (minutes: number): boolean => isToday && minutes < now.minutes;
  const isImminent = (minutes: number): boolean =>
    isToday && minutes - now.minutes <= SOON && readings.includes(minutes + NOON);
  const rank = (minutes: number): number => (hasPassed(minutes) ? 1 : isImminent(minutes) ? -1 : 0);
  return readings
    .flatMap((minutes) => {
      // The small hours of a named day may be those that follow its evening.
      if (minutes >= DAWN || !date || readings.length > 1) return [minutes];
      if (isToday) return [hasPassed(minutes) ? minutes + DAY : minutes];
      if (part) return [part === NIGHT ? minutes + DAY : minutes];
      return minutes < 60 ? [minutes + DAY, minutes] : [minutes, minutes + DAY];
    })
    .sort((a, b) => rank(a) - rank(b));
}

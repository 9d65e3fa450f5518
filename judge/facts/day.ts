import { createRequire } from 'node:module';
import type * as Chrono from 'chrono-node/en';
import type { LocalDate } from '../when.js';
import type { Match, Readers, Scan } from './scan.js';

/** A day, a part of one or both. */
export interface Day {
  readonly kind: 'day';
  readonly date?: LocalDate;
  readonly part?: number;
  /** It was named only by its weekday, which a date beside it overrules. */
  readonly isWeekday?: boolean;
  /** It is a day only where one is wanted. */
  readonly isBare?: boolean;
}

const DAY_MS = 86_400_000;
const BUDDHIST_ERA = 543;

export function addDays(date: LocalDate, days: number): LocalDate {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

export function dayReaders(scan: Scan, today: LocalDate): Readers<Day> {
  const reader =
    (dateOf: (match: Match) => LocalDate | undefined) =>
    (match: Match): Day | undefined => {
      const date = dateOf(match);
      const [isWeekday, isBare] = [match.section === 'day of the week', match.section === 'bare day'];
      return date ? { kind: 'day', date, part: match.values['part of day'], isWeekday, isBare } : undefined;
    };
  return {
    'day counted from today': reader(({ values }) => addDays(today, values['days ahead'] ?? 0)),
    'day of the week': reader(({ values }) => weekdayDate(today, values.weekday ?? 1, 'next week' in values)),
    'day of a month': reader(({ values }) => nextDayOfMonth(today, values.day ?? 1, 'next month' in values)),
    'bare day': reader(({ values }) => nextDayOfMonth(today, values.day ?? 1, false)),
    date: reader(({ values: { day = 1, month = 1, year } }) =>
      // Day first, as in Thailand, unless only the other order makes a date.
      month > 12 ? nextDate(today, month, day, year) : nextDate(today, day, month, year),
    ),
    'date of a holiday': reader(({ value = 0 }) => nextDate(today, value % 100, Math.floor(value / 100))),
    'English date': reader((match) => englishDate(today, withoutArticles(scan, match))),
    'part of a day': ({ values }) => ({ kind: 'day', part: values['part of day'] }),
  };
}

function withoutArticles(scan: Scan, { from, to }: Match): string {
  return scan.tokens
    .slice(from, to)
    .map(({ text, spaced }, at) => (scan.at('article', from + at) ? '' : spaced ? ` ${text}` : text))
    .join('');
}

let chrono: typeof Chrono | undefined;

/** chrono-node takes a while to load, and most messages name no month, so it is loaded by the first that does. */
function englishDate(today: LocalDate, words: string): LocalDate | undefined {
  chrono ??= createRequire(import.meta.url)('chrono-node/en') as typeof Chrono;
  // A leap year, so that 29 February is read. Which year is meant is settled below.
  const said = chrono.casual.parse(words, new Date(2028, 5, 1)).find(({ start }) => start.isCertain('day'))?.start;
  const [day, month, year] = (['day', 'month', 'year'] as const).map((part) =>
    said?.isCertain(part) ? (said.get(part) ?? undefined) : undefined,
  );
  return day && month ? nextDate(today, day, month, year) : undefined;
}

/** The coming one, or with "next" the one in the week that starts next Monday. `weekday` is 1 for Monday. */
function weekdayDate(today: LocalDate, weekday: number, next: boolean): LocalDate {
  const ahead = weekday - (new Date(today).getUTCDay() || 7);
  return addDays(today, next || ahead < 0 ? ahead + 7 : ahead);
}

function nextDate(today: LocalDate, day: number, month: number, year?: number): LocalDate | undefined {
  if (month < 1 || month > 12) return undefined;
  if (year !== undefined) return calendarDate(commonYear(year), month, day);
  const thisYear = Number(today.slice(0, 4));
  return [thisYear, thisYear + 1].map((one) => calendarDate(one, month, day)).find((date) => date && date >= today);
}

function nextDayOfMonth(today: LocalDate, day: number, skipThisMonth: boolean): LocalDate | undefined {
  const [year, month] = [Number(today.slice(0, 4)), Number(today.slice(5, 7))];
  return (skipThisMonth ? [1] : [0, 1, 2])
    .map((ahead) => calendarDate(year, month + ahead, day))
    .find((date) => date && date >= today);
}

/** `month` may run into the next year. */
function calendarDate(year: number, month: number, day: number): LocalDate | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCDate() === day ? date.toISOString().slice(0, 10) : undefined;
}

/** 2570, 70, 2027 and 27 are one year. */
export function commonYear(year: number): number {
  if (year < 100) return year >= 60 ? year + 2500 - BUDDHIST_ERA : year + 2000;
  return year > 2400 ? year - BUDDHIST_ERA : year;
}

import { LRUCache } from 'lru-cache';
import { DateTime, IANAZone } from 'luxon';
import type { LocalDate, LocalTime } from '../judge/when.js';
import type { Span } from './shop.js';

export const MINUTES_PER_DAY = 1440;
const MINUTE = 60_000;
const DAY = MINUTES_PER_DAY * MINUTE;
const QUARTER_HOUR = 15 * MINUTE;

/** Asking Intl for an offset is slow, and clocks change only on a quarter hour, so each quarter is asked for once. */
class RememberingZone extends IANAZone {
  readonly #offsets = new LRUCache<number, number>({
    max: 1024,
    memoMethod: (quarter) => super.offset(quarter * QUARTER_HOUR),
  });

  override offset(epochMs: number): number {
    return this.#offsets.memo(Math.floor(epochMs / QUARTER_HOUR));
  }
}

const zones = new LRUCache<string, IANAZone>({ max: 16, memoMethod: (name) => new RememberingZone(name) });

export function localTime(timezone: string, epochMs: number): LocalTime {
  const wall = new Date(epochMs + zones.memo(timezone).offset(epochMs) * MINUTE);
  return { date: dateOf(wall), minutes: wall.getUTCHours() * 60 + wall.getUTCMinutes() };
}

/** When the shop's clock shows `minutes` on `date`. From 1440 on, that is the following day. */
export function instantOf(timezone: string, date: LocalDate, minutes: number): number {
  return DateTime.fromMillis(Date.parse(date) + minutes * MINUTE, { zone: 'utc' })
    .setZone(zones.memo(timezone), { keepLocalTime: true })
    .toMillis();
}

export function addDays(date: LocalDate, days: number): LocalDate {
  return dateOf(new Date(Date.parse(date) + days * DAY));
}

export function isWithin(spans: readonly Span[], minutes: number): boolean {
  return spans.some(({ from, to }) => from <= minutes && minutes < to);
}

/** Monday is 0. */
export function weekdayOf(date: LocalDate): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/** `2027-01-04T12:30:00+07:00` */
export function isoTime(timezone: string, epochMs: number): string {
  const time = DateTime.fromMillis(epochMs, { zone: zones.memo(timezone) });
  return time.toISO({ precision: 'second' }) ?? time.toString();
}

/** `07:00`, wrapping past midnight. */
export function clockText(minutes: number): string {
  return new Date(minutes * MINUTE).toISOString().slice(11, 16);
}

function dateOf(wall: Date): LocalDate {
  return wall.toISOString().slice(0, 10);
}

import type { LocalDate } from '../judge/when.js';
import { addDays, instantOf, localTime, MINUTES_PER_DAY, weekdayOf } from './calendar.js';
import type { Shop, Span } from './shop.js';

type Schedule = Pick<Shop, 'timezone' | 'hours' | 'closed'>;

const WHOLE_DAY: readonly Span[] = [{ from: 0, to: MINUTES_PER_DAY }];

/** The hours that start on `date`, earliest first. */
export function spansOn(shop: Schedule, date: LocalDate): readonly Span[] {
  if (shop.closed.has(date)) return [];
  return shop.hours?.[weekdayOf(date)] ?? WHOLE_DAY;
}

export function isOpen(shop: Schedule, epochMs: number): boolean {
  const { date, minutes } = localTime(shop.timezone, epochMs);
  return endOfSpanAt(shop, date, minutes) !== undefined;
}

/** Undefined when the shop is closed at that moment, and Infinity when it never closes. */
export function closesAt(shop: Schedule, epochMs: number): number | undefined {
  const { date, minutes } = localTime(shop.timezone, epochMs);
  let end = endOfSpanAt(shop, date, minutes);
  if (end === undefined) return undefined;
  // Spans that touch are one opening. One that outlasts a whole week can be ended only by a closed date.
  const week = shop.hours ? 8 * MINUTES_PER_DAY : 0;
  while (end !== undefined) {
    const later = endOfSpanAt(shop, date, end);
    if (later === undefined) return instantOf(shop.timezone, date, end);
    end = later > week ? eveOfNextClosedDate(shop, date, later) : later;
  }
  return Infinity;
}

/** The first moment from `epochMs` on at which the shop is open: `epochMs` itself when it is open then. */
export function nextOpening(shop: Schedule, epochMs: number): number | undefined {
  if (isOpen(shop, epochMs)) return epochMs;
  const { date, minutes } = localTime(shop.timezone, epochMs);
  // Each closed date can cost a shop that opens once a week one more week.
  for (let day = 0; day <= 7 * (shop.closed.size + 1); day++) {
    const span = spansOn(shop, addDays(date, day)).find(({ from }) => day > 0 || from > minutes);
    if (span) return instantOf(shop.timezone, date, day * MINUTES_PER_DAY + span.from);
  }
  return undefined;
}

/** Both `minutes` and the result count from the midnight that starts `date`. */
function endOfSpanAt(shop: Schedule, date: LocalDate, minutes: number): number | undefined {
  const today = Math.floor(minutes / MINUTES_PER_DAY);
  for (const day of [today, today - 1]) {
    const midnight = day * MINUTES_PER_DAY;
    const span = spansOn(shop, addDays(date, day)).find(
      ({ from, to }) => midnight + from <= minutes && minutes < midnight + to,
    );
    if (span) return midnight + span.to;
  }
  return undefined;
}

/** How far a shop that is open around the clock at `minutes` is sure to stay open; undefined when for ever. */
function eveOfNextClosedDate(shop: Schedule, date: LocalDate, minutes: number): number | undefined {
  const yesterday = addDays(date, Math.floor(minutes / MINUTES_PER_DAY) - 1);
  const [next] = [...shop.closed].filter((closed) => closed >= yesterday).sort();
  return next === undefined ? undefined : Math.max(minutes, (Date.parse(next) - Date.parse(date)) / 60_000);
}

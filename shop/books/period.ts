import type { LocalDate } from '../../judge/when.js';
import { instantOf, MINUTES_PER_DAY } from '../calendar.js';
import type { Shop } from '../shop.js';
import { tradingDay } from '../trading-day.js';

/** Trading days, both ends included. */
export interface Period {
  readonly from: LocalDate;
  readonly to: LocalDate;
}

export interface Bounds {
  readonly startsAt: number;
  readonly endsAt: number;
}

export function oneDay(date: LocalDate): Period {
  return { from: date, to: date };
}

export function boundsOf(shop: Shop, { from, to }: Period): Bounds {
  // The day before may run past midnight, but is over by this day's last minute.
  const dayOf = (date: LocalDate): Bounds => tradingDay(shop, instantOf(shop.timezone, date, MINUTES_PER_DAY - 1));
  return { startsAt: dayOf(from).startsAt, endsAt: dayOf(to).endsAt };
}

export function isWithin({ startsAt, endsAt }: Bounds, at: number): boolean {
  return startsAt <= at && at < endsAt;
}

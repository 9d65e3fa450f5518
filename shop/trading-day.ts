import type { LocalDate } from '../judge/when.js';
import { addDays, instantOf, localTime, MINUTES_PER_DAY } from './calendar.js';
import { spansOn } from './hours.js';
import type { Shop } from './shop.js';

export interface TradingDay {
  readonly date: LocalDate;
  readonly startsAt: number;
  readonly endsAt: number;
}

/** A turn asks several times, and nearly always about the same day. */
const lastAsked = new WeakMap<Shop, TradingDay>();

/** The shop's day ends at midnight, or at closing time if that is later. */
export function tradingDay(shop: Shop, now: number): TradingDay {
  const last = lastAsked.get(shop);
  if (last && last.startsAt <= now && now < last.endsAt) return last;
  const day = dayAround(shop, now);
  lastAsked.set(shop, day);
  return day;
}

function dayAround(shop: Shop, now: number): TradingDay {
  const endOf = (day: LocalDate): number =>
    instantOf(shop.timezone, day, Math.max(MINUTES_PER_DAY, ...spansOn(shop, day).map(({ to }) => to)));
  const today = localTime(shop.timezone, now).date;
  const date = now < endOf(addDays(today, -1)) ? addDays(today, -1) : today;
  return { date, startsAt: endOf(addDays(date, -1)), endsAt: endOf(date) };
}

import type { When } from '../judge/when.js';
import { addDays, instantOf, localTime, MINUTES_PER_DAY } from './calendar.js';
import { isOpen } from './hours.js';
import type { Shop } from './shop.js';

/** A time that passed while the customer was still typing has not passed yet. */
export const GRACE_MS = 5 * 60_000;

const SMALL_HOURS_END = 300;
const NOON = 720;
const NEARBY = 240;
/** The afternoon and the evening share the hour between these. */
const [EVENING_STARTS, AFTERNOON_ENDS] = [16 * 60, 17 * 60];

/** Whether a time lies in the part of the day whose middle is `around`. */
export function isAround(minutes: number, around: number | undefined): boolean {
  if (around === undefined) return true;
  if (around < NOON) return minutes < NOON;
  return around < AFTERNOON_ENDS ? minutes >= NOON && minutes < AFTERNOON_ENDS : minutes >= EVENING_STARTS;
}

/** The moment that the customer most likely means, or undefined if they gave no time of day. */
export function momentOf(shop: Shop, when: When, now: number): number | undefined {
  if (!when.minutes?.length) return undefined;
  const today = localTime(shop.timezone, now);
  const date = when.date ?? today.date;
  const readings = when.minutes.map((minutes) => {
    // At half past midnight, "tonight at one" is in half an hour.
    const stillTonight = minutes >= MINUTES_PER_DAY && date === today.date && today.minutes < SMALL_HOURS_END;
    const moment = instantOf(shop.timezone, date, stillTonight ? minutes - MINUTES_PER_DAY : minutes);
    const meansTomorrow = when.date === undefined && moment < now - GRACE_MS;
    return meansTomorrow ? instantOf(shop.timezone, addDays(date, 1), minutes) : moment;
  });
  // With no day given, any reading for today comes before one for tomorrow.
  const dayOf = (moment: number): string => localTime(shop.timezone, moment).date;
  if (when.date === undefined) readings.sort((a, b) => dayOf(a).localeCompare(dayOf(b)));
  const ahead = readings.filter((moment) => moment >= now - GRACE_MS);
  return ahead.find((moment) => isOpen(shop, moment)) ?? ahead[0] ?? readings[0];
}

/** A day said in one message and a time in the next make one When. Each is read in the light of the other. */
export function mergeWhen(earlier: When | undefined, later: When | undefined): When | undefined {
  if (!later) return earlier;
  const date = later.date ?? earlier?.date;
  if (later.minutes?.length === 0) return { date };
  if (later.minutes) {
    // After eight in the evening, "make it nine" stays in the evening.
    const near = earlier?.around ?? earlier?.minutes?.[0];
    const isNear = (minutes: number): number => Number(near !== undefined && Math.abs(minutes - near) <= NEARBY);
    return { date, minutes: later.minutes.toSorted((a, b) => isNear(b) - isNear(a)) };
  }
  const { around = earlier?.around } = later;
  // "Tomorrow morning" leaves nothing of a time in the evening.
  const minutes = earlier?.minutes?.filter((one) => isAround(one, around));
  return minutes?.length ? { date, minutes } : { date, ...(around !== undefined && { around }) };
}

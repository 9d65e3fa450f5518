import type { Line } from '../judge/line.js';
import type { LocalDate, When } from '../judge/when.js';
import { addDays, instantOf, isWithin, localTime, MINUTES_PER_DAY } from './calendar.js';
import { isAround, momentOf } from './due.js';
import { isOpen, spansOn } from './hours.js';
import type { Item, Shop } from './shop.js';

/** When an order may be handed over: its items' notice and selling hours, and the shop's rounds. */

export const HOUR_MS = 60 * 60_000;
/** Times that the bot suggests are on the half hour. */
const STEP_MINUTES = 30;

function itemsIn({ items }: Shop, lines: readonly Line[]): Item[] {
  return lines.flatMap(({ item }) => items.get(item) ?? []);
}

/** The item that needs the most notice, if any needs some. */
export function slowestIn(shop: Shop, lines: readonly Line[]): Item | undefined {
  const slow = itemsIn(shop, lines).filter(({ leadHours }) => leadHours > 0);
  return slow.sort((a, b) => b.leadHours - a.leadHours)[0];
}

export function noticeFor(shop: Shop, lines: readonly Line[]): number {
  return (slowestIn(shop, lines)?.leadHours ?? 0) * HOUR_MS;
}

/** "As soon as it's ready" will not do. */
export function needsTime(shop: Shop, { lines, post }: { lines: readonly Line[]; post?: boolean }): boolean {
  return (shop.rounds.length > 0 && !post) || noticeFor(shop, lines) > 0;
}

export function isRound({ rounds, timezone }: Shop, at: number): boolean {
  return rounds.includes(localTime(timezone, at).minutes);
}

/** A round may be at closing time. */
export function handsOverAt(shop: Shop, at: number): boolean {
  return isOpen(shop, at) || (isRound(shop, at) && isOpen(shop, at - 1));
}

/** An order that is agreed for a time may be for the last minute of an item's hours. */
export function unsoldAt(shop: Shop, lines: readonly Line[], at: number, { isAgreed = true } = {}): Item[] {
  const limited = [...new Set(itemsIn(shop, lines).filter(({ hours }) => hours))];
  if (limited.length === 0) return [];
  const { minutes } = localTime(shop.timezone, at);
  const readings = [minutes, minutes + MINUTES_PER_DAY].flatMap((one) => (isAgreed ? [one, one - 1] : one));
  return limited.filter(({ hours = [] }) => !readings.some((one) => isWithin(hours, one)));
}

/** The moment that the customer means. "Friday afternoon" is enough where only one round fits it. */
export function dueFor(shop: Shop, when: When, now: number): number | undefined {
  const { date, minutes, around } = when;
  const fitting = minutes
    ? minutes.filter((one) => shop.rounds.includes(one % MINUTES_PER_DAY))
    : shop.rounds.filter((one) => isAround(one, around));
  const isSettled = minutes ? fitting.length > 0 : date !== undefined && fitting.length === 1;
  return momentOf(shop, isSettled ? { date, minutes: fitting } : when, now);
}

/** A parcel has a day and no time, so it is due by the end of that day's hours. */
export function postingTime(shop: Shop, date: LocalDate): number {
  const end = Math.min(MINUTES_PER_DAY, spansOn(shop, date).at(-1)?.to ?? MINUTES_PER_DAY);
  return instantOf(shop.timezone, date, end - 1);
}

/** The times on that date that are worth offering, earliest first. `wanted`: minutes of the day to try as well. */
export function timesOn(shop: Shop, lines: readonly Line[], date: LocalDate, wanted?: number): number[] {
  const at = (minutes: number): number => instantOf(shop.timezone, date, minutes);
  if (shop.rounds.length > 0) return shop.rounds.map(at);
  const spans = [spansOn(shop, date), ...itemsIn(shop, lines).map(({ hours = [] }) => hours)].flat();
  const steps = Array.from({ length: MINUTES_PER_DAY / STEP_MINUTES }, (_, step) => step * STEP_MINUTES);
  const opening = [...spansOn(shop, date), ...spansOn(shop, addDays(date, -1))];
  const minutes = new Set([...steps, ...spans.map(({ from }) => from), ...(wanted === undefined ? [] : [wanted])]);
  return [...minutes]
    .filter((one) => isWithin(opening, one) || isWithin(opening, one + MINUTES_PER_DAY))
    .sort((a, b) => a - b)
    .map(at);
}

import { closesAt } from './hours.js';
import type { Shop } from './shop.js';

/** Set by `/busy`: how long an order takes, and until when that holds. */
export interface Busy {
  readonly minutes: number;
  readonly until: number;
}

/** In minutes; zero when the kitchen is not busy. */
export function waitAt({ minutes, until }: Busy, now: number): number {
  return now < until ? minutes : 0;
}

/** When the shop closes, if it is open now and closes before `readyAt`. */
export function closingBefore(shop: Shop, readyAt: number, now: number): number | undefined {
  const closing = closesAt(shop, now);
  return closing !== undefined && closing < readyAt ? closing : undefined;
}

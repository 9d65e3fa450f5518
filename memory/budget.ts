import { localTime } from '../shop/calendar.js';
import type { Shop } from '../shop/shop.js';
import type { Allowance } from './store/repositories/counters.js';
import type { Urgency } from './store/rows.js';
import { DAY_MS } from './tiers/belief.js';

/** The shop's and one customer's calls for the shop's day. A remote judge has the same limits, counted apart. */
export function modelAllowances(shop: Shop, personId: string, now: number, of: 'llm' | 'judge' = 'llm'): Allowance[] {
  const id = `${of}:${localTime(shop.timezone, now).date}`;
  const expiresAt = now + 2 * DAY_MS;
  const { callsPerDay, callsPerCustomer } = shop.mandate.llm;
  return [
    { id, limit: callsPerDay, expiresAt },
    { id: `${id}:${personId}`, limit: callsPerCustomer, expiresAt },
  ];
}

/** How far into the month's pushes each kind of message may reach. The last fifth is kept for order outcomes. */
const PUSH_SHARES: Readonly<Record<Urgency, number>> = {
  urgent: 1,
  outcome: 1,
  answer: 0.8,
  farewell: 0.8,
  alert: 0.7,
  passing: 0.5,
};

export function pushCounter(shop: Shop, now: number): string {
  return `push:${localTime(shop.timezone, now).date.slice(0, 7)}`;
}

/** `granted`: what the platform allows the bot this month, once the owner's own messages are counted. */
export function pushAllowance(shop: Shop, urgency: Urgency, granted: number, now: number): Allowance {
  const limit = Math.floor(Math.min(shop.pushesPerMonth, granted) * PUSH_SHARES[urgency]);
  return { id: pushCounter(shop, now), limit, expiresAt: now + 40 * DAY_MS };
}

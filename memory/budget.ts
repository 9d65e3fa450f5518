import { localTime } from '../shop/calendar.js';
import type { Shop } from '../shop/shop.js';
import type { Allowance } from './store/repositories/counters.js';
import type { Urgency } from './urgency.js';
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

/** How far into the month's pushes each kind of message may reach, in percent. An emergency has no limit of ours. */
const PUSH_SHARES: Readonly<Record<Exclude<Urgency, 'alarm' | 'urgent'>, number>> = {
  warning: 100,
  outcome: 98,
  alert: 95,
  answer: 80,
  farewell: 80,
  relay: 80,
  passing: 50,
  tip: 50,
};

/** The owner is warned when this share of the month's pushes is left. */
const PUSHES_LEFT = { low: 0.4, last: 0.15 };

export function pushCounter(shop: Shop, now: number): string {
  return `push:${localTime(shop.timezone, now).date.slice(0, 7)}`;
}

/** `granted`: what the platform allows the bot this month, once the owner's own messages are counted. */
export function pushAllowance(shop: Shop, urgency: Urgency, granted: number, now: number): Allowance {
  const share = urgency === 'alarm' || urgency === 'urgent' ? undefined : PUSH_SHARES[urgency];
  const limit = share === undefined ? Infinity : Math.ceil((Math.min(shop.pushesPerMonth, granted) * share) / 100);
  return { id: pushCounter(shop, now), limit, expiresAt: now + 40 * DAY_MS };
}

export interface PushWarning {
  /** `out`: alerts have stopped. */
  readonly level: 'low' | 'last' | 'out';
  readonly left: number;
  /** Each level is told once a month. */
  readonly once: Allowance;
}

export function pushWarningAt(shop: Shop, spent: number, granted: number, now: number): PushWarning | undefined {
  const left = Math.max(0, Math.min(shop.pushesPerMonth, granted) - spent);
  const { id, limit, expiresAt } = pushAllowance(shop, 'alert', granted, now);
  const level =
    spent >= limit ? 'out' : (['last', 'low'] as const).find((one) => left <= shop.pushesPerMonth * PUSHES_LEFT[one]);
  return level && { level, left, once: { id: `${id}:${level}`, limit: 1, expiresAt } };
}

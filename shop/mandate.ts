import type { Permission } from './shop.js';

export type Ruling = 'auto' | 'ask' | 'never';

/** What the Mandate says to an action of this size (P2). An action whose size is unknown is not within any limit. */
export function rule(permission: Permission | undefined, size?: number): Ruling {
  if (permission?.mode !== 'auto') return permission?.mode ?? 'ask';
  if (permission.limit === undefined) return 'auto';
  return size !== undefined && size <= permission.limit ? 'auto' : 'ask';
}

/** One customer's orders within this long count together, so that splitting an order does not dodge the limit. */
export const SPLIT_WINDOW_MS = 60 * 60_000;

export function strictest(...rulings: Ruling[]): Ruling {
  if (rulings.includes('never')) return 'never';
  return rulings.includes('ask') ? 'ask' : 'auto';
}

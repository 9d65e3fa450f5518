import { isDeepStrictEqual } from 'node:util';
import { holdingOf } from '../shop/order/index.js';
import type { Shop } from '../shop/shop.js';
import type { Effect, OrderReplacement } from './commit.js';
import type { OrderRow } from './store/rows.js';

/** The difference that a move makes to stock. */
export function stockEffects(shop: Shop, before: OrderRow | undefined, after: OrderRow): Effect[] {
  const to = holdingOf(shop, after);
  const from = before ? holdingOf(shop, before) : { ...to, portions: {} };
  // Goods that leave the shelf stay sold.
  const isSame =
    from.day === to.day && from.onShelfUntil >= to.onShelfUntil && isDeepStrictEqual(from.portions, to.portions);
  return isSame ? [] : [{ kind: 'move_stock', from, to }];
}

/**
 * For orders that are changed from outside their customer's Thread.
 * One that is closed as served long ago frees what later counts held for it.
 */
export function replacingOrders(shop: Shop, orders: readonly OrderReplacement[]): Effect[] {
  const moves = orders.map(({ before, after }): Effect => ({
    kind: 'move_stock',
    from: holdingOf(shop, before),
    to: holdingOf(shop, after),
  }));
  return [{ kind: 'replace_orders', orders }, ...moves];
}

import { instantOf } from './calendar.js';
import type { Draft } from './draft.js';
import type { Shop } from './shop.js';
import type { Portions, Stock } from './stock.js';
import { tradingDay } from './trading-day.js';

/** With `daily_stock`, an order draws on the stock of the day on which it is due. A later day's is kept as `KEY@DATE`. */

const NOON = 12 * 60;

export interface Holding {
  readonly held: Portions;
  readonly dueAt: number;
}

/** What a key ends in for stock due then: nothing for today's. Undefined for a day whose stock is gone. */
export function daySuffix(shop: Shop, due: number, now: number): string | undefined {
  if (!shop.dailyStock) return '';
  const [day, today] = [tradingDay(shop, due).date, tradingDay(shop, now).date];
  if (day < today) return undefined;
  return day === today ? '' : `@${day}`;
}

/** A draft may have its day before it has a time. */
export function stockForDraft(shop: Shop, stock: Stock, { due, when }: Draft, now: number, holding?: Holding): Stock {
  return stockFor(shop, stock, due ?? (when?.date ? instantOf(shop.timezone, when.date, NOON) : now), now, holding);
}

/** What an order due then can have, counting what it already holds of that day's. */
export function stockFor(shop: Shop, stock: Stock, due: number, now: number, holding?: Holding): Stock {
  const suffix = daySuffix(shop, due, now) ?? '';
  const held = holding && daySuffix(shop, holding.dueAt, now) === suffix ? holding.held : {};
  if (suffix === '' && Object.keys(held).length === 0) return stock;
  const ofThatDay = new Map(suffix === '' ? stock : []);
  for (const { id, stock: remaining } of suffix === '' ? [] : shop.items.values()) {
    ofThatDay.set(`item:${id}`, stock.get(`item:${id}${suffix}`) ?? { remaining, soldOut: false });
  }
  for (const [key, count] of Object.entries(held)) {
    const entry = ofThatDay.get(key);
    if (entry)
      ofThatDay.set(key, { remaining: count + (entry.soldOut ? 0 : (entry.remaining ?? Infinity)), soldOut: false });
  }
  return ofThatDay;
}

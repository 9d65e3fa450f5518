import { setImmediate as nextPass } from 'node:timers/promises';
import { boundsOf, type Bounds, type Period } from '../shop/books/period.js';
import { Takings } from '../shop/books/takings.js';
import type { Shop } from '../shop/shop.js';
import type { OrderFilter } from './store/repositories/books.js';
import type { OrderRow } from './store/rows.js';
import type { StoreReader } from './store/store.js';

/** Long reads go in steps, since on SQLite customers' turns wait behind each one. */
const ORDERS_PER_STEP = 500;
const NUMBERS_SEARCHED_PER_STEP = 10_000;

export interface OrderSearch {
  /** An order with this number comes first. */
  readonly number?: number;
  /** An order need fit only one. */
  readonly filters: readonly OrderFilter[];
}

export interface FoundOrders {
  readonly orders: readonly OrderRow[];
  /** Where there are more: the `before` of the next page. */
  readonly next: number | undefined;
}

/** Of any status, by the time at which they are due. */
export async function* ordersServed(store: StoreReader, bounds: Bounds): AsyncGenerator<OrderRow[]> {
  for (let last: OrderRow | undefined; ; await nextPass()) {
    const orders = await store.read((db) => db.books.served(bounds, last, ORDERS_PER_STEP));
    yield orders;
    if (orders.length < ORDERS_PER_STEP) return;
    last = orders.at(-1);
  }
}

export async function readTakings(store: StoreReader, shop: Shop, period: Period): Promise<Takings> {
  const bounds = boundsOf(shop, period);
  const takings = new Takings(shop, bounds);
  for await (const orders of ordersServed(store, bounds)) for (const order of orders) takings.add(order);
  for (const order of await store.read((db) => db.books.touchedDuring(bounds))) takings.add(order);
  return takings;
}

/** Newest first. */
export async function findOrders(
  store: StoreReader,
  { number, filters }: OrderSearch,
  { count, before }: { readonly count: number; readonly before?: number },
): Promise<FoundOrders> {
  const named = number === undefined || before ? [] : await store.read((db) => db.books.numbered([number]));
  const found: OrderRow[] = [];
  let upTo = Math.min(before ?? Infinity, (await store.read((db) => db.numbers.latest())) + 1);
  for (; filters.length > 0 && upTo > 1 && found.length <= count; upTo -= NUMBERS_SEARCHED_PER_STEP) {
    const from = upTo - NUMBERS_SEARCHED_PER_STEP;
    found.push(...(await store.read((db) => db.books.fitting(filters, from, upTo, count + 1))));
    await nextPass();
  }
  const page = found.slice(0, count);
  return {
    orders: [...named, ...page.filter((order) => order.number !== number)],
    next: found.length > count ? page.at(-1)?.number : undefined,
  };
}

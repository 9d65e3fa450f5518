import type { OrderShelf, ShelfSizes } from '../../adapters/web/desk-contract.js';
import { isTrouble } from '../../memory/matter.js';
import type { OrderOutline } from '../../memory/store/repositories/books.js';
import type { RequestRow } from '../../memory/store/rows.js';
import type { Bounds } from '../../shop/books/period.js';
import { groupBy } from '../../shop/group-by.js';
import { stageOf } from '../../shop/order/index.js';

/** The board counts all that is open (P12), but sends only the start of each shelf until more is asked for. */
const SHOWN_AT_FIRST = 20;
/** Wherever they stand, so that what has just arrived is seen, and what was just tapped can be undone. */
const LATEST_SHOWN = 10;

type Order = (a: OrderOutline, b: OrderOutline) => number;
const soonestFirst: Order = (a, b) => a.dueAt - b.dueAt || a.number - b.number;
const latestFirst: Order = (a, b) => soonestFirst(b, a);
const lastTouchedFirst: Order = (a, b) => b.updatedAt - a.updatedAt || b.number - a.number;

const ORDER_ON: Readonly<Record<OrderShelf, Order>> = {
  to_make: soonestFirst,
  to_hand_over: soonestFirst,
  to_be_paid: latestFirst,
  later: soonestFirst,
  earlier: latestFirst,
  finished: lastTouchedFirst,
};

export function shelfOf(order: OrderOutline, today: Bounds): OrderShelf {
  const stage = stageOf(order);
  if (!order.isOpen) return 'finished';
  if (stage === 'handed_over') return 'to_be_paid';
  if (order.dueAt >= today.endsAt) return 'later';
  if (order.dueAt < today.startsAt) return 'earlier';
  return stage === 'to_hand_over' ? 'to_hand_over' : 'to_make';
}

export interface Shelved {
  readonly sizes: ShelfSizes;
  /** Those to show, each shelf's in its order. An order that is itself a request is shown in that. */
  readonly numbers: readonly number[];
  readonly requests: readonly RequestRow[];
}

export function shelve(
  outlines: readonly OrderOutline[],
  requests: readonly RequestRow[],
  today: Bounds,
  asked: ShelfSizes,
): Shelved {
  const requested = new Set(requests.map(({ number }) => number));
  const orders = outlines.filter(({ number }) => !requested.has(number));
  const latest = new Set(orders.toSorted(lastTouchedFirst).slice(0, LATEST_SHOWN));
  const shelves = [...groupBy(orders, (order) => shelfOf(order, today))];
  return {
    sizes: { requests: requests.length, ...Object.fromEntries(shelves.map(([shelf, { length }]) => [shelf, length])) },
    numbers: shelves.flatMap(([shelf, all]) =>
      all
        .sort(ORDER_ON[shelf])
        .filter((order, at) => at < (asked[shelf] ?? SHOWN_AT_FIRST) || latest.has(order))
        .map(({ number }) => number),
    ),
    requests: requests.filter(
      ({ matter }, at) =>
        at < (asked.requests ?? SHOWN_AT_FIRST) || at >= requests.length - LATEST_SHOWN || isTrouble(matter),
    ),
  };
}

import type { Line } from '../judge/line.js';
import type { OrderRow, Status } from '../memory/store/rows.js';
import { isoTime } from '../shop/calendar.js';
import type { Draft } from '../shop/draft.js';
import { toMajor } from '../shop/money.js';
import type { Quote } from '../shop/quote.js';

/** A draft or an order as `replay` and `orders` print it. `total` is in baht or the like. */
export interface DraftJson {
  readonly lines: readonly Line[];
  readonly total: number;
  readonly due: string | null;
  readonly address: string | null;
  readonly notes: readonly string[];
}

export interface OrderJson extends DraftJson {
  readonly number: number;
  readonly status: Status;
  readonly paid: boolean;
}

export function draftJson(
  { draft, quote }: { draft: Draft; quote: Quote },
  { timezone, currency }: { timezone: string; currency: string },
): DraftJson {
  return {
    lines: quote.lines.map(({ item, quantity, options }) => ({ item, quantity, options })),
    total: toMajor(quote.total, currency),
    due: draft.due === undefined ? null : isoTime(timezone, draft.due),
    address: draft.address ?? null,
    notes: draft.notes,
  };
}

export function orderJson(order: OrderRow): OrderJson {
  return { ...draftJson(order, order), status: order.status, paid: order.paid, number: order.number };
}

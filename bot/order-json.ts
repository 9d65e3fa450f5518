import type { Line } from '../judge/line.js';
import type { OrderRow } from '../memory/store/rows.js';
import { isoTime } from '../shop/calendar.js';
import type { Draft } from '../shop/draft.js';
import { toMajor } from '../shop/money.js';
import { balanceOf, type Status } from '../shop/order/index.js';
import type { Quote } from '../shop/quote.js';

/** A draft or an order as `replay` and `orders` print it. `total` is in baht or the like. */
export interface DraftJson {
  readonly lines: readonly (Omit<Line, 'note'> & { readonly note: string | null })[];
  readonly total: number;
  readonly due: string | null;
  readonly address: string | null;
  readonly recipient: string | null;
  readonly phone: string | null;
  readonly notes: readonly string[];
}

export interface OrderJson extends DraftJson {
  readonly number: number;
  readonly status: Status;
  readonly paid: boolean;
  /** What the shop holds of the customer's money, after refunds. */
  readonly received: number;
  readonly owed: number;
  readonly refunded: number;
}

export function draftJson(
  { draft, quote }: { draft: Draft; quote: Quote },
  { timezone, currency }: { timezone: string; currency: string },
): DraftJson {
  return {
    lines: quote.lines.map(({ item, quantity, options, note = null }) => ({ item, quantity, options, note })),
    total: toMajor(quote.total, currency),
    due: draft.due === undefined ? null : isoTime(timezone, draft.due),
    address: draft.address ?? null,
    recipient: draft.recipient ?? null,
    phone: draft.phone ?? null,
    notes: draft.notes,
  };
}

export function orderJson(order: OrderRow): OrderJson {
  const { status, number, currency } = order;
  const { payment, received, owed, refunded } = balanceOf(order);
  return {
    ...draftJson(order, order),
    status,
    paid: payment === 'paid',
    number,
    received: toMajor(received, currency),
    owed: toMajor(owed, currency),
    refunded: toMajor(refunded, currency),
  };
}

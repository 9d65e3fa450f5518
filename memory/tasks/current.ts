import type { Money } from '../../shop/shop.js';
import { isCurrent } from '../store/queries.js';
import type { BookingRow, OrderRow } from '../store/rows.js';
import type { Turn } from '../turn.js';

/** The customer's orders in this Thread that are still being dealt with, newest first. */
export async function currentOrders(turn: Turn): Promise<OrderRow[]> {
  return (await turn.books.orders()).filter(
    (order) =>
      order.threadId === turn.address.threadId &&
      (order.status === 'awaiting_owner' || (isLive(order) && isCurrent(order, turn.now))),
  );
}

export async function currentBookings(turn: Turn): Promise<BookingRow[]> {
  return (await turn.books.bookings()).filter(
    ({ threadId, status }) =>
      threadId === turn.address.threadId && (status === 'placed' || status === 'awaiting_owner'),
  );
}

/** The shop has taken it on, and it has not been cancelled. */
export function isLive({ status }: Pick<OrderRow, 'status'>): boolean {
  return status === 'placed' || status === 'ready';
}

/** What the shop holds of the customer's money for it. */
export function receivedFor({ paid, quote, draft, refunded }: OrderRow): Money {
  return Math.max(0, (paid ? quote.total : (draft.prepaid ?? 0)) - refunded);
}

export function owedFor({ paid, quote, draft }: OrderRow): Money {
  return paid ? 0 : quote.total - (draft.prepaid ?? 0);
}

/** The order as a change would leave it. What has been paid is counted now, since it may have come in meanwhile. */
export function changedTo(order: OrderRow, { draft, quote }: Pick<OrderRow, 'draft' | 'quote'>): OrderRow {
  return { ...order, draft: { ...draft, prepaid: receivedFor(order) }, quote };
}

import { isCurrent } from '../memory/store/queries.js';
import type { BookingRow, OrderRow } from '../memory/store/rows.js';
import { allergiesOf } from '../memory/tiers/recall.js';
import type { Allergies } from '../shop/allergy-check.js';
import type { Money } from '../shop/shop.js';
import type { Turn } from './turn.js';

/** The customer's orders that are still being dealt with, from all their Threads, newest first. */
export async function openOrders({ customerOrders, now }: Turn): Promise<OrderRow[]> {
  return (await customerOrders.orders()).filter(
    (order) => order.status === 'awaiting_owner' || (isLive(order) && isCurrent(order, now)),
  );
}

export async function openBookings({ customerOrders }: Turn): Promise<BookingRow[]> {
  return (await customerOrders.bookings()).filter(({ status }) => status === 'placed' || status === 'awaiting_owner');
}

/** Those that were placed in this Thread, which alone can change them. */
export async function currentOrders(turn: Turn): Promise<OrderRow[]> {
  return (await openOrders(turn)).filter(({ threadId }) => threadId === turn.address.threadId);
}

export async function currentBookings(turn: Turn): Promise<BookingRow[]> {
  return (await openBookings(turn)).filter(({ threadId }) => threadId === turn.address.threadId);
}

/** In private, what was placed in a group may be spoken of too. Never the other way round (P11). */
export function mentionable<Row extends { readonly threadId: string }>(turn: Turn, rows: readonly Row[]): Row[] {
  return rows.filter(({ threadId }) => !turn.isGroup || threadId === turn.address.threadId);
}

/** Whatever the conversation holds, as the Resolvers before this one have left it. */
export function knownAllergies({ customerMemories, health }: Turn): Allergies {
  return { allergies: allergiesOf(customerMemories), companionAllergies: health.companionAllergies };
}

/** The shop has taken it on, and it has not been cancelled. */
export function isLive({ status }: OrderRow): boolean {
  return status === 'placed' || status === 'ready';
}

function paidFor({ paid, quote, draft }: OrderRow): Money {
  return paid ? quote.total : (draft.prepaid ?? 0);
}

/** What the shop holds of the customer's money for it. */
export function receivedFor(order: OrderRow): Money {
  return Math.max(0, paidFor(order) - order.refunded);
}

/** An unpaid order's new total, set against what was paid before. No more is paid back than the shop holds. */
export function settlementOf(order: OrderRow): Pick<OrderRow, 'paid' | 'refunded'> & { readonly overpaid: Money } {
  const [prepaid, { total }] = [paidFor(order), order.quote];
  return {
    paid: prepaid > 0 && prepaid >= total,
    refunded: Math.min(order.refunded, total),
    overpaid: Math.min(Math.max(0, prepaid - total), receivedFor(order)),
  };
}

export function owedFor({ paid, quote, draft }: OrderRow): Money {
  return paid ? 0 : Math.max(0, quote.total - (draft.prepaid ?? 0));
}

/**
 * The order as a change would leave it. What has been paid is counted now, since it may have come in meanwhile.
 * A part that was refunded is not asked for again, but an order that was refunded in full starts afresh.
 */
export function changedTo(order: OrderRow, { draft, quote }: Pick<OrderRow, 'draft' | 'quote'>): OrderRow {
  const [prepaid, refunded] = receivedFor(order) > 0 ? [paidFor(order), order.refunded] : [0, 0];
  return { ...order, paid: false, refunded, draft: { ...draft, prepaid }, quote };
}

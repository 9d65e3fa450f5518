import type { BookingRow, OrderRow } from '../memory/store/rows.js';
import { allergiesOf } from '../memory/tiers/recall.js';
import type { Allergies } from '../shop/allergy-check.js';
import { isPending, takesPayment } from '../shop/order/index.js';
import type { Turn } from './turn.js';

/** The customer's orders that are not yet handed over or not yet paid for, from all their Threads, newest first. */
export async function openOrders({ customerOrders }: Turn): Promise<OrderRow[]> {
  return (await customerOrders.orders()).filter(({ isOpen }) => isOpen);
}

/** Those of them that the customer has yet to get. */
export async function pendingOrders(turn: Turn): Promise<OrderRow[]> {
  return (await openOrders(turn)).filter(isPending);
}

/** Those on which the shop would take a payment, and that may be named here. */
export async function unpaidOrders(turn: Turn): Promise<OrderRow[]> {
  return mentionable(turn, await openOrders(turn)).filter(takesPayment);
}

export async function openBookings({ customerOrders }: Turn): Promise<BookingRow[]> {
  return (await customerOrders.bookings()).filter(isPending);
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

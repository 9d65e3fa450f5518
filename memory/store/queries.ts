import type { Sitting } from '../../shop/booking.js';
import { DAY_MS } from '../tiers/belief.js';
import type { BookingRow, OrderRow, PersonRow, RequestRow, ThreadRow } from './rows.js';
import type { Sql } from './sql.js';

/** Reads that several parts of the bot share. */

export function overlapping(sql: Sql, { at, endsAt }: Sitting): Promise<BookingRow[]> {
  return sql.all('booking', "WHERE endsAt > ? AND at < ? AND status = 'placed'", at, endsAt);
}

export function openRequests(sql: Sql): Promise<RequestRow[]> {
  return sql.requests.open();
}

export function heldThreads(sql: Sql, now: number): Promise<ThreadRow[]> {
  return sql.threads.held(now);
}

/** An order stays current for this long after it was due, whether or not anybody marks it ready. */
const CURRENT_MS = DAY_MS / 2;

export function isCurrent({ dueAt }: Pick<OrderRow, 'dueAt'>, now: number): boolean {
  return dueAt > now - CURRENT_MS;
}

/** The orders that the shop is working on or has just finished, newest first. */
export function currentOrders(sql: Sql, now: number): Promise<OrderRow[]> {
  return sql.all('order', 'WHERE dueAt > ? ORDER BY dueAt DESC, number DESC LIMIT 500', now - CURRENT_MS);
}

export function comingBookings(sql: Sql, now: number): Promise<BookingRow[]> {
  return sql.all('booking', "WHERE endsAt > ? AND status IN ('placed', 'awaiting_owner') ORDER BY at LIMIT 200", now);
}

export async function peopleById(
  sql: Sql,
  rows: readonly { readonly personId?: string }[],
): Promise<Map<string, PersonRow>> {
  return sql.people.namedBy(rows);
}

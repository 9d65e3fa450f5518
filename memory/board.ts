import { splitKey } from '../shop/stock.js';
import { heldThreads, openRequests, peopleById } from './store/queries.js';
import type { BookingRow, OrderRow, OutboxRow, PersonRow, RequestRow, ThreadRow } from './store/rows.js';
import type { ShopState } from './store/shop-state.js';
import type { Sql } from './store/sql.js';

/** All that is open at the shop, for the desk and for `/orders`. */
export interface Board {
  /** Oldest first, with those that have just been finished. */
  readonly orders: readonly OrderRow[];
  /** With the allergies that memory holds for whoever booked. */
  readonly bookings: readonly (BookingRow & { readonly allergies: readonly string[] })[];
  readonly requests: readonly RequestRow[];
  readonly held: readonly ThreadRow[];
  /** Meant for customers. Each row's `personId` is its recipient. */
  readonly undelivered: readonly OutboxRow[];
  readonly people: ReadonlyMap<string, PersonRow>;
}

export async function readBoard(sql: Sql, { pairings }: ShopState, now: number): Promise<Board> {
  const kept = await sql.all('outbox', 'WHERE dueAt IS NULL ORDER BY createdAt DESC LIMIT 200');
  const open = {
    orders: await sql.orders.openOrRecent(now),
    bookings: await withAllergies(sql, await sql.bookings.open(now)),
    requests: await openRequests(sql),
    held: await heldThreads(sql, now),
    undelivered: kept
      .filter(({ recipientId = '' }) => !pairings.has(recipientId))
      .map((row) => ({ ...row, personId: row.recipientId })),
  };
  return { ...open, people: await peopleById(sql, Object.values(open).flat()) };
}

async function withAllergies(sql: Sql, bookings: readonly BookingRow[]): Promise<Board['bookings']> {
  const guests = bookings.flatMap(({ personId }) => personId ?? []);
  const stated = await sql.all('memory', "WHERE personId IN (?) AND subject LIKE 'allergen:%'", guests);
  return bookings.map((booking) => ({
    ...booking,
    allergies: stated
      .filter(({ personId }) => personId === booking.personId)
      .map(({ subject }) => splitKey(subject)[1]),
  }));
}

import { splitKey } from '../shop/stock.js';
import type { Repositories } from './store/repositories/index.js';
import type { BookingRow, OutboxRow, RequestRow, ThreadRow } from './store/rows.js';
import type { ShopState } from './store/shop-state.js';

/** All that is open at the shop beside its orders, for the desk and for `/orders`. */
export interface Board {
  /** With the party's allergies, and any that memory has gained since for whoever booked. */
  readonly bookings: readonly (BookingRow & { readonly allergies: readonly string[] })[];
  readonly requests: readonly RequestRow[];
  readonly held: readonly ThreadRow[];
  /** Meant for customers. Each row's `personId` is its recipient. */
  readonly undelivered: readonly OutboxRow[];
}

export async function readBoard(db: Repositories, { pairings }: ShopState, now: number): Promise<Board> {
  const kept = await db.outbox.undelivered();
  return {
    bookings: await withAllergies(db, await db.bookings.open(now)),
    requests: await db.requests.open(),
    held: await db.threads.held(now),
    undelivered: kept
      .filter(({ recipientId = '' }) => !pairings.has(recipientId))
      .map((row) => ({ ...row, personId: row.recipientId })),
  };
}

async function withAllergies(db: Repositories, bookings: readonly BookingRow[]): Promise<Board['bookings']> {
  const guests = bookings.flatMap(({ personId }) => personId ?? []);
  const stated = await db.memories.allergiesOf(guests);
  return bookings.map((booking) => ({
    ...booking,
    allergies: [
      ...new Set([
        ...(booking.allergies ?? []),
        ...stated.filter(({ personId }) => personId === booking.personId).map(({ subject }) => splitKey(subject)[1]),
      ]),
    ],
  }));
}

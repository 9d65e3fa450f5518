import { peakOf, type Sitting } from '../../../shop/booking.js';
import { Conflict, type OrderReplacement } from '../../commit.js';
import type { Sql } from './sql.js';

/** The checks at commit on orders and bookings that several Threads may be after at once. */

const HOUR_MS = 60 * 60_000;
const ORDERS_PER_STATEMENT = 500;

/** Sittings that overlap share an hour, so locking their hours puts only those in single file. */
export async function checkSeats(sql: Sql, sitting: Sitting, seats: number): Promise<void> {
  const [first, last] = [Math.floor(sitting.at / HOUR_MS), Math.floor(sitting.endsAt / HOUR_MS)];
  const hours = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  const locks = hours.map((hour) => ({ id: `seats-${hour}`, value: 0, expiresAt: (hour + 1) * HOUR_MS }));
  await sql.upsert('counter', locks);
  if (peakOf(await sql.bookings.overlapping(sitting), sitting) > seats)
    throw new Conflict('The seats have been taken.');
}

export async function replaceOrders(sql: Sql, replacements: readonly OrderReplacement[]): Promise<void> {
  for (let start = 0; start < replacements.length; start += ORDERS_PER_STATEMENT) {
    const some = replacements.slice(start, start + ORDERS_PER_STATEMENT);
    // A turn of theirs that has read the old order must run again.
    const people = some.flatMap(({ before }) => before.personId ?? []);
    await sql.run('UPDATE continuum_person SET version = version + 1 WHERE id IN (?)', people);
    const numbers = some.map(({ before }) => before.number);
    const stored = await sql.all('order', `WHERE number IN (?) ORDER BY number${sql.forUpdate}`, numbers);
    const versions = new Map(stored.map((order) => [order.number, versionOf(order)]));
    if (some.some(({ before }) => versions.get(before.number) !== versionOf(before)))
      throw new Conflict('The order has changed.');
    await sql.upsert(
      'order',
      some.map(({ after }) => after),
    );
  }
}

function versionOf(order: object): string {
  return JSON.stringify(
    Object.entries(order)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );
}

import { newId } from '../ids.js';
import type { Memory } from '../tiers/belief.js';
import { groupBy } from './group-by.js';
import type { OutboxRow, ParcelRow, PersonRow, ThreadRow } from './rows.js';
import type { ShopState, ShopStateCache } from './shop-state.js';
import type { Sql } from './sql.js';

/** Longer than the slowest turn, and as short as that allows: a crashed worker's Threads wait this long. */
export const LEASE_MS = 15_000;

/** A leased Thread, with all that a usual turn reads. */
export interface Claim {
  readonly thread: ThreadRow;
  readonly person: PersonRow;
  readonly memories: readonly Memory[];
  /** Due, oldest first. */
  readonly parcels: readonly ParcelRow[];
  readonly undelivered: readonly OutboxRow[];
  readonly shopState: ShopState;
}

/** `busy`: another worker holds the lease. `idle`: nothing is due. */
export type ClaimResult = Claim | 'busy' | 'idle';

/** Leases the Threads that have work due. A Thread named twice is claimed for the first, and is busy for the second. */
export async function claimThreads(
  sql: Sql,
  cache: ShopStateCache,
  threadIds: readonly string[],
  now: number,
): Promise<ClaimResult[]> {
  if (threadIds.length === 0) return [];
  // The lock comes first: until it is held, another worker may still be finishing these Parcels.
  const [threads, due] = await Promise.all([
    sql.all('thread', `WHERE id IN (?) ORDER BY id${sql.forUpdate}`, threadIds),
    sql.all('parcel', 'WHERE threadId IN (?) AND dueAt <= ?', threadIds, now),
  ]);
  const parcels = groupBy(
    due.sort((a, b) => (a.seq ?? 0) - (b.seq ?? 0)),
    ({ threadId }) => threadId,
  );
  const free = threads.filter(({ id, leaseUntil = 0 }) => leaseUntil <= now && parcels.has(id));
  for (const { id, lease } of free) if (lease !== undefined) await blameOldest(sql, parcels.get(id) ?? []);
  const claims = free.length > 0 ? await lease(sql, cache, free, parcels, now) : new Map<string, Claim | 'idle'>();

  return threadIds.map((id) => {
    const claim = claims.get(id);
    claims.delete(id);
    return claim ?? (parcels.has(id) ? 'busy' : 'idle');
  });
}

/** A lease that ran out counts as a failed attempt, or a Parcel that kills or stalls its worker would do so for ever. */
async function blameOldest(sql: Sql, parcels: ParcelRow[]): Promise<void> {
  const [oldest] = parcels;
  if (!oldest) return;
  parcels[0] = { ...oldest, attempts: oldest.attempts + 1 };
  await sql.update('parcel', { attempts: oldest.attempts + 1 }, 'WHERE id = ?', oldest.id);
}

async function lease(
  sql: Sql,
  cache: ShopStateCache,
  threads: readonly ThreadRow[],
  parcels: ReadonlyMap<string, ParcelRow[]>,
  now: number,
): Promise<Map<string, Claim | 'idle'>> {
  const ids = threads.map(({ id }) => id);
  const personIds = threads.flatMap(({ personId }) => personId ?? []);
  const terms = { lease: newId(), leaseUntil: now + LEASE_MS };
  const [persons, remembered, kept, shopState] = await Promise.all([
    sql.all('person', 'WHERE id IN (?)', personIds),
    sql.all('memory', 'WHERE personId IN (?)', personIds),
    sql.all('outbox', 'WHERE threadId IN (?) AND dueAt IS NULL', ids),
    cache.read(sql),
    sql.update('thread', terms, 'WHERE id IN (?)', ids),
  ]);
  const people = new Map(persons.map((person) => [person.id, person]));
  const memories = groupBy(remembered, ({ personId }) => personId);
  const undelivered = groupBy(
    kept.sort((a, b) => a.createdAt - b.createdAt),
    ({ threadId }) => threadId,
  );

  const claims = new Map<string, Claim | 'idle'>();
  for (const thread of threads) {
    const person = people.get(thread.personId ?? '');
    // Work that raced an erasure has nobody left to be about (P11).
    if (!person) await sql.update('parcel', { form: undefined, dueAt: undefined }, 'WHERE threadId = ?', thread.id);
    claims.set(
      thread.id,
      person
        ? {
            thread: { ...thread, ...terms },
            person,
            memories: memories.get(person.id) ?? [],
            parcels: parcels.get(thread.id) ?? [],
            undelivered: undelivered.get(thread.id) ?? [],
            shopState,
          }
        : 'idle',
    );
  }
  return claims;
}

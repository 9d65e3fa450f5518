import { groupBy } from '../../../shop/group-by.js';
import { LEASE_MS, type Claim, type ClaimResult } from '../../claim.js';
import { newId } from '../../ids.js';
import { FINISHED } from '../entities/parcel.js';
import type { ParcelRow } from '../rows.js';
import type { ShopStateCache } from '../shop-state.js';
import type { Sql } from './sql.js';

const THEIR_PEOPLE = '(SELECT personId FROM continuum_thread WHERE id IN (?))';

/** Leases the Threads that have work due. A Thread named twice is claimed for the first, and is busy for the second. */
export async function claimThreads(
  sql: Sql,
  cache: ShopStateCache,
  threadIds: readonly string[],
  now: number,
): Promise<ClaimResult[]> {
  if (threadIds.length === 0) return [];
  // The lock comes first: until it is held, another worker may still be changing what the rest read.
  const [threads, due, persons, remembered, kept, shopState] = await Promise.all([
    sql.all('thread', `WHERE id IN (?) ORDER BY id${sql.forUpdate}`, threadIds),
    sql.all('parcel', 'WHERE threadId IN (?) AND dueAt <= ?', threadIds, now),
    sql.all('person', `WHERE id IN ${THEIR_PEOPLE}`, threadIds),
    sql.all('memory', `WHERE personId IN ${THEIR_PEOPLE}`, threadIds),
    sql.all('outbox', 'WHERE threadId IN (?) AND dueAt IS NULL', threadIds),
    cache.read(sql),
  ]);
  const parcelsOf = groupBy(
    due.sort((a, b) => (a.seq ?? 0) - (b.seq ?? 0)),
    ({ threadId }) => threadId,
  );
  const people = new Map(persons.map((person) => [person.id, person]));
  const memoriesOf = groupBy(remembered, ({ personId }) => personId);
  const undeliveredOf = groupBy(
    kept.sort((a, b) => a.createdAt - b.createdAt),
    ({ threadId }) => threadId,
  );

  const terms = { lease: newId(), leaseUntil: now + LEASE_MS };
  const claims = new Map<string, Claim>();
  for (const thread of threads) {
    const parcels = parcelsOf.get(thread.id);
    if (!parcels || (thread.leaseUntil ?? 0) > now) continue;
    const person = people.get(thread.personId ?? '');
    if (!person) {
      // Work that raced an erasure has nobody left to be about (P11).
      await sql.update('parcel', FINISHED, 'WHERE threadId = ?', thread.id);
      parcelsOf.delete(thread.id);
      continue;
    }
    if (thread.lease !== undefined) await blameOldest(sql, parcels);
    claims.set(thread.id, {
      thread: { ...thread, ...terms },
      person,
      memories: memoriesOf.get(person.id) ?? [],
      parcels,
      undelivered: undeliveredOf.get(thread.id) ?? [],
      shopState,
    });
  }
  if (claims.size > 0) {
    const lease = 'UPDATE continuum_thread SET lease = ?, leaseUntil = ? WHERE id IN (?)';
    await sql.tell(lease, terms.lease, terms.leaseUntil, [...claims.keys()]);
  }

  return threadIds.map((id) => {
    const claim = claims.get(id);
    claims.delete(id);
    return claim ?? (parcelsOf.has(id) ? 'busy' : 'idle');
  });
}

/** A lease that ran out counts as a failed attempt, or a Parcel that kills or stalls its worker would do so for ever. */
async function blameOldest(sql: Sql, parcels: ParcelRow[]): Promise<void> {
  const [oldest] = parcels;
  if (!oldest) return;
  parcels[0] = { ...oldest, attempts: oldest.attempts + 1 };
  await sql.update('parcel', { attempts: oldest.attempts + 1 }, 'WHERE id = ?', oldest.id);
}

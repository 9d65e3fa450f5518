import { hashOf } from '../chain.js';
import { newThreadState } from '../thread-state.js';
import { erase } from './erasure.js';
import { cutoff, ROWS_PER_STEP } from './lifetimes.js';
import type { ThreadRow } from './rows.js';
import type { Sql } from './batched/sql.js';
import type { StoredRecord } from './verify.js';

const THREADS_PER_STEP = 200;
const ERASURES_PER_STEP = 20;
/** Past this, a chain loses its oldest records however young they are. */
export const RECORDS_PER_THREAD = 100_000;

const NOT_AN_ALLERGY = "subject NOT LIKE 'allergen:%'";

/**
 * What belongs to a Thread or its person is found by going round all the Threads, a page at a time, which needs no
 * index that every turn would have to keep up. `reached` is where the next step starts.
 */
export async function pruneThreads(sql: Sql, after: string, now: number): Promise<{ reached: string; more: boolean }> {
  const threads = await sql.all('thread', `WHERE id > ? ORDER BY id LIMIT ${THREADS_PER_STEP}`, after);
  const more = [
    await shortenChains(sql, threads, cutoff('provenance', now)),
    await removeHistory(sql, threads, now),
    await forgetLeavers(sql, threads, now),
  ].includes(true);
  // The books name their Thread, so it stays as long as they do.
  await sql.remove(
    'thread',
    `WHERE id IN (?) AND personId IS NULL AND baseSeq = headSeq
      AND NOT EXISTS (SELECT 1 FROM continuum_order o WHERE o.threadId = continuum_thread.id)`,
    threads.flatMap(({ id, personId }) => (personId ? [] : id)),
  );
  return { more, reached: more ? after : (threads[THREADS_PER_STEP - 1]?.id ?? '') };
}

/** P5: moves each base past its old records, and never past one that fails to verify, which would hide tampering. */
async function shortenChains(sql: Sql, threads: readonly ThreadRow[], before: number): Promise<boolean> {
  const long = await sql.query<{ id: string }>(
    `SELECT t.id FROM continuum_thread t JOIN continuum_record r ON r.threadId = t.id AND r.seq = t.baseSeq + 1
      WHERE t.id IN (?) AND (r.at < ? OR t.headSeq - t.baseSeq > ${RECORDS_PER_THREAD})`,
    threads.map(({ id }) => id),
    before,
  );
  let room = ROWS_PER_STEP;
  for (const { id, headSeq, ...thread } of threads.filter(({ id }) => long.some((one) => one.id === id))) {
    const oldest = await sql.query<StoredRecord>(
      `SELECT * FROM continuum_record WHERE threadId = ? AND seq > ? ORDER BY seq LIMIT ${room}`,
      id,
      thread.baseSeq,
    );
    let { baseSeq, baseHash } = thread;
    for (const record of oldest) {
      const spent = record.at < before || record.seq <= headSeq - RECORDS_PER_THREAD;
      if (!spent || record.seq !== baseSeq + 1 || hashOf(record, baseHash) !== record.hash) break;
      [baseSeq, baseHash] = [record.seq, record.hash];
    }
    await sql.update('thread', { baseSeq, baseHash }, 'WHERE id = ?', id);
    room -= await sql.remove('record', 'WHERE threadId = ? AND seq <= ?', id, baseSeq);
    if (room <= 0) return true;
  }
  return false;
}

/** Closed requests, faded memories and old evidence. A memory carries its own sums, so it outlives its evidence. */
async function removeHistory(sql: Sql, threads: readonly ThreadRow[], now: number): Promise<boolean> {
  const people = threads.flatMap(({ personId }) => personId ?? []);
  const requests = await sql.remove(
    'request',
    `WHERE personId IN (?) AND threadId IN (?) AND number NOT IN (?) AND NOT isOpen AND openedAt < ?
      LIMIT ${ROWS_PER_STEP}`,
    people,
    threads.map(({ id }) => id),
    // The owner can still reach a conversation by its latest number.
    [0, ...threads.flatMap(({ state }) => state.number ?? [])],
    cutoff('requests', now),
  );
  const before = cutoff('memories', now);
  const unused = `WHERE personId IN (?) AND tier = 'L2' AND ${NOT_AN_ALLERGY} AND usedAt < ? AND createdAt < ?`;
  const faded = await sql.remove('memory', `${unused} LIMIT ${ROWS_PER_STEP}`, people, before, before);
  const evidence = await sql.remove(
    'evidence',
    `WHERE personId IN (?) AND NOT EXISTS (SELECT 1 FROM continuum_memory m
      WHERE m.id = continuum_evidence.memoryId AND (continuum_evidence.at >= ? OR NOT (m.${NOT_AN_ALLERGY})))
      LIMIT ${ROWS_PER_STEP}`,
    people,
    before,
  );
  return [requests, faded, evidence].includes(ROWS_PER_STEP);
}

/** The team and the blocked stay. Of somebody with an allergy, that and who they are is all that stays (P9). */
async function forgetLeavers(sql: Sql, threads: readonly ThreadRow[], now: number): Promise<boolean> {
  const before = cutoff('people', now);
  const leavers = await sql.query<{ id: string; allergic: number }>(
    `SELECT p.id, EXISTS (SELECT 1 FROM continuum_memory m WHERE m.personId = p.id AND NOT (${NOT_AN_ALLERGY})) AS allergic
      FROM continuum_person p WHERE p.id IN (?) AND NOT p.blocked
      AND NOT EXISTS (SELECT 1 FROM continuum_pairing WHERE personId = p.id)
      AND NOT EXISTS (SELECT 1 FROM continuum_thread t WHERE t.personId = p.id AND (t.activeAt >= ?
        OR EXISTS (SELECT 1 FROM continuum_parcel WHERE threadId = t.id AND dueAt IS NOT NULL)))`,
    threads.flatMap(({ personId, activeAt }) => (personId && activeAt < before ? personId : [])),
    before,
  );
  const allergic = leavers.flatMap(({ id, allergic }) => (allergic ? id : []));
  await keepOnlyAllergies(sql, allergic);
  const others = leavers.filter(({ allergic }) => !allergic);
  for (const { id } of others.slice(0, ERASURES_PER_STEP)) await erase(sql, id);
  return others.length > ERASURES_PER_STEP;
}

async function keepOnlyAllergies(sql: Sql, people: readonly string[]): Promise<void> {
  if (people.length === 0) return;
  await sql.remove('memory', `WHERE personId IN (?) AND ${NOT_AN_ALLERGY}`, people);
  await sql.update('thread', { state: newThreadState() }, 'WHERE personId IN (?)', people);
  for (const { id, profile } of await sql.all('person', 'WHERE id IN (?)', people)) {
    if (profile.address === undefined && profile.phone === undefined) continue;
    await sql.update('person', { profile: { ...profile, address: undefined, phone: undefined } }, 'WHERE id = ?', id);
  }
}

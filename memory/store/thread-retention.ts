import { In, IsNull, LessThan, LessThanOrEqual, Like, MoreThanOrEqual, Not, Raw } from 'typeorm';
import { hashOf } from '../chain.js';
import { newThreadState } from '../thread-state.js';
import { erase } from './erasure.js';
import { cutoff, ROWS_PER_STEP } from './lifetimes.js';
import type { AllTables } from './repositories/any-table.js';
import type { PersonRow, ThreadRow } from './rows.js';

const THREADS_PER_STEP = 200;
const ERASURES_PER_STEP = 20;
/** Past this, a chain loses its oldest records however young they are. */
export const RECORDS_PER_THREAD = 100_000;

const ALLERGIES = 'allergen:%';

/**
 * What belongs to a Thread or its person is found by going round all the Threads, a page at a time, which needs no
 * index that every turn would have to keep up. `reached` is where the next step starts.
 */
export async function pruneThreads(
  db: AllTables,
  after: string,
  now: number,
): Promise<{ reached: string; more: boolean }> {
  const threads = await db.threads.after(after, THREADS_PER_STEP);
  const more = [
    await shortenChains(db, threads, cutoff('provenance', now)),
    await removeHistory(db, threads, now),
    await forgetLeavers(db, threads, now),
  ].includes(true);
  await removeSpent(db, threads);
  return { more, reached: more ? after : (threads[THREADS_PER_STEP - 1]?.id ?? '') };
}

/** Of people who were erased, once the whole chain has gone. The books name their Thread, so it stays as long as they do. */
async function removeSpent(db: AllTables, threads: readonly ThreadRow[]): Promise<void> {
  const ids = threads.flatMap(({ id, personId }) => (personId ? [] : id));
  const orders = await db
    .table('order')
    .rows.find({ select: { number: true, threadId: true }, where: { threadId: In(ids) } });
  const unnamed = ids.filter((id) => !orders.some(({ threadId }) => threadId === id));
  await db.table('thread').delete({ id: In(unnamed), baseSeq: Raw((baseSeq) => `${baseSeq} = headSeq`) });
}

/** P5: moves each base past its old records, and never past one that fails to verify, which would hide tampering. */
async function shortenChains(db: AllTables, threads: readonly ThreadRow[], before: number): Promise<boolean> {
  const long = await db
    .table('thread')
    .rows.createQueryBuilder('thread')
    .select('thread.id', 'id')
    .innerJoin('thread.provenance', 'oldest', 'oldest.seq = thread.baseSeq + 1')
    .where({ id: In(threads.map(({ id }) => id)) })
    .andWhere('(oldest.at < :before OR thread.headSeq - thread.baseSeq > :most)', { before, most: RECORDS_PER_THREAD })
    .getRawMany<{ id: string }>();
  let room = ROWS_PER_STEP;
  for (const { id, headSeq, ...thread } of threads.filter(({ id }) => long.some((one) => one.id === id))) {
    const oldest = await db.provenance.storedAfter(id, thread.baseSeq, room);
    let { baseSeq, baseHash } = thread;
    for (const record of oldest) {
      const spent = record.at < before || record.seq <= headSeq - RECORDS_PER_THREAD;
      if (!spent || record.seq !== baseSeq + 1 || hashOf(record, baseHash) !== record.hash) break;
      [baseSeq, baseHash] = [record.seq, record.hash];
    }
    await db.table('thread').update({ id }, { baseSeq, baseHash });
    room -= await db.table('record').delete({ threadId: id, seq: LessThanOrEqual(baseSeq) });
    if (room <= 0) return true;
  }
  return false;
}

/** Closed requests, faded memories and old evidence. A memory carries its own sums, so it outlives its evidence. */
async function removeHistory(db: AllTables, threads: readonly ThreadRow[], now: number): Promise<boolean> {
  const people = threads.flatMap(({ personId }) => personId ?? []);
  const closed = {
    personId: In(people),
    threadId: In(threads.map(({ id }) => id)),
    // The owner can still reach a conversation by its latest number.
    number: Not(In(threads.flatMap(({ state }) => state.number ?? []))),
    isOpen: false,
    openedAt: LessThan(cutoff('requests', now)),
  };
  const requests = await db.table('request').deleteSome(closed, ROWS_PER_STEP);
  const before = cutoff('memories', now);
  const unused = {
    personId: In(people),
    subject: Not(Like(ALLERGIES)),
    usedAt: LessThan(before),
    createdAt: LessThan(before),
  };
  const faded = await db.table('memory').deleteSome({ ...unused, tier: 'L2' }, ROWS_PER_STEP);
  const spent = await db
    .table('evidence')
    .rows.createQueryBuilder('evidence')
    .select('evidence.id', 'id')
    .leftJoin('evidence.memory', 'memory')
    .where({ personId: In(people) })
    .andWhere('(memory.id IS NULL OR (evidence.at < :before AND memory.subject NOT LIKE :ALLERGIES))', {
      before,
      ALLERGIES,
    })
    .limit(ROWS_PER_STEP)
    .getRawMany<{ id: string }>();
  const evidence = await db.table('evidence').delete({ id: In(spent.map(({ id }) => id)) });
  return [requests, faded, evidence].includes(ROWS_PER_STEP);
}

/** The team and the blocked stay. Of somebody with an allergy, that and who they are is all that stays (P9). */
async function forgetLeavers(db: AllTables, threads: readonly ThreadRow[], now: number): Promise<boolean> {
  const before = cutoff('people', now);
  const quiet = In(threads.flatMap(({ personId, activeAt }) => (personId && activeAt < before ? personId : [])));
  const staying = [
    ...(await db.table('pairing').rows.findBy({ personId: quiet })),
    ...(await db.table('thread').rows.findBy({ personId: quiet, activeAt: MoreThanOrEqual(before) })),
    ...(await db.table('thread').rows.findBy({ personId: quiet, parcels: { dueAt: Not(IsNull()) } })),
  ];
  const leavers = (await db.table('person').rows.findBy({ id: quiet, blocked: false })).filter(
    ({ id }) => !staying.some(({ personId }) => personId === id),
  );
  const allergies = await db.memories.allergiesOf(leavers.map(({ id }) => id));
  const allergic = leavers.filter(({ id }) => allergies.some(({ personId }) => personId === id));
  await keepOnlyAllergies(db, allergic);
  const others = leavers.filter((person) => !allergic.includes(person));
  for (const { id } of others.slice(0, ERASURES_PER_STEP)) await erase(db, id);
  return others.length > ERASURES_PER_STEP;
}

async function keepOnlyAllergies(db: AllTables, people: readonly PersonRow[]): Promise<void> {
  if (people.length === 0) return;
  const personId = In(people.map(({ id }) => id));
  await db.table('memory').delete({ personId, subject: Not(Like(ALLERGIES)) });
  await db.table('thread').update({ personId }, { state: newThreadState() });
  for (const { id, profile } of people) {
    if (profile.address === undefined && profile.phone === undefined) continue;
    await db.table('person').update({ id }, { profile: { ...profile, address: undefined, phone: undefined } });
  }
}

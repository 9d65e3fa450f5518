import { And, In, IsNull, LessThan, MoreThan, MoreThanOrEqual, Not, Raw, type FindOperator } from 'typeorm';
import { groupBy } from '../../shop/group-by.js';
import { ALERT_URGENCIES } from '../urgency.js';
import { cutoff, KEEP_DAYS, ROWS_PER_STEP } from './lifetimes.js';
import type { AllTables, Where } from './repositories/any-table.js';
import type { TableName } from './rows.js';
import { MAX_LESSONS, STAMP_OF } from './shop-state.js';
import { pruneThreads } from './thread-retention.js';

export { KEEP_DAYS };

/** Past these, the oldest rows go however young they are. `each` keeps one sender from crowding out the others. */
export const KEEP_ROWS = {
  observation: { all: 200_000, each: 1000 },
  notice: { all: 20_000, each: 200 },
  photo: { all: 2000, each: 20 },
  unanswered: { all: 5000, each: 20 },
  lesson: { all: MAX_LESSONS, each: 100 },
} as const;

const MAX_UNDELIVERED = 5000;
/** Only somebody who has had this many Parcels lately is looked at for having too many rows. */
const BUSY = { parcels: 20, ms: 20 * 60_000, people: 20, among: 20_000 };

/** How far earlier passes got, so that no pass reads the same rows again. */
interface Progress {
  readonly thread: string;
  readonly contacts: number;
  readonly words: number;
}

const CONTACTS = ['address', 'phone', 'recipient'] as const;

/** Deletes a little of what is past its time, finding it by index. Gives true while there is more. */
export async function prune(db: AllTables, now: number): Promise<boolean> {
  const last = await db.settings.lock<Progress>('retention', { thread: '', contacts: 0, words: 0 });

  await db.numbers.compact();
  const expired = await removeExpired(db, now);
  // Counting costs more than expiring, so it waits until there is no backlog of that.
  const excess = expired ? false : await removeExcess(db, now);
  const contacts = await clearContacts(db, last.contacts, cutoff('contacts', now));
  const words = await clearRequestWords(db, last.words, cutoff('messages', now));
  const threads = await pruneThreads(db, last.thread, now);

  const next: Progress = {
    thread: threads.reached,
    contacts: contacts ? last.contacts : cutoff('contacts', now),
    words: words ? last.words : await oldestOpenRequest(db, cutoff('messages', now)),
  };
  await db.settings.set('retention', next);
  return expired || excess || contacts || words || threads.more;
}

async function removeExpired(db: AllTables, now: number): Promise<boolean> {
  const past = (kind: keyof typeof KEEP_DAYS): FindOperator<number> => LessThan(cutoff(kind, now));
  return [
    await removeSome(db, 'observation', { at: past('messages') }),
    await removeSome(db, 'notice', { at: past('messages') }),
    // An alert quotes a customer.
    await removeSome(db, 'outbox', { dueAt: IsNull(), createdAt: past('messages'), urgency: In(ALERT_URGENCIES) }),
    await removeSome(db, 'outbox', { dueAt: IsNull(), createdAt: past('undelivered') }),
    await removeSome(db, 'parcel', { dueAt: IsNull(), createdAt: past('receipts') }),
    await removeSome(db, 'photo', { at: past('photos') }),
    await removeSome(db, 'unanswered', { at: past('unanswered') }),
    await removeSome(db, 'lesson', { at: past('lessons') }),
    await removeSome(db, 'order', { isOpen: false, dueAt: past('books') }),
    await removeSome(db, 'booking', { endsAt: past('books') }),
    await removeSome(db, 'token', { expiresAt: LessThan(now) }),
    await removeSome(db, 'counter', { expiresAt: LessThan(now) }),
  ].includes(true);
}

async function removeExcess(db: AllTables, now: number): Promise<boolean> {
  const busy = await busiestPeople(db, now);
  const more: boolean[] = [];
  for (const [name, { all, each }] of Object.entries(KEEP_ROWS)) {
    const table = name as keyof typeof KEEP_ROWS;
    for (const personId of busy) more.push(await keepNewest(db, table, each, 'at', { personId }));
    more.push(await keepNewest(db, table, all, 'at', {}));
  }
  more.push(await keepNewest(db, 'outbox', MAX_UNDELIVERED, 'createdAt', { dueAt: IsNull() }));
  return more.includes(true);
}

async function busiestPeople(db: AllTables, now: number): Promise<string[]> {
  const recent = await db
    .table('record')
    .rows.createQueryBuilder('record')
    .select('record.threadId', 'threadId')
    .where({ at: MoreThan(now - BUSY.ms) })
    .orderBy('record.at', 'DESC')
    .limit(BUSY.among)
    .getRawMany<{ threadId: string }>();
  const busiest = [...groupBy(recent, ({ threadId }) => threadId)]
    .filter(([, records]) => records.length >= BUSY.parcels)
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, BUSY.people);
  const threads = await db.table('thread').rows.findBy({ id: In(busiest.map(([id]) => id)) });
  return threads.flatMap(({ personId }) => personId ?? []);
}

async function keepNewest<Name extends keyof typeof KEEP_ROWS | 'outbox'>(
  db: AllTables,
  table: Name,
  count: number,
  age: string,
  among: Where<Name>,
): Promise<boolean> {
  const excess = await db
    .table(table)
    .rows.createQueryBuilder('one')
    .select('one.id', 'id')
    .addSelect(age, 'age')
    .where(among)
    .orderBy('age', 'DESC')
    .offset(count)
    .limit(ROWS_PER_STEP)
    .getRawMany<{ id: string }>();
  return excess.length > 0 && removeSome(db, table, { ...among, id: In(excess.map(({ id }) => id)) });
}

async function removeSome<Name extends TableName>(db: AllTables, table: Name, where: Where<Name>): Promise<boolean> {
  const removed = await db.table(table).deleteSome(where, ROWS_PER_STEP);
  const stamp = STAMP_OF[table];
  if (stamp && removed > 0) await db.settings.restamp(stamp);
  return removed === ROWS_PER_STEP;
}

async function clearContacts(db: AllTables, from: number, before: number): Promise<boolean> {
  const hasContact = Raw((draft) => `(${CONTACTS.map((field) => `INSTR(${draft}, '"${field}":') > 0`).join(' OR ')})`);
  const where = { dueAt: And(MoreThanOrEqual(from), LessThan(before)), draft: hasContact };
  const orders = await db.table('order').rows.find({ where, take: ROWS_PER_STEP });
  const cleared = Object.fromEntries(CONTACTS.map((field) => [field, undefined]));
  for (const { number, draft } of orders)
    await db.table('order').update({ number }, { draft: { ...draft, ...cleared } });
  return orders.length === ROWS_PER_STEP;
}

/** A closed request keeps its number, by which the owner knows the conversation. The customer's words go with L1. */
async function clearRequestWords(db: AllTables, from: number, before: number): Promise<boolean> {
  const where = { isOpen: false, openedAt: And(MoreThanOrEqual(from), LessThan(before)), text: Not('') };
  const requests = await db.table('request').rows.find({ select: { number: true }, where, take: ROWS_PER_STEP });
  await db
    .table('request')
    .update({ number: In(requests.map(({ number }) => number)) }, { text: '', messageId: undefined });
  return requests.length === ROWS_PER_STEP;
}

/** A request that is still open must be looked at again once it has closed. */
async function oldestOpenRequest(db: AllTables, latest: number): Promise<number> {
  return (await db.requests.open()).reduce((oldest, { openedAt }) => Math.min(oldest, openedAt), latest);
}

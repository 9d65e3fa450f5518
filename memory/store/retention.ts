import { ALERT_URGENCIES } from '../urgency.js';
import { cutoff, ROWS_PER_STEP } from './lifetimes.js';
import type { TableName } from './rows.js';
import { MAX_LESSONS, restamp, STAMP_OF } from './shop-state.js';
import type { Parameter, Sql } from './batched/sql.js';
import { pruneThreads } from './thread-retention.js';

export { KEEP_DAYS } from './lifetimes.js';

/** Past these, the oldest rows go however young they are. `each` keeps one sender from crowding out the others. */
export const KEEP_ROWS = {
  observation: { all: 200_000, each: 1000 },
  notice: { all: 20_000, each: 200 },
  photo: { all: 2000, each: 20 },
  lesson: { all: MAX_LESSONS, each: 100 },
} as const;

const MAX_UNDELIVERED = 5000;
const MAX_KEPT_ANSWERS = 2000;
/** Only somebody who has had this many Parcels lately is looked at for having too many rows. */
const BUSY = { parcels: 20, ms: 20 * 60_000, people: 20 };

/** How far earlier passes got, so that no pass reads the same rows again. */
interface Progress {
  readonly thread: string;
  readonly contacts: number;
  readonly words: number;
}

const STEP = `LIMIT ${ROWS_PER_STEP}`;

/** Deletes a little of what is past its time, finding it by index. Gives true while there is more. */
export async function prune(sql: Sql, now: number): Promise<boolean> {
  // The lock on this row puts replicas in single file.
  await sql.upsert('setting', [{ id: 'retention', value: { thread: '', contacts: 0, words: 0 } }], []);
  const last = (await sql.one('setting', "WHERE id = 'retention'"))?.value as Progress;

  await sql.numbers.compact();
  const expired = await removeExpired(sql, now);
  // Counting costs more than expiring, so it waits until there is no backlog of that.
  const excess = expired ? false : await removeExcess(sql, now);
  const contacts = await clearContacts(sql, last.contacts, cutoff('contacts', now));
  const words = await clearRequestWords(sql, last.words, cutoff('messages', now));
  const threads = await pruneThreads(sql, last.thread, now);

  const next: Progress = {
    thread: threads.reached,
    contacts: contacts ? last.contacts : cutoff('contacts', now),
    words: words ? last.words : await oldestOpenRequest(sql, cutoff('messages', now)),
  };
  await sql.upsert('setting', [{ id: 'retention', value: next }]);
  return expired || excess || contacts || words || threads.more;
}

async function removeExpired(sql: Sql, now: number): Promise<boolean> {
  const rules: [TableName, string, number][] = [
    ['observation', 'at < ?', cutoff('messages', now)],
    ['notice', 'at < ?', cutoff('messages', now)],
    // An alert quotes a customer.
    [
      'outbox',
      `dueAt IS NULL AND createdAt < ? AND urgency IN ('${ALERT_URGENCIES.join("','")}')`,
      cutoff('messages', now),
    ],
    ['outbox', 'dueAt IS NULL AND createdAt < ?', cutoff('undelivered', now)],
    ['parcel', 'dueAt IS NULL AND createdAt < ?', cutoff('receipts', now)],
    ['photo', 'at < ?', cutoff('photos', now)],
    ['lesson', 'at < ?', cutoff('lessons', now)],
    ['order', 'isOpen = 0 AND dueAt < ?', cutoff('books', now)],
    ['booking', 'endsAt < ?', cutoff('books', now)],
    ['token', 'expiresAt < ?', now],
    ['counter', 'expiresAt < ?', now],
  ];
  let more = false;
  for (const [table, condition, before] of rules) more = (await removeSome(sql, table, condition, before)) || more;
  return more;
}

async function removeExcess(sql: Sql, now: number): Promise<boolean> {
  const busy = await sql.query<{ personId: string }>(
    `SELECT t.personId FROM (SELECT threadId, COUNT(*) AS parcels FROM
        (SELECT threadId FROM continuum_record WHERE at > ? ORDER BY at DESC LIMIT 20000) recent GROUP BY threadId) r
      JOIN continuum_thread t ON t.id = r.threadId
      WHERE r.parcels >= ${BUSY.parcels} AND t.personId IS NOT NULL ORDER BY r.parcels DESC LIMIT ${BUSY.people}`,
    now - BUSY.ms,
  );
  const more: boolean[] = [];
  for (const [name, { all, each }] of Object.entries(KEEP_ROWS)) {
    const table = name as keyof typeof KEEP_ROWS;
    for (const { personId } of busy) more.push(await keepNewest(sql, table, each, 'at', 'personId = ?', personId));
    more.push(await keepNewest(sql, table, all, 'at', 'at IS NOT NULL'));
  }
  more.push(await keepNewest(sql, 'outbox', MAX_UNDELIVERED, 'createdAt', 'dueAt IS NULL'));
  // A kept answer's id ends in the number of its request.
  more.push(await keepNewest(sql, 'faq', MAX_KEPT_ANSWERS, "SUBSTR(id, INSTR(id, '/') + 1) + 0", 'id IS NOT NULL'));
  return more.includes(true);
}

async function keepNewest(
  sql: Sql,
  table: TableName,
  count: number,
  age: string,
  among: string,
  ...parameters: Parameter[]
): Promise<boolean> {
  const excess = await sql.query<{ id: string }>(
    `SELECT id FROM continuum_${table} WHERE ${among} ORDER BY ${age} DESC ${STEP} OFFSET ${count}`,
    ...parameters,
  );
  return (
    excess.length > 0 &&
    removeSome(
      sql,
      table,
      'id IN (?)',
      excess.map(({ id }) => id),
    )
  );
}

async function removeSome(sql: Sql, table: TableName, condition: string, parameter: Parameter): Promise<boolean> {
  const removed = await sql.remove(table, `WHERE ${condition} ${STEP}`, parameter);
  const stamp = STAMP_OF[table];
  if (stamp && removed > 0) await restamp(sql, [stamp]);
  return removed === ROWS_PER_STEP;
}

async function clearContacts(sql: Sql, from: number, before: number): Promise<boolean> {
  const orders = await sql.all(
    'order',
    `WHERE dueAt >= ? AND dueAt < ? AND (INSTR(draft, '"address":') > 0 OR INSTR(draft, '"phone":') > 0) ${STEP}`,
    from,
    before,
  );
  for (const { number, draft } of orders)
    await sql.update(
      'order',
      { draft: { ...draft, address: undefined, phone: undefined, recipient: undefined } },
      'WHERE number = ?',
      number,
    );
  return orders.length === ROWS_PER_STEP;
}

/** A closed request keeps its number, by which the owner knows the conversation. The customer's words go with L1. */
async function clearRequestWords(sql: Sql, from: number, before: number): Promise<boolean> {
  const cleared = await sql.update(
    'request',
    { text: '', messageId: undefined },
    `WHERE isOpen = 0 AND openedAt >= ? AND openedAt < ? AND text <> '' ${STEP}`,
    from,
    before,
  );
  return cleared === ROWS_PER_STEP;
}

/** A request that is still open must be looked at again once it has closed. */
async function oldestOpenRequest(sql: Sql, latest: number): Promise<number> {
  return (await sql.one('request', 'WHERE isOpen = 1 AND openedAt < ? ORDER BY openedAt', latest))?.openedAt ?? latest;
}

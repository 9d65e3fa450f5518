import { groupBy } from '../../shop/group-by.js';
import { hashOf } from '../chain.js';
import type { Rows, ThreadRow } from './rows.js';
import type { Sql } from './batched/sql.js';
import type { Store } from './store.js';

export interface Verification {
  readonly threads: number;
  readonly records: number;
  /** Each names a record. Empty when every chain holds. */
  readonly faults: readonly string[];
}

const THREADS_PER_READ = 50;

/** P5. It reads one moment, so it is safe beside a running bot. */
export function verifyProvenance({ database }: Store): Promise<Verification> {
  return database.atLength('reading', async (sql) => {
    const faults: string[] = [];
    let [threads, records, after] = [0, 0, ''];
    for (let page; (page = await readChains(sql, after)).length > 0;) {
      for (const { thread, chain } of page) {
        const fault = faultIn(thread, chain);
        if (fault) faults.push(`Thread ${thread.id}, ${fault}.`);
        [threads, records, after] = [threads + 1, records + chain.length, thread.id];
      }
    }
    return { threads, records, faults: [...faults, ...(await strays(sql))] };
  });
}

/** `detail` stays text, since an edit may have left it unreadable. */
export type StoredRecord = Omit<Rows['record'], 'detail'> & { readonly detail: string };

async function readChains(sql: Sql, after: string): Promise<{ thread: ThreadRow; chain: StoredRecord[] }[]> {
  const threads = await sql.all('thread', `WHERE id > ? ORDER BY id LIMIT ${THREADS_PER_READ}`, after);
  const records = await sql.query<StoredRecord>(
    'SELECT * FROM continuum_record WHERE threadId IN (?) ORDER BY threadId, seq',
    threads.map(({ id }) => id),
  );
  const chains = groupBy(records, ({ threadId }) => threadId);
  return threads.map((thread) => ({
    thread,
    chain: chains.get(thread.id)?.filter(({ seq }) => seq <= thread.headSeq) ?? [],
  }));
}

function faultIn(thread: ThreadRow, chain: readonly StoredRecord[]): string | undefined {
  let [seq, hash] = [thread.baseSeq, thread.baseHash];
  for (const record of chain) {
    if (record.seq !== ++seq) return `record ${seq} is missing`;
    if (hashOf(record, hash) !== record.hash) return `record ${seq} (id ${record.id}) was altered or moved`;
    hash = record.hash;
  }
  if (seq !== thread.headSeq) return `record ${seq + 1} is missing`;
  return hash === thread.headHash ? undefined : `record ${seq} was rewritten`;
}

/** Records that belong to no chain, and orders whose whole chain is gone. */
async function strays(sql: Sql): Promise<string[]> {
  const records = await sql.query<{ id: number; threadId: string; seq: number }>(
    `SELECT r.id, r.threadId, r.seq FROM continuum_record r LEFT JOIN continuum_thread t ON t.id = r.threadId
      WHERE t.id IS NULL OR r.seq > t.headSeq LIMIT 100`,
  );
  const orders = await sql.query<{ number: number }>(
    `SELECT o.number FROM continuum_order o LEFT JOIN continuum_thread t ON t.id = o.threadId
      WHERE t.id IS NULL LIMIT 100`,
  );
  return [
    ...records.map(({ id, threadId, seq }) => `Thread ${threadId}, record ${seq} (id ${id}) belongs to no chain.`),
    ...orders.map(({ number }) => `The records behind order ${number} are missing.`),
  ];
}

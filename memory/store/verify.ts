import { groupBy } from '../../shop/group-by.js';
import { hashOf } from '../chain.js';
import type { AllTables } from './repositories/any-table.js';
import type { StoredRecord } from './repositories/provenance.js';
import type { ThreadRow } from './rows.js';
import type { Store } from './store.js';

export interface Verification {
  readonly threads: number;
  readonly records: number;
  /** Each names a record. Empty when every chain holds. */
  readonly faults: readonly string[];
}

const THREADS_PER_READ = 50;
const STRAYS_NAMED = 100;

/** P5. It reads one moment, so it is safe beside a running bot. */
export function verifyProvenance({ database }: Store): Promise<Verification> {
  return database.atLength('reading', async (db) => {
    const faults: string[] = [];
    let [threads, records, after] = [0, 0, ''];
    for (let page; (page = await readChains(db, after)).length > 0;) {
      for (const { thread, chain } of page) {
        const fault = faultIn(thread, chain);
        if (fault) faults.push(`Thread ${thread.id}, ${fault}.`);
        [threads, records, after] = [threads + 1, records + chain.length, thread.id];
      }
    }
    return { threads, records, faults: [...faults, ...(await strays(db))] };
  });
}

async function readChains(db: AllTables, after: string): Promise<{ thread: ThreadRow; chain: StoredRecord[] }[]> {
  const threads = await db.threads.after(after, THREADS_PER_READ);
  const records = await db.provenance.storedIn(threads.map(({ id }) => id));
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
async function strays(db: AllTables): Promise<string[]> {
  const records = await db.provenance.strays(STRAYS_NAMED);
  const orders = await db
    .table('order')
    .rows.createQueryBuilder('sold')
    .select('sold.number', 'number')
    .leftJoin('sold.thread', 'thread')
    .where('thread.id IS NULL')
    .limit(STRAYS_NAMED)
    .getRawMany<{ number: number }>();
  return [
    ...records.map(({ id, threadId, seq }) => `Thread ${threadId}, record ${seq} (id ${id}) belongs to no chain.`),
    ...orders.map(({ number }) => `The records behind order ${number} are missing.`),
  ];
}

import { peakOf } from '../../shop/booking.js';
import { groupBy } from '../../shop/group-by.js';
import { Conflict, type CommitOperation, type Effect } from '../commit.js';
import { FINISHED } from './entities/parcel.js';
import { erase, unsend } from './erasure.js';
import { overlapping } from './queries.js';
import type { PersonRow, Rows, TableName, ThreadRow } from './rows.js';
import { restamp, STAMP_OF, type Stamp } from './shop-state.js';
import type { Parameter, Sql } from './sql.js';

/** Writes several turns with one statement per table, after checking that each still has the right to. */
export async function applyCommits(sql: Sql, operations: readonly CommitOperation[]): Promise<undefined[]> {
  const threads = operations.map(({ thread }) => thread);
  const people = operations.flatMap(({ person }) => person ?? []);
  const finished = operations.flatMap((operation) => operation.finished);
  const [leases, versions] = await Promise.all([
    locked(sql, 'thread', 'lease', threads),
    locked(sql, 'person', 'version', people),
    sql.update('parcel', FINISHED, 'WHERE id IN (?)', finished),
  ]);
  await writeThreads(sql, threads, leases);
  await writePeople(sql, people, versions);
  const effects = operations.flatMap((operation) => operation.effects);
  await restamp(sql, new Set(effects.flatMap(stampOf)));

  // A Thread's timer keeps its id, so setting it again moves it.
  await sql.upsert(
    'parcel',
    operations.flatMap(({ followUps }) => followUps),
    ['form', 'dueAt', 'attempts', 'createdAt'],
  );
  await sql.insert(
    'record',
    operations.flatMap(({ records }) => records),
  );
  await sql.insert(
    'outbox',
    operations.flatMap(({ outbox }) => outbox),
  );

  const writes = effects.filter((effect) => 'row' in effect);
  for (const group of groupBy(writes, ({ kind, table }) => kind + table).values()) {
    const [{ kind, table }] = group as [(typeof group)[number]];
    const rows = group.map(({ row }) => row);
    await (kind === 'add' ? sql.insert(table, rows) : sql.upsert(table, rows, kind === 'ensure' ? [] : undefined));
  }
  for (const effect of effects) if (!('row' in effect)) await applyEffect(sql, effect);
  return [];
}

/** Locks the rows, and gives one column of each. */
async function locked(
  sql: Sql,
  table: TableName,
  column: string,
  rows: readonly { id: string }[],
): Promise<Map<string, unknown>> {
  if (rows.length === 0) return new Map();
  const statement = `SELECT id, ${column} AS value FROM continuum_${table} WHERE id IN (?) ORDER BY id${sql.forUpdate}`;
  const stored = await sql.query<{ id: string; value: unknown }>(
    statement,
    rows.map(({ id }) => id),
  );
  return new Map(stored.map(({ id, value }) => [id, value]));
}

async function writeThreads(sql: Sql, threads: readonly ThreadRow[], leases: Map<string, unknown>): Promise<void> {
  if (threads.some(({ id, lease }) => leases.get(id) !== lease)) throw new Conflict('The lease was lost.');
  await sql.upsert(
    'thread',
    threads.map((thread) => ({ ...thread, lease: undefined, leaseUntil: undefined })),
    ['state', 'heldUntil', 'activeAt', 'lease', 'leaseUntil', 'headSeq', 'headHash'],
  );
}

async function writePeople(sql: Sql, people: readonly PersonRow[], versions: Map<string, unknown>): Promise<void> {
  for (const { id, version } of people) {
    if (versions.get(id) !== version) throw new Conflict('The customer changed in another Thread.');
    versions.delete(id);
  }
  const next = people.map((person) => ({ ...person, version: person.version + 1 }));
  await sql.upsert('person', next, ['name', 'blocked', 'profile', 'version']);
}

function stampOf(effect: Effect): Stamp | Stamp[] {
  if ('table' in effect) return STAMP_OF[effect.table] ?? [];
  return effect.kind === 'take_stock' || effect.kind === 'check_seats' ? 'stamp:state' : [];
}

async function applyEffect(sql: Sql, effect: Exclude<Effect, { row: unknown }>): Promise<void> {
  switch (effect.kind) {
    case 'update':
      await sql.update<TableName>(effect.table, effect.set, ...whereOf(effect.where));
      return;
    case 'remove': {
      const removed = await sql.remove(effect.table, ...whereOf(effect.where));
      if (effect.once && removed === 0) throw new Conflict('It has been used already.');
      return;
    }
    case 'take_stock':
      return takeStock(sql, effect.key, effect.count);
    case 'check_seats':
      if (peakOf(await overlapping(sql, effect.sitting), effect.sitting) > effect.seats) {
        throw new Conflict('The seats have been taken.');
      }
      return;
    case 'check_unpaused':
      if ((await sql.one('setting', 'WHERE id = ?', 'paused'))?.value) throw new Conflict('The bot has been paused.');
      return;
    case 'interrupt': {
      const held = { heldUntil: effect.heldUntil, lease: undefined, leaseUntil: undefined };
      await sql.update('thread', held, 'WHERE id = ?', effect.threadId);
      return;
    }
    case 'unsend':
      return unsend(sql, effect.personId, effect.messageId);
    case 'erase':
      return erase(sql, effect.personId);
  }
}

async function takeStock(sql: Sql, key: string, count: number): Promise<void> {
  const take = 'UPDATE continuum_stock SET remaining = remaining - ? WHERE id = ?';
  if (count < 0) {
    await sql.run(take, count, key);
  } else if (
    (await sql.run(`${take} AND NOT soldOut AND (remaining IS NULL OR remaining >= ?)`, count, key, count)) === 0
  ) {
    throw new Conflict('The stock has been taken.');
  }
}

function whereOf(where: Partial<Rows[TableName]>): [string, ...Parameter[]] {
  const entries = Object.entries(where);
  return [
    `WHERE ${entries.map(([name]) => `${name} = ?`).join(' AND ')}`,
    ...entries.map(([, value]) => value as Parameter),
  ];
}

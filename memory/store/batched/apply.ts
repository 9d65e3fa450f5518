import { groupBy } from '../../../shop/group-by.js';
import { Conflict, type CommitOperation, type Effect, type StockEffect } from '../../commit.js';
import { FINISHED } from '../entities/parcel.js';
import type { Stamp } from '../entities/setting.js';
import { erase, unsend } from '../erasure.js';
import type { PersonRow, Rows, TableName, ThreadRow } from '../rows.js';
import { restamp, STAMP_OF } from '../shop-state.js';
import { checkSeats, replaceOrders } from './placed.js';
import type { Parameter, Sql } from './sql.js';
import { applyStock } from './stock.js';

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
  for (const effect of effects) if (!('row' in effect) && !isAboutStock(effect)) await applyEffect(sql, effect);
  // Last, so that a count which many orders want is locked for as short a time as can be.
  await applyStock(sql, effects.filter(isAboutStock));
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
  return ('table' in effect && STAMP_OF[effect.table]) || [];
}

function isAboutStock(effect: Effect): effect is StockEffect {
  return effect.kind === 'move_stock' || effect.kind === 'mark_stock' || effect.kind === 'count_stock';
}

async function applyEffect(sql: Sql, effect: Exclude<Effect, { row: unknown } | StockEffect>): Promise<void> {
  switch (effect.kind) {
    case 'update':
      await sql.update<TableName>(effect.table, effect.set, ...whereOf(effect.where));
      return;
    case 'remove': {
      const removed = await sql.remove(effect.table, ...whereOf(effect.where));
      if (effect.once && removed === 0) throw new Conflict('It has been used already.');
      return;
    }
    case 'replace_orders':
      return replaceOrders(sql, effect.orders);
    case 'check_seats':
      return checkSeats(sql, effect.sitting, effect.seats);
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

function whereOf(where: Partial<Rows[TableName]>): [string, ...Parameter[]] {
  const entries = Object.entries(where);
  return [
    `WHERE ${entries.map(([name]) => `${name} = ?`).join(' AND ')}`,
    ...entries.map(([, value]) => value as Parameter),
  ];
}

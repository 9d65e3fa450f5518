import { Table, TableIndex, type QueryRunner, type TableColumnOptions } from 'typeorm';
import { dialectOf, type Dialect } from '../dialect.js';
import { indexOf, TABLE_PREFIX } from '../entity.js';

/**
 * A step changes either tables or rows, never both. MySQL cannot roll back a change to a table, so those steps look
 * first, and can be run again. A change to rows is committed with the note that it was made, and so happens once.
 */
export type Step = (runner: QueryRunner) => Promise<void>;

/** It names tables and columns as they were in its day, so it imports no entity and none of the shop's rules. */
export interface Migration {
  readonly name: string;
  readonly steps: readonly Step[];
}

/** A row as it is stored: JSON is text, a flag is 0 or 1, and an absent field is null. */
export type StoredRow = Record<string, unknown>;

type ColumnType = Omit<TableColumnOptions, 'name'>;

// MySQL's usual collations ignore Thai tone marks and letter case.
const EXACT = { charset: 'utf8mb4', collation: 'utf8mb4_bin' };
const SERIAL = { isGenerated: true, generationStrategy: 'increment' } as const;

const TYPES: Readonly<Record<string, Readonly<Record<Dialect, ColumnType>>>> = {
  id: { mysql: { type: 'varchar', length: '48', ...EXACT }, sqlite: { type: 'text' } },
  word: { mysql: { type: 'varchar', length: '255', ...EXACT }, sqlite: { type: 'text' } },
  text: { mysql: { type: 'mediumtext', ...EXACT }, sqlite: { type: 'text' } },
  json: { mysql: { type: 'mediumtext', ...EXACT }, sqlite: { type: 'text' } },
  bytes: { mysql: { type: 'mediumblob' }, sqlite: { type: 'blob' } },
  whole: { mysql: { type: 'bigint' }, sqlite: { type: 'integer' } },
  time: { mysql: { type: 'bigint' }, sqlite: { type: 'integer' } },
  serial: { mysql: { type: 'bigint', ...SERIAL }, sqlite: { type: 'integer', ...SERIAL } },
  real: { mysql: { type: 'double' }, sqlite: { type: 'real' } },
  flag: { mysql: { type: 'tinyint' }, sqlite: { type: 'integer' } },
};

const ROWS_PER_PAGE = 500;

/** A column is `name type`. A type ending in `?` may be NULL, and one ending in `!` is the primary key. */
export function parseColumn(column: string, dialect: Dialect): TableColumnOptions {
  const [, name = '', type = '', mark] = /(\w+) (\w+)([?!]?)/.exec(column) ?? [];
  const columnType = TYPES[type]?.[dialect];
  if (!columnType) throw new Error(`The column "${column}" has no known type.`);
  return { name, ...columnType, isNullable: mark === '?', isPrimary: mark === '!' };
}

/** `createTable('visit', 'id id!, personId id?, at time', ['personId', 'unique at'])` */
export function createTable(table: string, columns: string, indexes: readonly string[] = []): Step {
  return (runner) =>
    runner.createTable(
      new Table({
        name: TABLE_PREFIX + table,
        columns: columns.split(',').map((column) => parseColumn(column, dialectOf(runner.dataSource))),
        indices: indexes.map((index) => tableIndex(table, index)),
      }),
      true,
    );
}

export function dropTable(table: string): Step {
  return (runner) => runner.dropTable(TABLE_PREFIX + table, true);
}

/** In rows that are there already, the column is NULL if it may be, and otherwise 0 or empty text. */
export function addColumn(table: string, column: string): Step {
  return async (runner) => {
    const dialect = dialectOf(runner.dataSource);
    const { name, type, length, collation, isNullable } = parseColumn(column, dialect);
    if (await runner.hasColumn(TABLE_PREFIX + table, name)) return;
    const definition = [
      length ? `${type}(${length})` : type,
      collation && `COLLATE ${collation}`,
      !isNullable && 'NOT NULL',
      !isNullable && dialect === 'sqlite' && `DEFAULT ${type === 'text' ? "''" : 0}`,
    ];
    await alter(runner, table, `ADD COLUMN \`${name}\` ${definition.filter(Boolean).join(' ')}`);
  };
}

export function renameColumn(table: string, from: string, to: string): Step {
  return async (runner) => {
    if (await runner.hasColumn(TABLE_PREFIX + table, from))
      await alter(runner, table, `RENAME COLUMN \`${from}\` TO \`${to}\``);
  };
}

/** Drop its indexes first. */
export function dropColumn(table: string, name: string): Step {
  return async (runner) => {
    if (await runner.hasColumn(TABLE_PREFIX + table, name)) await alter(runner, table, `DROP COLUMN \`${name}\``);
  };
}

export function addIndex(table: string, index: string): Step {
  return async (runner) => {
    if (!(await hasIndex(runner, table, index)))
      await runner.createIndex(TABLE_PREFIX + table, tableIndex(table, index));
  };
}

export function dropIndex(table: string, index: string): Step {
  return async (runner) => {
    if (await hasIndex(runner, table, index)) await runner.dropIndex(TABLE_PREFIX + table, indexOf(table, index).name);
  };
}

/** One INSERT, UPDATE or DELETE that both databases accept. */
export function changeRows(statement: string, ...parameters: unknown[]): Step {
  return (runner) => runner.query(statement, parameters);
}

/** Goes through a table by its `key`. `rewrite` gives the columns to change in a row, as they are stored. */
export function rewriteRows<Row extends object = StoredRow>(
  table: string,
  key: keyof Row & string,
  rewrite: (row: Row, runner: QueryRunner) => StoredRow | undefined | Promise<StoredRow | undefined>,
): Step {
  return async (runner) => {
    for await (const rows of pagesOf<Row>(runner, table, key, ROWS_PER_PAGE)) {
      for (const row of rows) {
        const changes = Object.entries((await rewrite(row, runner)) ?? {});
        if (changes.length === 0) continue;
        const assignments = changes.map(([name]) => `\`${name}\` = ?`).join();
        const values = [...changes.map(([, value]) => value ?? null), row[key]];
        await runner.query(`UPDATE ${TABLE_PREFIX}${table} SET ${assignments} WHERE ${key} = ?`, values);
      }
    }
  };
}

/** A table's rows as they are stored, in the order of its `key`. */
export async function* pagesOf<Row extends object = StoredRow>(
  runner: QueryRunner,
  table: string,
  key: keyof Row & string,
  size: number,
): AsyncGenerator<Row[]> {
  for (let after: unknown[] = []; ;) {
    const rest = after.length > 0 ? `WHERE ${key} > ?` : '';
    const rows: Row[] = await runner.query(
      `SELECT * FROM ${TABLE_PREFIX}${table} ${rest} ORDER BY ${key} LIMIT ${size}`,
      after,
    );
    if (rows.length === 0) return;
    after = [rows.at(-1)?.[key]];
    yield rows;
  }
}

function tableIndex(table: string, index: string): TableIndex {
  const { name, columns, unique } = indexOf(table, index);
  return new TableIndex({ name, columnNames: columns, isUnique: unique });
}

async function hasIndex(runner: QueryRunner, table: string, index: string): Promise<boolean> {
  const { indices = [] } = (await runner.getTable(TABLE_PREFIX + table)) ?? {};
  return indices.some(({ name }) => name === indexOf(table, index).name);
}

/** TypeORM's own methods would copy a whole SQLite table to change one column. */
async function alter(runner: QueryRunner, table: string, change: string): Promise<void> {
  await runner.query(`ALTER TABLE ${TABLE_PREFIX}${table} ${change}`);
}

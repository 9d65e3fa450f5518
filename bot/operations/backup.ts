import { createWriteStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { MIGRATION_NAMES } from '../../memory/store/connection.js';
import { columnsOf, TABLE_NAMES, TABLE_PREFIX } from '../../memory/store/entities.js';
import type { TableName } from '../../memory/store/rows.js';
import type { Raw, Sql } from '../../memory/store/sql.js';
import type { Store } from '../../memory/store/store.js';
import { convertBytes, FORMAT, type Line } from './backup-format.js';

/** Small enough that a page of photos fits in one MySQL packet. */
const rowsPerPage = (table: TableName): number => (table === 'photo' ? 10 : 100);

/** Writes every table as it was at one moment. The file appears whole or not at all. Gives the number of rows. */
export async function backUp({ database }: Store, file: string): Promise<number> {
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name, or delete it first.`);
  const unfinished = `${file}.${process.pid}.part`;
  const tally = { rows: 0 };
  try {
    await database.atLength('reading', (sql) =>
      pipeline(textOf(pagesOf(sql, tally)), createGzip(), createWriteStream(unfinished, { mode: 0o600 })),
    );
    const written = await open(unfinished, 'r+');
    await written.sync().finally(() => written.close());
    await rename(unfinished, file);
  } catch (cause) {
    await rm(unfinished, { force: true });
    throw new Error(`Cannot write the backup ${file}: ${(cause as Error).message}`, { cause });
  }
  return tally.rows;
}

async function* textOf(lines: AsyncIterable<Line>): AsyncGenerator<string> {
  for await (const line of lines) yield `${JSON.stringify(line)}\n`;
}

async function* pagesOf(sql: Sql, tally: { rows: number }): AsyncGenerator<Line> {
  yield { format: FORMAT, migrations: MIGRATION_NAMES };
  for (const table of TABLE_NAMES) {
    const [key = ''] = Object.entries(columnsOf(table)).flatMap(([name, { primary }]) => (primary ? name : []));
    for (let after: (string | number)[] = []; ;) {
      const rest = after.length > 0 ? `WHERE ${key} > ?` : '';
      const rows = await sql.query<Raw>(
        `SELECT * FROM ${TABLE_PREFIX}${table} ${rest} ORDER BY ${key} LIMIT ${rowsPerPage(table)}`,
        ...after,
      );
      if (rows.length === 0) break;
      after = [rows.at(-1)?.[key] as string | number];
      tally.rows += rows.length;
      yield { table, rows: convertBytes(table, rows, (bytes) => (bytes as Buffer).toString('base64')) };
    }
  }
  yield { total: tally.rows };
}

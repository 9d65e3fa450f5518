import type { QueryRunner } from 'typeorm';
import { keyOf, TABLE_NAMES, type TableName } from './entities.js';
import { pagesOf, type StoredRow } from './migrations/steps.js';

/** Some of one table's rows, as they are stored. */
export interface StoredPage {
  readonly table: string;
  readonly rows: readonly StoredRow[];
}

/** Every row of every table. A page is small enough that one of photos fits in a MySQL packet. */
export async function* readTables(runner: QueryRunner): AsyncGenerator<StoredPage> {
  for (const table of TABLE_NAMES) {
    for await (const rows of pagesOf(runner, table, keyOf(table), table === 'photo' ? 10 : 100)) yield { table, rows };
  }
}

export function isTableName(name: string): name is TableName {
  return (TABLE_NAMES as string[]).includes(name);
}

import { TABLE_NAMES } from './entities.js';
import { TABLE_PREFIX } from './entity.js';
import { MIGRATION_NAMES } from './migrate.js';
import { upgradePages } from './old-backup.js';
import type { Store } from './store.js';
import { isTableName, readTables, type StoredPage } from './tables.js';

/** Hands `consume` every table as it was at one moment. */
export function readSnapshot(
  { database }: Store,
  consume: (pages: AsyncIterable<StoredPage>) => Promise<void>,
): Promise<void> {
  return database.atLength('reading', (sql) => consume(readTables(sql.wire.runner)));
}

/**
 * Fills an empty database in one transaction, from rows that have been through so many migration `steps`.
 * Gives the number of rows.
 */
export function writeSnapshot({ database }: Store, pages: AsyncIterable<StoredPage>, steps: number): Promise<number> {
  return database.atLength('writing', async (sql) => {
    for (const table of TABLE_NAMES) {
      if (!(await sql.wire.runner.manager.exists(TABLE_PREFIX + table))) continue;
      throw new Error(
        'The database (DATABASE_URL) is not empty, so nothing was restored. Name a new one, on which no bot has run.',
      );
    }
    let total = 0;
    for await (const { table, rows } of steps < MIGRATION_NAMES.length ? upgradePages(pages, steps) : pages) {
      if (!isTableName(table)) throw new Error("The backup has a table that is not Continuum's. Nothing was restored.");
      await sql.insertRaw(table, rows);
      total += rows.length;
    }
    return total;
  });
}

import { DataSource } from 'typeorm';
import { TABLE_PREFIX } from './entity.js';
import { migrate, migrationClasses, MIGRATIONS_TABLE } from './migrate.js';
import { readTables, type StoredPage } from './tables.js';

/**
 * Brings an earlier version's rows up to date, by the same migrations as a database. They pass through a nameless
 * SQLite file, which nobody else can open and which goes with the process. `steps` is how many they have been through.
 */
export async function* upgradePages(pages: AsyncIterable<StoredPage>, steps: number): AsyncGenerator<StoredPage> {
  const source = await new DataSource({
    type: 'better-sqlite3',
    database: '',
    migrations: migrationClasses(steps),
    migrationsTableName: MIGRATIONS_TABLE,
    logger: 'debug',
  }).initialize();
  try {
    await migrate(source);
    // Without one transaction, each row would be a commit.
    await source.query('BEGIN');
    await loadPages(source, pages);
    await source.query('COMMIT');
    source.migrations.splice(0, Infinity, ...migrationClasses().map((Migration) => new Migration()));
    await migrate(source);
    yield* readTables(source.createQueryRunner());
  } finally {
    await source.destroy();
  }
}

/** Goes by the rows' own column names, which today's entities may no longer have. */
export async function loadPages(
  source: DataSource,
  pages: AsyncIterable<StoredPage> | Iterable<StoredPage>,
): Promise<void> {
  const quote = (name: string): string => source.driver.escape(name);
  for await (const { table, rows } of pages) {
    for (const row of rows) {
      const names = Object.keys(row).map(quote);
      const statement = `INSERT INTO ${quote(TABLE_PREFIX + table)} (${names.join()}) VALUES (${names.map(() => '?').join()})`;
      await source.query(statement, Object.values(row));
    }
  }
}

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
    const runner = source.createQueryRunner();
    const quote = (name: string): string => source.driver.escape(name);
    for await (const { table, rows } of pages) {
      for (const row of rows) {
        const names = Object.keys(row);
        const statement = `INSERT INTO ${quote(TABLE_PREFIX + table)} (${names.map(quote).join()}) VALUES (${names.map(() => '?').join()})`;
        await runner.query(statement, Object.values(row));
      }
    }
    source.migrations.splice(0, Infinity, ...migrationClasses().map((Migration) => new Migration()));
    await migrate(source);
    yield* readTables(runner);
  } finally {
    await source.destroy();
  }
}

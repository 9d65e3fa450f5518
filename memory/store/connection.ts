import { DataSource, type DataSourceOptions } from 'typeorm';
import { ENTITIES, TABLE_PREFIX } from './entities.js';
import { FirstTables } from './migrations/first-tables.js';
import type { Dialect } from './sql.js';

const MIGRATIONS = [FirstTables];
export const MIGRATION_NAMES = MIGRATIONS.map((Migration): string => new Migration().name);
const MIGRATIONS_TABLE = `${TABLE_PREFIX}migrations`;

/** A URL, or a host's own DataSource, of which only the address and credentials are used. */
export type DatabaseLocation = string | { readonly options: DataSourceOptions };

export interface Connection {
  readonly source: DataSource;
  readonly dialect: Dialect;
}

/** Opens a connection of our own: a host's transaction on a shared SQLite connection could roll back our rows. */
export async function connect(location: DatabaseLocation): Promise<Connection> {
  const options = typeof location === 'string' ? optionsOf(location) : location.options;
  const dialect = options.type === 'better-sqlite3' ? 'sqlite' : 'mysql';
  const source = new DataSource({
    ...driverOptions(options),
    entities: ENTITIES,
    migrations: MIGRATIONS,
    migrationsTableName: MIGRATIONS_TABLE,
    // TypeORM would log a failed query with its parameters, which may be a customer's words.
    logger: 'debug',
  });
  try {
    await source.initialize();
    if (dialect === 'mysql') await checkEscaping(source);
    await migrate(source, dialect);
    // From here on, a Session waits for another writer without stopping the event loop.
    if (dialect === 'sqlite') await source.query('PRAGMA busy_timeout = 20');
  } catch (cause) {
    if (source.isInitialized) await source.destroy();
    const reason = cause instanceof Error ? cause.message || String((cause as NodeJS.ErrnoException).code) : cause;
    throw new Error(`Cannot open the database (DATABASE_URL): ${String(reason)}`, { cause });
  }
  return { source, dialect };
}

export function sqlitePath(url: string): string | undefined {
  return /^sqlite:(?:\/\/)?(.+)$/.exec(url)?.[1];
}

function optionsOf(url: string): DataSourceOptions {
  if (url.startsWith('mysql://')) {
    const ssl = /[?&]ssl=true\b/.test(url) ? { rejectUnauthorized: true, verifyIdentity: true } : undefined;
    return { type: 'mysql', url, ssl };
  }
  const path = sqlitePath(url);
  if (!path) throw new Error('DATABASE_URL must be mysql://USER:PASSWORD@HOST/DATABASE or sqlite:PATH.');
  return { type: 'better-sqlite3', database: path };
}

function driverOptions(options: DataSourceOptions): DataSourceOptions {
  if (options.type === 'better-sqlite3') {
    return { type: options.type, database: options.database, statementCacheSize: 500 };
  }
  if (options.type === 'mysql' || options.type === 'mariadb') {
    const { type, url, host, port, username, password, database, socketPath, ssl } = options;
    const address = { type, url, host, port, username, password, database, socketPath, ssl };
    return {
      ...address,
      charset: 'utf8mb4_bin',
      bigNumberStrings: false,
      trace: false,
      // For the Pipeline. Values never reach a statement except through the driver's escaping.
      multipleStatements: true,
      extra: { decimalNumbers: true },
    };
  }
  throw new Error(`Continuum stores its data in better-sqlite3 or MySQL, and this dataSource is ${options.type}.`);
}

/** The driver escapes values with backslashes. A server that ignores them would run a customer's words as SQL. */
async function checkEscaping(source: DataSource): Promise<void> {
  const [{ mode }] = await source.query<[{ mode: string }]>('SELECT @@sql_mode AS mode');
  if (mode.includes('NO_BACKSLASH_ESCAPES')) throw new Error("take NO_BACKSLASH_ESCAPES out of the server's sql_mode.");
}

async function migrate(source: DataSource, dialect: Dialect): Promise<void> {
  const runner = source.createQueryRunner();
  // Replicas may start at once. The lock is per database, and goes with its connection if that is killed.
  const lock = `MD5(CONCAT(DATABASE(), '.${MIGRATIONS_TABLE}'))`;
  try {
    if (dialect === 'mysql') await runner.query(`SELECT GET_LOCK(${lock}, 300)`);
    const applied: { name: string }[] = (await runner.hasTable(MIGRATIONS_TABLE))
      ? await runner.query(`SELECT name FROM ${MIGRATIONS_TABLE}`)
      : [];
    if (applied.some(({ name }) => !MIGRATION_NAMES.includes(name))) {
      throw new Error('it was written by a newer version of Continuum, and has not been touched. Upgrade Continuum.');
    }
    if (dialect === 'sqlite') {
      for (const pragma of ['journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON']) {
        await runner.query(`PRAGMA ${pragma}`);
      }
    }
    if (applied.length < MIGRATION_NAMES.length) await source.runMigrations({ transaction: 'each' });
  } finally {
    if (dialect === 'mysql') await runner.query(`SELECT RELEASE_LOCK(${lock})`);
    await runner.release();
  }
}

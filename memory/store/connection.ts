import { DataSource } from 'typeorm';
import { ENTITIES, TABLE_PREFIX } from './entities.js';
import { createPrivately, driverOptions, type DatabaseLocation } from './location.js';
import { FirstTables } from './migrations/first-tables.js';
import type { Dialect } from './sql.js';

const MIGRATIONS = [FirstTables];
export const MIGRATION_NAMES = MIGRATIONS.map((Migration): string => new Migration().name);
const MIGRATIONS_TABLE = `${TABLE_PREFIX}migrations`;
/** Turns keep changing the same few pages, so a log of 32 MB is copied back for much the cost of the usual 4. */
const PRAGMAS = ['journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON', 'wal_autocheckpoint = 8000'];

export interface Connection {
  readonly source: DataSource;
  readonly dialect: Dialect;
}

/** Opens a connection of our own: a host's transaction on a shared SQLite connection could roll back our rows. */
export async function connect(location: DatabaseLocation): Promise<Connection> {
  const options = driverOptions(location);
  const dialect = options.type === 'better-sqlite3' ? 'sqlite' : 'mysql';
  const source = new DataSource({
    ...options,
    entities: ENTITIES,
    migrations: MIGRATIONS,
    migrationsTableName: MIGRATIONS_TABLE,
    // TypeORM would log a failed query with its parameters, which may be a customer's words.
    logger: 'debug',
  });
  try {
    if (options.type === 'better-sqlite3') await createPrivately(options.database);
    await source.initialize();
    if (dialect === 'mysql') await checkEscaping(source);
    await migrate(source, dialect);
    // From here on, a Session waits for another writer without stopping the event loop.
    if (dialect === 'sqlite') await source.query('PRAGMA busy_timeout = 20');
  } catch (cause) {
    if (source.isInitialized) await source.destroy();
    throw new Error(`Cannot open the database (DATABASE_URL): ${reasonOf(cause)}`, { cause });
  }
  return { source, dialect };
}

function reasonOf(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  const { code } = cause as NodeJS.ErrnoException;
  if (code !== 'PUBLIC_KEY_RETRIEVAL_NOT_ALLOWED') return cause.message || String(code);
  return 'a password for another machine needs TLS. Add ?ssl=true or, on a network that you trust, ?allowPublicKeyRetrieval=true.';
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
      for (const pragma of PRAGMAS) await runner.query(`PRAGMA ${pragma}`);
    }
    if (applied.length < MIGRATION_NAMES.length) await source.runMigrations({ transaction: 'each' });
  } finally {
    if (dialect === 'mysql') await runner.query(`SELECT RELEASE_LOCK(${lock})`);
    await runner.release();
  }
}

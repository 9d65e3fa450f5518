import { DataSource } from 'typeorm';
import { sqliteWire, type Wire } from './batched/wire.js';
import { dialectOf, type Dialect } from './dialect.js';
import { entities } from './entities.js';
import { createPrivately, driverOptions, type DatabaseLocation } from './location.js';
import { isBehind, migrate, migrationClasses, MIGRATIONS_TABLE } from './migrate.js';
import { SqliteLog } from './sqlite-log.js';
import { BUSY_TIMEOUT_MS, whenUnlocked } from './sqlite-lock.js';

const OPENING_MS = 10_000;
const PRAGMAS = [
  'journal_mode = WAL',
  'synchronous = FULL',
  'secure_delete = ON',
  // Turns keep changing the same few pages, so a log of 32 MB is copied back for much the cost of the usual 4,
  // and a cache of 4 MB does for the driver's 16.
  'wal_autocheckpoint = 8000',
  'cache_size = -4000',
];

export interface Connection {
  readonly source: DataSource;
  readonly dialect: Dialect;
  /** SQLite's one connection. */
  readonly wire?: Wire;
  /** Where there is one, a commit is on disk only once this has been synced. */
  readonly log?: SqliteLog;
}

/** Opens a connection of our own: a host's transaction on a shared SQLite connection could roll back our rows. */
export async function connect(location: DatabaseLocation): Promise<Connection> {
  const options = driverOptions(location);
  const dialect = dialectOf({ options });
  const source = new DataSource({
    ...options,
    entities: Object.values(entities),
    migrations: migrationClasses(),
    migrationsTableName: MIGRATIONS_TABLE,
    // TypeORM would log a failed query with its parameters, which may be a customer's words.
    logger: 'debug',
  });
  try {
    if (options.type === 'better-sqlite3') await createPrivately(options.database);
    await source.initialize();
    await (dialect === 'mysql' ? checkEscaping(source) : prepareSqlite(source));
    await migrate(source);
    if (dialect === 'mysql') return { source, dialect };
    return { source, dialect, wire: sqliteWire(source), log: await SqliteLog.takeOver(source) };
  } catch (cause) {
    if (source.isInitialized) await source.destroy();
    throw new Error(`Cannot open the database (DATABASE_URL): ${reasonOf(cause)}`, { cause });
  }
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

async function prepareSqlite(source: DataSource): Promise<void> {
  await source.query(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  await whenUnlocked(async () => {
    // A newer version's file is refused before a pragma can change it.
    await isBehind(source.createQueryRunner());
    for (const pragma of PRAGMAS) await source.query(`PRAGMA ${pragma}`);
  }, OPENING_MS);
}

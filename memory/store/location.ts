import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { DataSourceOptions } from 'typeorm';
import { tlsOf } from './mysql-tls.js';

/** A URL, or a host's own DataSource, of which only the address and credentials are used. */
export type DatabaseLocation = string | { readonly options: DataSourceOptions };

type MysqlOptions = Extract<DataSourceOptions, { type: 'mysql' | 'mariadb' }>;

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
/** Of a host's `extra`, what it takes to sign in. The rest could change how our rows are read. */
const SIGN_IN_EXTRAS = ['allowPublicKeyRetrieval', 'serverPublicKey', 'authPlugins', 'ssl', 'socketPath'];

export function sqlitePath(url: string): string | undefined {
  return /^sqlite:(?:\/\/)?(.+)$/.exec(url)?.[1];
}

export function driverOptions(location: DatabaseLocation): DataSourceOptions {
  const options = typeof location === 'string' ? optionsOf(location) : location.options;
  if (options.type === 'better-sqlite3') {
    return { type: options.type, database: options.database };
  }
  if (options.type === 'mysql' || options.type === 'mariadb') return mysqlOptions(options);
  throw new Error(`Continuum stores its data in better-sqlite3 or MySQL, and this dataSource is ${options.type}.`);
}

/** A new SQLite file will hold addresses and allergies, so only its owner may read it. Its log gets the same mode. */
export async function createPrivately(path: string): Promise<void> {
  if (path === ':memory:') return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, '', { flag: 'wx', mode: 0o600 }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EEXIST') throw error;
  });
}

function optionsOf(url: string): DataSourceOptions {
  if (url.startsWith('mysql://')) return { type: 'mysql', url };
  const path = sqlitePath(url);
  if (!path) throw new Error('DATABASE_URL must be mysql://USER:PASSWORD@HOST/DATABASE or sqlite:PATH.');
  return { type: 'better-sqlite3', database: path };
}

function mysqlOptions(options: MysqlOptions): DataSourceOptions {
  const { type, url, host = 'localhost', port, username, password, database, socketPath } = options;
  // TypeORM ignores a URL's query.
  const query = new URLSearchParams(/\?([^@]*)$/.exec(url ?? '')?.[1]);
  const ssl = options.ssl ?? tlsOf(query);
  const signIn = Object.entries(options.extra ?? {}).filter(([name]) => SIGN_IN_EXTRAS.includes(name));
  return {
    ...{ type, url, host, port, username, password, database, socketPath, ssl },
    charset: 'utf8mb4_bin',
    bigNumberStrings: false,
    trace: false,
    // For the Pipeline. Values never reach a statement except through the driver's escaping.
    multipleStatements: true,
    extra: {
      // Without TLS a password is sent under the server's key, which only on this machine nobody can swap.
      allowPublicKeyRetrieval:
        query.get('allowPublicKeyRetrieval') === 'true' || LOOPBACK.test(url ? (URL.parse(url)?.hostname ?? '') : host),
      ...Object.fromEntries(signIn),
      decimalNumbers: true,
    },
  };
}

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { DataSource } from 'typeorm';
import { decodePage } from '../../bot/operations/backup-format.js';
import { driverOptions } from '../../memory/store/location.js';
import { migrate, migrationClasses, MIGRATIONS_TABLE } from '../../memory/store/migrate.js';
import { loadPages } from '../../memory/store/old-backup.js';
import type { StoredPage } from '../../memory/store/tables.js';

export const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/format-1/${name}`, import.meta.url));

export function formatOnePages(backup = 'backup.jsonl.gz') {
  const lines = gunzipSync(readFileSync(fixture(backup)))
    .toString()
    .trimEnd()
    .split('\n');
  return lines.slice(1, -1).map((line) => decodePage(JSON.parse(line)));
}

export function lastNumber(pages: StoredPage[]) {
  return pages.find(({ table }) => table === 'counter')!.rows.find(({ id }) => id === 'number')!.value as number;
}

/** A connection that knows only the first `steps` migrations, and runs none by itself. */
export function sourceAt(url: string, steps: number) {
  const options = {
    migrations: migrationClasses(steps),
    migrationsTableName: MIGRATIONS_TABLE,
    logger: 'debug' as const,
  };
  return new DataSource({ ...driverOptions(url), ...options }).initialize();
}

/** Makes the database as 0.1.0 would have left it. */
export async function writeFormatOne(url: string, pages = formatOnePages()) {
  const source = await sourceAt(url, 1);
  await migrate(source);
  await loadPages(source, pages).finally(() => source.destroy());
}

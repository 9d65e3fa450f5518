import { createReadStream, existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MIGRATION_NAMES } from '../../memory/store/migrate.js';
import { writeSnapshot } from '../../memory/store/snapshot.js';
import type { Store } from '../../memory/store/store.js';
import type { StoredPage } from '../../memory/store/tables.js';
import { bodySchema, decodePage, headerSchema } from './backup-format.js';

/** Reads the whole file, so that a bad one is refused before any database is made for it. */
export async function checkBackup(file: string): Promise<void> {
  await stepsTaken(file);
  for await (const page of pagesIn(file)) void page;
}

/** Fills an empty database in one transaction. Gives the number of rows. */
export async function restore(store: Store, file: string): Promise<number> {
  return writeSnapshot(store, pagesIn(file), await stepsTaken(file));
}

/** How many migration steps the backup's rows have been through. */
async function stepsTaken(file: string): Promise<number> {
  for await (const line of linesIn(file)) {
    const migrations = headerSchema.safeParse(line).data?.migrations;
    if (!migrations) break;
    if (migrations.every((name) => MIGRATION_NAMES.includes(name))) return migrations.length;
    throw new Error(`${file} was written by a newer version of Continuum. Upgrade Continuum.`);
  }
  throw damaged(file);
}

/** gzip's checksum catches damage, and the count a file that stops early. */
async function* pagesIn(file: string): AsyncGenerator<StoredPage> {
  let [lines, rows, complete] = [0, 0, false];
  for await (const text of linesIn(file)) {
    if (lines++ === 0) continue;
    const line = bodySchema.safeParse(text).data;
    if (!line) throw damaged(file);
    complete = 'total' in line && line.total === rows;
    if ('total' in line) continue;
    rows += line.rows.length;
    yield decodePage(line);
  }
  if (!complete) throw damaged(file);
}

async function* linesIn(file: string): AsyncGenerator<unknown> {
  if (!existsSync(file)) throw new Error(`There is no file at ${file}.`);
  const input = pipeline(createReadStream(file), createGunzip(), () => undefined);
  const lines = createInterface({ input });
  try {
    for await (const text of lines) yield JSON.parse(text);
  } catch {
    // The parser's own message would quote the file, and so a customer.
    throw damaged(file);
  } finally {
    lines.close();
    input.destroy();
  }
}

function damaged(file: string): Error {
  return new Error(`${file} is unreadable, damaged or not a Continuum backup. Nothing was restored.`);
}

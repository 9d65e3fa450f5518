import { createReadStream, existsSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { MIGRATION_NAMES } from '../../memory/store/connection.js';
import { TABLE_NAMES, TABLE_PREFIX } from '../../memory/store/entities.js';
import type { Store } from '../../memory/store/store.js';
import { bodySchema, convertBytes, headerSchema, type Page } from './backup-format.js';

class NewerBackup extends Error {}

/** Reads the whole file, so that a bad one is refused before any database is made for it. */
export async function checkBackup(file: string): Promise<void> {
  for await (const page of pagesIn(file)) void page;
}

/** Fills an empty database in one transaction. Gives the number of rows. */
export function restore({ database }: Store, file: string): Promise<number> {
  return database.atLength('writing', async (sql) => {
    for (const table of TABLE_NAMES) {
      if ((await sql.query(`SELECT 1 FROM ${TABLE_PREFIX}${table} LIMIT 1`)).length === 0) continue;
      throw new Error(
        'The database (DATABASE_URL) is not empty, so nothing was restored. Name a new one, on which no bot has run.',
      );
    }
    let total = 0;
    for await (const { table, rows } of pagesIn(file)) {
      await sql.insertRaw(
        table,
        convertBytes(table, rows, (text) => Buffer.from(String(text), 'base64')),
      );
      total += rows.length;
    }
    return total;
  });
}

/** gzip's checksum catches damage, and the count a file that stops early. */
async function* pagesIn(file: string): AsyncGenerator<Page> {
  if (!existsSync(file)) throw new Error(`There is no file at ${file}.`);
  const input = pipeline(createReadStream(file), createGunzip(), () => undefined);
  let [started, rows, complete] = [false, 0, false];
  try {
    for await (const text of createInterface({ input })) {
      if (!started) {
        const { migrations } = headerSchema.parse(JSON.parse(text));
        if (migrations.some((name) => !MIGRATION_NAMES.includes(name))) throw new NewerBackup();
        started = true;
        continue;
      }
      const line = bodySchema.parse(JSON.parse(text));
      complete = 'total' in line && line.total === rows;
      if ('total' in line) continue;
      rows += line.rows.length;
      yield line;
    }
  } catch (cause) {
    // The parser's own message would quote the file, and so a customer.
    complete = false;
    if (cause instanceof NewerBackup)
      throw new Error(`${file} was written by a newer version of Continuum. Upgrade Continuum.`, { cause });
  } finally {
    input.destroy();
  }
  if (!complete) throw new Error(`${file} is unreadable, damaged or not a Continuum backup. Nothing was restored.`);
}

import { createWriteStream, existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { MIGRATION_NAMES } from '../../memory/store/migrate.js';
import { readSnapshot } from '../../memory/store/snapshot.js';
import type { Store } from '../../memory/store/store.js';
import type { StoredPage } from '../../memory/store/tables.js';
import { encodePage, FORMAT, type Line } from './backup-format.js';

/** Writes every table as it was at one moment. The file appears whole or not at all. Gives the number of rows. */
export async function backUp(store: Store, file: string): Promise<number> {
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name, or delete it first.`);
  const unfinished = `${file}.${process.pid}.part`;
  const tally = { rows: 0 };
  try {
    await readSnapshot(store, (pages) =>
      pipeline(textOf(linesOf(pages, tally)), createGzip(), createWriteStream(unfinished, { mode: 0o600 })),
    );
    const written = await open(unfinished, 'r+');
    await written.sync().finally(() => written.close());
    await rename(unfinished, file);
  } catch (cause) {
    await rm(unfinished, { force: true });
    throw new Error(`Cannot write the backup ${file}: ${(cause as Error).message}`, { cause });
  }
  return tally.rows;
}

async function* textOf(lines: AsyncIterable<Line>): AsyncGenerator<string> {
  for await (const line of lines) yield `${JSON.stringify(line)}\n`;
}

async function* linesOf(pages: AsyncIterable<StoredPage>, tally: { rows: number }): AsyncGenerator<Line> {
  yield { format: FORMAT, migrations: MIGRATION_NAMES };
  for await (const page of pages) {
    tally.rows += page.rows.length;
    yield encodePage(page);
  }
  yield { total: tally.rows };
}

import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { expect } from 'chai';
import { decodePage } from '../../bot/operations/backup-format.js';
import { restore } from '../../bot/operations/restore.js';
import { Store } from '../../memory/store/store.js';
import { verifyProvenance } from '../../memory/store/verify.js';
import { onEachDatabase, startReplica } from '../memory/store/replicas.js';
import { scratchFolder } from '../support/running-bot.js';

const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/format-1/${name}`, import.meta.url));

/** The tables and columns that a later migration rewrites, and whose own tests say how. */
const RESHAPED = [
  'order.paid',
  'order.refunded',
  'order.held',
  'order.draft',
  'order.quote',
  'stock',
  'setting',
  'thread.state',
  'outbox.ticket',
  'counter',
];

/** Every row that format 1 wrote is there, and the shop carries on from them. */
async function expectWhole(url: string) {
  const lines = gunzipSync(readFileSync(fixture('backup.jsonl.gz')))
    .toString()
    .trimEnd()
    .split('\n');
  const pages = lines.slice(1, -1).map((line) => decodePage(JSON.parse(line)));
  expect(pages).to.have.length(20);
  const store = await Store.open(url);
  try {
    for (const { table, rows } of pages) {
      const columns = Object.keys(rows[0]!).filter((column) => !RESHAPED.includes(`${table}.${column}`));
      if (RESHAPED.includes(table)) continue;
      const stored = await store.database.read((sql) => sql.query(`SELECT ${columns.join()} FROM continuum_${table}`));
      const written = rows.map((row) => Object.fromEntries(columns.map((column) => [column, row[column]])));
      expect(stored, table).to.include.deep.members(written);
    }
  } finally {
    await store.close();
  }

  const bot = await startReplica(url);
  try {
    await bot.engine.sweep();
    await bot.engine.idle();
    expect((await bot.rehearsal.standing('mai')).orders).to.have.nested.property('0.total', 80);
    await bot.order('ploy', 'a hot latte');
    expect((await bot.rehearsal.standing('ploy')).orders, 'with an allergy to milk').to.eql([]);
    expect((await bot.say('nok', 'thanks')).replies.map(({ text }) => text)).to.include('It is ready.');
    expect((await verifyProvenance(bot.store)).faults).to.eql([]);
  } finally {
    await bot.rehearsal.close();
  }
}

describe('a database in format 1', () => {
  it('opens whole', async () => {
    const path = join(scratchFolder(), 'shop.db');
    copyFileSync(fixture('shop.db'), path);
    await expectWhole(`sqlite:${path}`);
  });
});

onEachDatabase('a backup in format 1', (site) => {
  it('restores whole', async () => {
    const store = await Store.open(site.url);
    await restore(store, fixture('backup.jsonl.gz')).finally(() => store.close());
    await expectWhole(site.url);
  });
});

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { restore } from '../../bot/operations/restore.js';
import { decodeForm } from '../../memory/form.js';
import { migrate, MIGRATION_NAMES } from '../../memory/store/migrate.js';
import { Store } from '../../memory/store/store.js';
import { verifyProvenance } from '../../memory/store/verify.js';
import { everything, onEachDatabase, startReplica } from '../memory/store/replicas.js';
import { scratchFolder } from '../support/running-bot.js';
import { fixture, formatOnePages, lastNumber, sourceAt, writeFormatOne } from './format-one.js';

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
  const pages = formatOnePages();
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
    expect(await bot.store.drawNumber()).to.be.above(lastNumber(pages));
    expect((await verifyProvenance(bot.store)).faults).to.eql([]);
  } finally {
    await bot.rehearsal.close();
  }
}

describe('the SQLite file that 0.1.0 wrote', () => {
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

onEachDatabase('a database in format 1', (site) => {
  it('opens whole for replicas that start together', async () => {
    await writeFormatOne(site.url);
    const stores = await Promise.all([1, 2, 3].map(() => Store.open(site.url)));
    const numbers = await Promise.all(stores.map((store) => store.drawNumber().finally(() => store.close())));
    expect(numbers.map((number) => number - lastNumber(formatOnePages()))).to.have.members([1, 2, 3]);
    await expectWhole(site.url);
  });

  it('opens whole after an upgrade that died in each of its steps, once the work was done and before it was noted', async () => {
    await writeFormatOne(site.url);
    const died = new Set<string>();
    const source = await sourceAt(site.url, MIGRATION_NAMES.length);
    for (const step of source.migrations) {
      const { up, name = '' } = step;
      step.up = async (runner) => {
        await up(runner);
        if (died.size < died.add(name).size) throw new Error('Killed.');
      };
    }
    const upgrade = (): Promise<void> =>
      migrate(source).catch((error) => (error.message === 'Killed.' ? upgrade() : Promise.reject(error)));
    await upgrade().finally(() => source.destroy());
    expect([...died]).to.eql(MIGRATION_NAMES.slice(1));
    await expectWhole(site.url);
  });

  it('keeps the free replies that were waiting', async () => {
    await writeFormatOne(site.url);
    const ticket = { token: 'abc', receivedAt: 1 };
    const form = { kind: 'decision', by: { role: 'owner', ticket }, decision: { type: 'reply', text: '"ticket": ตั๋ว' } };
    const source = await sourceAt(site.url, 1);
    await source.query('UPDATE continuum_outbox SET ticket = ?', [JSON.stringify(ticket)]);
    await source.query("UPDATE continuum_parcel SET form = ? WHERE id = 'waiting'", [
      Buffer.from(JSON.stringify(form)),
    ]);
    await source.destroy();

    const store = await Store.open(site.url);
    const { outbox, parcel } = await everything(store).finally(() => store.close());
    expect(outbox[0]!.freeReply).to.eql(ticket);
    const waiting = parcel.find(({ id }) => id === 'waiting')!;
    expect(decodeForm(waiting.form!)).to.eql({ ...form, by: { role: 'owner', freeReply: ticket } });
  });
});

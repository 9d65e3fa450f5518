import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect } from 'chai';
import { backUp } from '../../bot/operations/backup.js';
import { restore } from '../../bot/operations/restore.js';
import { Store } from '../../memory/store/store.js';
import { verifyProvenance } from '../../memory/store/verify.js';
import { everything, onEachDatabase, startReplica } from '../memory/store/replicas.js';
import { stockEveryTable } from '../memory/store/stocked.js';
import { scratchFolder } from '../support/running-bot.js';
import { continuum } from './command.js';

const scratchFile = (name = 'backup.jsonl.gz') => join(scratchFolder(), name);

async function opened<Output>(url: string, work: (store: Store) => Promise<Output>) {
  const store = await Store.open(url);
  return work(store).finally(() => store.close());
}

/** A SQLite shop with a row in every table, which has stopped. */
async function sqliteShop() {
  const url = `sqlite:${scratchFile('shop.db')}`;
  const bot = await startReplica(url);
  await stockEveryTable(bot);
  await bot.rehearsal.close();
  return url;
}

onEachDatabase('backup and restore', (site) => {
  it('move a SQLite shop here, row for row, and it carries on where it stopped', async () => {
    const [source, file] = [await sqliteShop(), scratchFile()];
    expect(await continuum(source, 'backup', file)).to.include({ code: 0 });
    expect(statSync(file).mode & 0o077).to.equal(0);
    expect(await continuum(site.url, 'restore', file)).to.include({ code: 0 });
    const before = await opened(source, everything);
    for (const [table, rows] of Object.entries(before)) expect(rows, table).not.to.be.empty;
    expect(await opened(site.url, everything)).to.eql(before);

    const bot = await site.start();
    await bot.engine.sweep();
    await bot.engine.idle();
    expect((await bot.rehearsal.standing('mai')).orders).to.have.length(1);
    expect((await verifyProvenance(bot.store)).faults).to.eql([]);
  });

  it('take one moment of a bot that is running', async () => {
    const [bot, file] = [await site.start(), scratchFile()];
    let backingUp = true;
    const customers = ['a', 'b', 'c', 'd'].map(async (name) => {
      for (let visit = 0; backingUp; visit++) await bot.order(name + visit, 'a bagel');
    });
    await bot.order('first', 'a bagel');
    const { code } = await continuum(site.url, 'backup', file);
    backingUp = false;
    await Promise.all(customers);
    expect(code).to.equal(0);

    await opened(`sqlite:${scratchFile('copy.db')}`, async (copy) => {
      await restore(copy, file);
      expect((await verifyProvenance(copy)).faults).to.eql([]);
      const { order, record } = await everything(copy);
      const placed = record.filter(({ detail }) => detail.actions?.some(({ did }) => did === 'placed'));
      expect(order).to.have.length(placed.length).and.not.be.empty;
    });
  });

  it('refuse a database that is not empty, and a file that exists', async () => {
    const [bot, file] = [await site.start(), scratchFile()];
    await backUp(bot.store, file);
    const before = await everything(bot.store);
    expect(await restore(bot.store, file).catch(String)).to.contain('not empty');
    expect(await backUp(bot.store, file).catch(String)).to.contain('already exists');
    expect(await everything(bot.store)).to.eql(before);
    expect(readdirSync(dirname(file))).to.have.length(1);
  });

  it('refuse a damaged or newer file, and leave nothing half done', async () => {
    const file = scratchFile();
    await opened(await sqliteShop(), (store) => backUp(store, file));
    const good = readFileSync(file);
    const lines = gunzipSync(good).toString().trimEnd().split('\n');
    const rewritten = (changed: string[]) => gzipSync(changed.join('\n'));
    const bad: [Buffer, RegExp][] = [
      [good.subarray(0, -4), /damaged/],
      [good.subarray(0, good.length / 2), /damaged/],
      [Buffer.from(good.map((byte, at) => (at === good.length - 6 ? ~byte : byte))), /damaged/],
      [rewritten(lines.slice(0, -1)), /damaged/],
      [rewritten(lines.toSpliced(3, 1)), /damaged/],
      [Buffer.from('name,price'), /not a Continuum backup/],
      [Buffer.alloc(0), /not a Continuum backup/],
      [rewritten(lines.with(0, lines[0]!.replace('"]', '","Later1900000000000"]'))), /newer version/],
    ];
    await opened(site.url, async (store) => {
      for (const [bytes, refusal] of bad) {
        writeFileSync(file, bytes);
        expect(await restore(store, file).catch(String)).to.match(refusal);
        expect(Object.values(await everything(store)).flat()).to.eql([]);
      }
    });
  });
});

describe('`continuum restore`', () => {
  it('makes no database for a file that is missing', async () => {
    const path = scratchFile('new.db');
    const { code, stderr } = await continuum(`sqlite:${path}`, 'restore', 'nowhere.gz');
    expect([code, stderr, existsSync(path)]).to.eql([1, 'There is no file at nowhere.gz.\n', false]);
  });
});

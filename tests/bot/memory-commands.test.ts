import { join } from 'node:path';
import { expect } from 'chai';
import { continuum } from '../memory/tiers/continuum.js';
import { regulars } from '../memory/tiers/regulars.js';
import { teaHouse, teaHouseFolder, teaHouses } from '../memory/tiers/tea-house.js';
import { emptyFolder } from '../shop/folders.js';
import { DATABASES } from '../support/databases.js';

const folder = teaHouseFolder();

describe('continuum memory', () => {
  const drops: (() => Promise<void>)[] = [];
  const open = teaHouses();
  after(() => Promise.all(drops.map((drop) => drop())));

  async function start({ create } = DATABASES[0]!) {
    const { url, drop } = await create();
    drops.push(drop);
    const run = async (...args: string[]) => (await continuum(url, 'memory', ...args, '--shop', folder)).stdout;
    return { shop: await open({ database: url }), run };
  }

  for (const database of DATABASES) {
    it(`reports how sure memory was against what the customer then did, from ${database.name}`, async () => {
      const { shop, run } = await start(database);
      expect(await run('report')).to.include('put to the test yet');
      await shop.say('mali', 'I always have my drinks hot');
      await shop.orderTimes(3, 'mali', '1 latte');
      await shop.order('mali', '1 latte', 'make it iced');
      const report = JSON.parse(await run('report', '--json'));
      expect(report).to.deep.include({ trials: 4, defaults: { supplied: 4, undone: 1 }, questionsSaved: 3 });
      const right = report.bands.reduce(
        (sum: number, band: Record<string, number>) => sum + band.trials! * band.observed!,
        0,
      );
      expect(right, 'silence counts for less than a choice').to.be.within(2.5, 2.999);
      expect(await run('report'))
        .to.include('Questions saved: 3')
        .and.include('much of this is chance');
    });
  }

  it('says when there is too little data to tune on', async () => {
    const { run } = await start();
    expect(await run('tune'))
      .to.include('Too little data')
      .and.not.include('memory:');
    expect(JSON.parse(await run('tune', '--json'))).to.include({ trials: 0, proposed: null });
  });

  it('comes near the half-life at which customers change, in a block that shop.yaml accepts', async () => {
    const { shop, run } = await start();
    const memories = await regulars(await teaHouse(), { absences: 0.3, kinds: { steady: 1 }, keeps: [0.99, 0.99] });
    await shop.rehearsal.engine.store.database.write((sql) => sql.insert('memory', memories));
    const { memory } = await teaHouse({ 'shop.yaml': `name: Tuned\n${await run('tune')}` });
    // Four in ten come back with another habit after some 160 days.
    expect(memory.halfLifeDays).to.be.within(60, 120);
    expect(JSON.parse(await run('tune', '--json')).proposed).to.include({
      half_life_days: memory.halfLifeDays,
      fill_at: memory.fillAt,
    });
  });

  it('makes no database where there is none', async () => {
    const url = `sqlite:${join(emptyFolder(), 'none.db')}`;
    expect((await continuum(url, 'memory', 'report', '--shop', folder)).failure).to.include('There is no database');
    expect((await continuum(url, 'memory', 'report')).failure).to.include('--shop');
  });
});

import { join } from 'node:path';
import { expect } from 'chai';
import { Dice } from '../../bench/memory/customers.js';
import { decayed } from '../../memory/tiers/belief.js';
import { continuum } from '../memory/tiers/continuum.js';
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
      expect(report).to.deep.include({ trials: 4, defaults: { supplied: 4, undone: 1 } });
      const right = report.bands.reduce(
        (sum: number, band: Record<string, number>) => sum + band.trials! * band.observed!,
        0,
      );
      expect(right).to.be.closeTo(3, 1e-9);
      expect(await run('report'))
        .to.include('80%-90%')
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
    await shop.say('mali', 'I always have my drinks hot');
    const [first] = await shop.rows('evidence');
    const dice = new Dice(3);
    const outcomes = Array.from({ length: 4000 }, (_, n) => {
      const [confidence, idleDays] = [0.7 + 0.2 * dice.next(), 150 * dice.next()];
      const right = dice.chance(decayed(confidence, idleDays, 60));
      const kind = right ? 'accepted' : 'contradicted';
      return { ...first!, id: `e${n}`, kind, weight: right ? 0.8 : -1, confidence, idleDays } as const;
    });
    await shop.rehearsal.engine.store.database.write((sql) => sql.insert('evidence', outcomes));
    const { memory } = await teaHouse({ 'shop.yaml': `name: Tuned\n${await run('tune')}` });
    expect(memory.halfLifeDays).to.be.within(45, 90);
    expect(memory.useAt).to.be.within(0.7, 0.78).and.at.least(memory.reviewBelow);
    expect(JSON.parse(await run('tune', '--json')).proposed).to.include({
      half_life_days: memory.halfLifeDays,
      use_at: memory.useAt,
    });
  });

  it('makes no database where there is none', async () => {
    const url = `sqlite:${join(emptyFolder(), 'none.db')}`;
    expect((await continuum(url, 'memory', 'report', '--shop', folder)).failure).to.include('There is no database');
    expect((await continuum(url, 'memory', 'report')).failure).to.include('--shop');
  });
});

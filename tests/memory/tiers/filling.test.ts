import { expect } from 'chai';
import { BASELINES, Tally } from '../../../bench/memory/baselines.js';
import { visitsOf } from '../../../bench/memory/customers.js';
import { PRACTICE } from '../../../bench/memory/populations.js';
import { Simulation } from '../../../bench/memory/simulation.js';
import { calibrationOf } from '../../../memory/tiers/calibration.js';
import { FILES, OWNER, teaHouse, teaHouses } from './tea-house.js';

describe('filling a gap', () => {
  const open = teaHouses();

  it('costs less than every simple rule, from chances that are true', async () => {
    const visits = visitsOf(PRACTICE['three temperatures']!, 200, 9);
    const { tally, trials } = await new Simulation(await teaHouse()).run(visits);
    for (const [name, serve] of Object.entries(BASELINES)) {
      const simple = new Tally();
      serve(visits, simple);
      expect(tally.cost, name).to.be.below(0.92 * simple.cost);
    }
    expect(calibrationOf(trials).error).to.be.below(0.03);
  });

  it('keeps a hot latte and an iced cocoa as two habits, with nothing for the owner to settle', async () => {
    const shop = await open();
    await shop.orderTimes(3, 'mali', '1 hot latte');
    await shop.order('mali', '1 cocoa', 'make it iced');
    await shop.order('mali', '1 latte');
    await shop.orderTimes(2, 'mali', '1 iced cocoa');
    expect(await shop.filled('mali', '1 latte')).to.include('hot');
    expect(await shop.filled('mali', '1 cocoa')).to.include('iced');
    expect(await shop.statuses('mali')).to.include({ 'option:hot': 'active', 'option:iced': 'active' });
    expect(await shop.ask(OWNER, '/review')).to.include('no doubts');
  });

  it('learns both habits from orders that hold both drinks', async () => {
    const shop = await open();
    await shop.orderTimes(3, 'mali', '1 hot latte and 1 iced cocoa');
    expect(await shop.filled('mali', '1 latte')).to.include('hot');
    expect(await shop.filled('mali', '1 cocoa')).to.include('iced');
  });

  it('holds a word about one item to that item, once the other has a habit of its own', async () => {
    const shop = await open();
    await shop.say('mali', 'I always take my latte iced');
    expect(await shop.filled('mali', '1 cocoa')).to.include('iced');
    await shop.say('noi', 'I always take my latte hot');
    await shop.say('noi', 'I always take my cocoa iced');
    expect(await shop.filled('noi', '1 latte')).to.include('hot');
    expect(await shop.filled('noi', '1 cocoa')).to.include('iced');
    expect(await shop.statuses('noi')).to.deep.equal({ 'option:hot': 'active', 'option:iced': 'active' });
  });

  it('takes ปกติ for "usually", and not for regular sweetness', async () => {
    const shop = await open();
    await shop.say('mali', 'ปกติลาเต้กินร้อน โกโก้กินเย็นตลอดค่ะ');
    expect(await shop.statuses('mali')).to.have.keys('option:hot', 'option:iced');
  });

  it('carries a habit over to an item that they have not had', async () => {
    const shop = await open();
    await shop.orderTimes(3, 'mali', '1 iced latte');
    expect(await shop.filled('mali', '1 cocoa')).to.include('iced');
  });

  it('keeps to a long habit after one exception, and asks somebody who has none', async () => {
    const shop = await open();
    await shop.orderTimes(8, 'mali', '1 hot latte');
    await shop.order('mali', '1 iced latte');
    expect(await shop.filled('mali')).to.include('hot');
    for (const one of ['hot', 'iced', 'blended', 'iced', 'hot', 'blended', 'hot'])
      await shop.order('noi', `1 ${one} latte`);
    expect(await shop.filled('noi')).to.deep.equal(['regular']);
  });

  for (const [free, paid] of [
    ['hot latte', 'blended latte'],
    ['hot latte less sweet', 'hot latte with oat milk'],
  ] as const) {
    it(`needs more orders of "${paid}" than of "${free}", which costs no more`, async () => {
      const shop = await open();
      const ordersNeeded = async (dish: string) => {
        const wanted = (await shop.filled(dish, `1 ${dish}`)).toSorted().join();
        let count = 0;
        for (; count < 5 && (await shop.filled(dish)).toSorted().join() !== wanted; count++)
          await shop.order(dish, `1 ${dish}`);
        return count;
      };
      expect(await ordersNeeded(paid)).to.be.within((await ordersNeeded(free)) + 1, 3);
    });
  }

  it('does not take two wishes, far apart, for a habit', async () => {
    const shop = await open();
    await shop.order('mali', '1 hot latte less sweet');
    await shop.orderTimes(4, 'mali', '1 hot latte');
    await shop.order('mali', '1 hot latte less sweet');
    expect(await shop.filled('mali')).to.include('regular');
  });

  for (const setting of ['fill_at: 0.95', 'use_at: 0.9']) {
    it(`yields to ${setting} in shop.yaml`, async () => {
      const shop = await open({
        shop: await teaHouse({ 'shop.yaml': `${FILES['shop.yaml']}\nmemory: { ${setting} }` }),
      });
      await shop.orderTimes(4, 'mali', '1 hot latte');
      expect(await shop.filled('mali')).to.deep.equal(['regular']);
    });
  }

  it('uses a memory from before choices were kept, and goes on from it', async () => {
    const shop = await open();
    await shop.orderTimes(3, 'mali', '1 iced latte with oat milk');
    await shop.rehearsal.engine.store.database.write((sql) => sql.run('UPDATE continuum_memory SET choices = NULL'));
    expect(await shop.filled('mali')).to.include.members(['iced', 'oat']);
    await shop.order('mali', '1 latte');
    expect(await shop.filled('mali')).to.include.members(['iced', 'oat']);
  });

  it('follows a change of taste that is put into words, in "the usual" too', async () => {
    const shop = await open();
    await shop.orderTimes(5, 'mali', '1 hot latte very sweet');
    await shop.say('mali', 'from now on I always want it less sweet');
    for (const text of ['1 latte', 'the usual'])
      expect(await shop.filled('mali', text)).to.have.members(['hot', 'less-sweet']);
  });
});

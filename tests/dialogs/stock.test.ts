import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { loadShop } from '../../shop/load.js';
import { stockOn } from '../../shop/stock-counts.js';
import { BAKERY, onEachDatabase } from '../memory/store/replicas.js';
import { MINUTE, openCounter } from '../support/counter.js';
import { MENU, rotiShop } from '../support/roti-shop.js';
import { MONDAY, shopFolder } from '../support/running-bot.js';

const DAY = 24 * 60 * MINUTE;

async function openWith(daily: boolean, cell: number) {
  const settings = { languages: ['en', 'th'], daily_stock: daily, mandate: { order: 'auto' } };
  const shopWith = (count: number) => rotiShop(settings, { 'menu.csv': MENU.replace('ไข่,4', `ไข่,${count}`) });
  const counter = await openCounter(settings, { shop: await shopWith(cell) });
  return { ...counter, editCell: async (count: number) => counter.engine.useShop(await shopWith(count)) };
}

describe('stock on hand', () => {
  it('is an edited daily count, less what that day has ordered', async () => {
    const { ann, bob, editCell, wait, stock } = await openWith(true, 20);
    await ann.say('15 mataba for tomorrow at noon', 'yes');
    await editCell(16);
    expect((await bob.say('2 mataba for tomorrow at noon')).answer).to.include('only 1');
    expect(await stock('mataba')).to.equal(16);
    await wait(DAY);
    expect(await stock('mataba')).to.equal(1);
  });

  for (const daily of [true, false]) {
    it(`stays sold out through an edit of the cell, with daily_stock ${daily}`, async () => {
      const { ann, owner, editCell } = await openWith(daily, 4);
      await owner.say('/soldout mataba');
      await editCell(9);
      expect((await ann.say('1 mataba')).answer).to.include('out of Mataba');
    });

    it(`stays at a count of 0 when an order is cancelled, with daily_stock ${daily}`, async () => {
      const { ann, owner, stock } = await openWith(daily, 4);
      await ann.say('3 mataba', 'yes');
      await owner.say('/restock mataba 0', '/cancel 1');
      expect(await stock('mataba')).to.equal(0);
    });
  }

  it('allows for open orders in a count, but not for those that have been handed over', async () => {
    const { ann, bob, owner, stock } = await openWith(false, 9);
    await ann.say('3 mataba', 'yes');
    await bob.say('2 mataba', 'yes');
    expect((await owner.say('/done 2', '/restock mataba 10')).answer).to.include('less 3 for open orders, leaves 7');
    await owner.say('/undo 2');
    expect(await stock('mataba')).to.equal(5);
  });

  it('no longer allows for old orders once they are cleared', async () => {
    const { ann, owner, stock, wait } = await openWith(false, 9);
    await ann.say('3 mataba', 'yes');
    await wait(DAY);
    await owner.say('/restock mataba 10', '/clear');
    expect(await stock('mataba')).to.equal(7);
    await owner.tap('Yes, clear them');
    expect(await stock('mataba')).to.equal(10);
  });

  it('is counted in fractions only of what is sold by weight', async () => {
    const menu = 'id,name,price,allergens,unit\npork,Pork,200,none,kg\nbun,Bun,20,none,';
    const { owner, stock } = await openCounter({}, { shop: await rotiShop({}, { 'menu.csv': menu }) });
    await owner.say('/restock pork 2.5', '/restock bun 2.5');
    expect([await stock('pork'), await stock('bun')]).to.eql([2.5, undefined]);
  });

  it('counts something for the first time, with its open orders', async () => {
    const { ann, owner, stock } = await openWith(false, 4);
    await ann.say('3 roti', 'yes');
    await owner.say('/restock roti 5');
    expect(await stock('roti')).to.equal(2);
    await owner.say('/cancel 1');
    expect(await stock('roti')).to.equal(5);
  });

  it('sells the menu’s count again after a bare /restock', async () => {
    const { ann, owner, stock } = await openWith(false, 4);
    await ann.say('4 mataba', 'yes');
    await owner.say('/restock mataba');
    expect(await stock('mataba')).to.equal(4);
  });

  it('lifts a sold-out mark overnight only where there is a daily count', async () => {
    const { ann, bob, owner, wait } = await openWith(true, 4);
    expect((await owner.say('/soldout satay', '/soldout mataba')).answer).to.include('for today');
    await wait(DAY);
    expect((await ann.say('1 mataba')).answer).to.include('Total 50');
    expect((await bob.say('1 satay')).answer).to.include('out of Satay');
  });

  it('is neither refilled nor stopped from refilling by a clock that jumps ahead and back', async () => {
    const { ann, rehearsal, stock } = await openWith(true, 4);
    await ann.say('3 mataba', 'yes');
    await rehearsal.advanceTo(MONDAY + 30 * DAY);
    await rehearsal.advanceTo(MONDAY + 60 * MINUTE);
    expect(await stock('mataba')).to.equal(1);
    await rehearsal.advanceTo(MONDAY + DAY);
    expect(await stock('mataba')).to.equal(4);
  });
});

onEachDatabase('stock on two replicas', (site) => {
  function bakery(count: number, savedDaysAgo: number, daily = false) {
    const menu = BAKERY['menu.csv'].replace('none,1', `none,${count}`);
    const folder = shopFolder({
      ...BAKERY,
      'menu.csv': menu,
      'shop.yaml': `${BAKERY['shop.yaml']}\ndaily_stock: ${daily}`,
    });
    const savedAt = new Date(Date.now() - savedDaysAgo * DAY);
    utimesSync(join(folder, 'menu.csv'), savedAt, savedAt);
    return loadShop(folder);
  }

  it('is not reset by one that starts with an older file, and follows a newer one', async () => {
    const first = await site.start({ shop: await bakery(5, 1) });
    const left = async () =>
      stockOn((await first.store.shopState()).stockCounts, '2027-01-04').get('item:brownie')?.remaining;
    await first.order('nok', '2 brownies');
    const stale = await bakery(20, 2);
    const second = await site.start({ shop: stale });
    await second.engine.useShop(stale);
    expect(await left()).to.equal(3);
    await site.start({ shop: await bakery(8, 0) });
    expect(await left()).to.equal(6);
  });

  for (const daily of [true, false]) {
    it(`is never oversold by customers who say yes at once, with daily_stock ${daily}`, async () => {
      const shop = await bakery(3, 0, daily);
      const replicas = [await site.start({ shop }), await site.start({ shop })];
      const racers = Array.from({ length: 8 }, (_, index) => ({ from: `c${index}`, bot: replicas[index % 2]! }));
      for (const { from, bot } of racers) await bot.say(from, 'a brownie');
      await Promise.all(racers.map(({ from, bot }) => bot.say(from, 'yes')));
      expect(await replicas[0]!.rows('order')).to.have.length(3);
    });
  }
});

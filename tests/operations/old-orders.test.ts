import { expect } from 'chai';
import { orderJson } from '../../bot/order-json.js';
import { restore } from '../../bot/operations/restore.js';
import { Store } from '../../memory/store/store.js';
import { verifyProvenance } from '../../memory/store/verify.js';
import { loadShop } from '../../shop/load.js';
import { stockOn } from '../../shop/stock-counts.js';
import { leftOf } from '../../shop/stock.js';
import { onEachDatabase } from '../memory/store/replicas.js';
import { MONDAY, shopFolder } from '../support/running-bot.js';
import { fixture, formatOnePages, writeFormatOne } from './format-one.js';

const BACKUP = 'orders.jsonl.gz';
const bakery = (daily: boolean) =>
  loadShop(
    shopFolder({
      'shop.yaml': `name: Test Bakery
languages: [en, th]
timezone: Asia/Bangkok
daily_stock: ${daily}
delivery: { fee: 20 }
mandate: { order: auto, cancel: ask, change: ask, discount: ask, refund: ask }`,
      'menu.csv':
        'id,name,price,allergens,stock\nbagel,Bagel,40,none,\nbrownie,Brownie,50,none,10\nmuffin,Muffin,30,none,5\nscone,Scone,20,none,',
    }),
  );

const ways = {
  database: (url: string) => writeFormatOne(url, formatOnePages(BACKUP)),
  async backup(url: string) {
    const store = await Store.open(url);
    await restore(store, fixture(BACKUP)).finally(() => store.close());
  },
};

onEachDatabase('the orders and stock of format 1', (site) => {
  async function upgraded(write: (url: string) => Promise<void>, daily = true) {
    await write(site.url);
    const bot = await site.start({ shop: await bakery(daily), now: MONDAY + 4 * 60_000 });
    return {
      ...bot,
      told: async (from: string, text: string) =>
        (await bot.say(from, text)).replies.map((reply) => reply.text).join('\n'),
      left: async (item: string, day: string) =>
        leftOf(stockOn((await bot.store.shopState()).stockCounts, day), `item:${item}`),
    };
  }

  for (const [name, write] of Object.entries(ways)) {
    it(`keep their money, and carry on, from a ${name}`, async () => {
      const { rows, told, left, store, rehearsal } = await upgraded(write);
      const orders = (await rows('order', 'ORDER BY number')).map(orderJson);
      expect(
        orders.map(({ number, status, paid, total, received, owed }) => [number, status, paid, total, received, owed]),
      ).to.eql([
        [1, 'ready', true, 40, 40, 0],
        [2, 'placed', true, 40, 40, 0],
        [3, 'ready', false, 40, 0, 40],
        [4, 'cancelled', false, 40, 0, 0],
        [5, 'placed', false, 40, 0, 0],
        [7, 'placed', false, 120, 80, 40],
        [9, 'placed', false, 105, 0, 105],
        [12, 'placed', false, 200, 0, 200],
      ]);

      // Of the five that were three days old and hidden, only those that are unmade or unpaid come back.
      const listed = async () =>
        [...(await told('owner', '/orders')).matchAll(/^#(\d+)/gm)].map(([, number]) => Number(number));
      expect(await listed()).to.have.members([2, 3, 7, 9, 11, 12]);
      await told('owner', '/clear');
      const { value } = rehearsal.button('owner', 'Yes, clear them')!;
      await rehearsal.send('owner', { kind: 'tap', value }, { eventId: 'clear' });
      expect(await listed()).to.have.members([7, 9, 11, 12]);

      const byDay = (item: string) => Promise.all([left(item, '2027-01-04'), left(item, '2027-01-05')]);
      expect(await Promise.all(['brownie', 'muffin', 'scone'].map(byDay))).to.eql([
        [8, 6],
        [0, 5],
        [0, 0],
      ]);
      expect(await told('owner', '/approve 11')).to.include('New total: 155 baht');
      expect(await told('drafting', 'yes')).to.include('is placed: 110 baht');
      await told('owner', '/cancel 9');
      await told('owner', '/cancel 12');
      expect(await byDay('brownie')).to.eql([10, 10]);
      expect((await verifyProvenance(store)).faults).to.eql([]);
    });
  }

  it('keep what was left, where stock is not daily', async () => {
    const { told, left } = await upgraded(ways.database, false);
    expect([await left('brownie', '2027-01-05'), await left('muffin', '2027-01-05')]).to.eql([8, 0]);
    await told('owner', '/cancel 9');
    expect(await left('brownie', '2027-01-05')).to.equal(10);
  });
});

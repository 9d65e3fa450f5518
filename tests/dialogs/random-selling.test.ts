import { expect } from 'chai';
import fc from 'fast-check';
import { orderJson } from '../../bot/order-json.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { verifyProvenance } from '../../memory/store/verify.js';
import { localTime } from '../../shop/calendar.js';
import { capacityKey } from '../../shop/capacity.js';
import { adjustedBy, isAccepted, sumOf } from '../../shop/order/index.js';
import { stockOn } from '../../shop/stock-counts.js';
import { onEachDatabase, type Replica } from '../memory/store/replicas.js';
import { HOUR, sellerShop } from '../support/sellers.js';

const pick = fc.constantFrom;
const DAYS = { Friday: '2027-01-08', Saturday: '2027-01-09' };
const CAPACITY = 3;
const CUSTOMERS = ['ann', 'bob', 'cat', 'dan'];
const day = pick(...Object.keys(DAYS));
const replica = fc.nat(1);

const order = fc
  .tuple(pick('1 apple pie and', '2 pecan pies and', ''), fc.integer({ min: 1, max: 7 }), day, pick('11am', '5pm'))
  .map(([pies, scones, when, time]) => `${pies} ${scones} scones on ${when} at ${time}`.trim());
const change = fc.oneof(
  pick('add 2 scones to my order', 'add 1 apple pie to my order', 'cancel my order', 'I’ll pay cash'),
  day.map((when) => `change my order to ${when} at 11am`),
);
const steps = fc.oneof(
  // Two customers say yes at the same moment, each to a replica of their own.
  {
    weight: 4,
    arbitrary: fc.record({
      pair: fc.shuffledSubarray(CUSTOMERS, { minLength: 2, maxLength: 2 }),
      says: fc.tuple(order, fc.oneof(order, change)),
    }),
  },
  {
    weight: 6,
    arbitrary: fc.record({
      replica,
      target: fc.nat(20),
      command: pick(
        '/paid # 60',
        '/paid # 60',
        '/paid #',
        '/undo #',
        '/cancel #',
        '/adjust # -25',
        '/edit # add 1 scone',
        '/edit # add 1 pecan pie',
      ),
    }),
  },
  {
    weight: 1,
    arbitrary: fc.record({ replica, target: fc.nat(20), command: order.map((words) => `/order ${words}`) }),
  },
  { weight: 1, arbitrary: fc.record({ replica, target: fc.nat(20), refund: pick('', '30') }) },
  { weight: 1, arbitrary: fc.record({ hours: pick(1, 7) }) },
);

const countIn = ({ quote }: OrderRow, ...items: string[]) =>
  quote.lines.reduce((sum, { item, quantity }) => sum + (items.includes(item) ? quantity : 0), 0);
const piesOn = (orders: OrderRow[], date: string) =>
  orders
    .filter((one) => isAccepted(one) && localTime('Asia/Bangkok', one.dueAt).date === date)
    .reduce((sum, one) => sum + countIn(one, 'apple', 'pecan'), 0);

onEachDatabase('the rules of sale on random days, on two replicas', (site) => {
  it('never overfill a day, give the best price after every change, and account for every deposit', async function () {
    this.timeout(180_000);
    const shop = await sellerShop('bakery');
    const replicas = [
      await site.start({ shop, messagesPerMinute: 1000 }),
      await site.start({ shop, messagesPerMinute: 1000 }),
    ] as const;
    const [first, second] = replicas;
    const books = () => first.store.read((db) => db.orders.after(0, 1000));
    const pass = async (ms: number) => {
      const then = first.rehearsal.now + ms;
      for (const one of replicas) await one.rehearsal.advanceTo(then);
    };
    const seen = new Set<string>();
    const say = async (one: Replica, from: string, text: string) => {
      const said = (await one.say(from, text)).replies.map((reply) => reply.text).join('\n');
      expect(said).to.not.match(/went wrong|couldn’t process/);
      if (/fully booked|more of our/.test(said)) seen.add('full');
    };

    for (const step of fc.sample(steps, { seed: Number(process.env.RANDOM_SEED ?? 15), numRuns: 70 })) {
      await pass(20_000);
      const before = await books();
      if ('pair' in step) {
        for (const [at, who] of step.pair.entries()) await say(replicas[at]!, who, step.says[at]!);
        await pass(5000);
        await Promise.all(step.pair.map((who, at) => say(replicas[at]!, who, 'yes')));
        for (const who of step.pair) if ((await first.rehearsal.standing(who)).draft) await say(second, who, 'cancel');
      } else if ('command' in step) {
        await say(
          replicas[step.replica]!,
          'owner',
          step.command.replace('#', String(before[step.target % before.length]?.number ?? 1)),
        );
      } else if ('refund' in step) {
        await say(replicas[step.replica]!, CUSTOMERS[step.target % CUSTOMERS.length]!, 'I want a refund');
      } else await pass(step.hours * HOUR);
      for (const { number, matter } of await first.store.read((db) => db.requests.open())) {
        await say(
          second,
          'owner',
          `/approve ${number} ${matter.kind === 'refund' && 'refund' in step ? step.refund : ''}`,
        );
        await say(first, 'owner', `/reject ${number}`);
      }

      const orders = await books();
      for (const one of orders) {
        const { status, total, received, owed } = orderJson(one);
        const amends = sumOf(one.ledger.filter(({ kind }) => kind === 'refund')) / 100;
        expect(total * 100).to.equal(sumOf(one.quote.lines) + sumOf(one.quote.adjustments));
        expect(0 - adjustedBy(one.quote, 'promotion')).to.equal(Math.floor(countIn(one, 'scone') / 3) * 1000);
        if (received > 0 || amends === 0) expect(received + owed).to.equal(status === 'cancelled' ? 0 : total - amends);
        const wasChanged = one.quote.deposit !== before.find(({ number }) => number === one.number)?.quote.deposit;
        if (wasChanged) expect(one.quote.deposit).to.equal(total >= 300 ? Math.round(total * 40) : undefined);
        for (const { kind } of [...one.ledger, ...one.quote.adjustments]) seen.add(kind);
        if (one.quote.deposit && one.ledger.some(({ kind }) => kind !== 'payment')) seen.add('deposit paid back');
      }
      for (const { store } of replicas) {
        const { stockCounts } = await store.shopState();
        for (const date of Object.values(DAYS)) {
          expect(piesOn(orders, date), `pies on ${date}`).to.be.at.most(CAPACITY);
          expect(stockOn(stockCounts, date).get(capacityKey('Pies'))?.remaining).to.equal(
            CAPACITY - piesOn(orders, date),
          );
        }
      }
    }
    expect((await verifyProvenance(first.store)).faults).to.eql([]);
    if (!process.env.RANDOM_SEED)
      expect([...seen]).to.include.members(['full', 'promotion', 'payment', 'deposit paid back']);
  });
});

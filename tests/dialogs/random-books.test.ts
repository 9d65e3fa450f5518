import { expect } from 'chai';
import fc from 'fast-check';
import { orderJson } from '../../bot/order-json.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { verifyProvenance } from '../../memory/store/verify.js';
import { localTime } from '../../shop/calendar.js';
import { sumOf } from '../../shop/order/index.js';
import { stockOn } from '../../shop/stock-counts.js';
import { MINUTE, openCounter } from '../support/counter.js';
import { MENU, rotiShop } from '../support/roti-shop.js';

const pick = fc.constantFrom;
const few = fc.integer({ min: 1, max: 4 });
const who = pick('ann', 'bob', 'cat');
/** Which of the orders so far. */
const target = fc.nat(20);

const steps = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      who,
      says: fc
        .tuple(few, pick('mataba', 'mataba', 'roti', 'mataba tomorrow at noon', 'mataba deliver to 10 Silom Road'))
        .map((words) => words.join(' ')),
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      who,
      says: fc.oneof(
        few.map((many) => `make it ${many} mataba`),
        pick('add a roti', 'cancel my order'),
      ),
    }),
  },
  {
    weight: 4,
    arbitrary: fc.record({
      who,
      asks: pick('I want a refund', 'can I have a discount?'),
      amount: pick('', '10', '30'),
    }),
  },
  {
    weight: 8,
    arbitrary: fc.record({
      target,
      command: pick(
        '/paid #',
        '/paid # 20',
        '/paid # 20 cash',
        '/ready #',
        '/done #',
        '/undo #',
        '/adjust # +15 box',
        '/adjust # -25',
        '/cancel #',
      ),
    }),
  },
  { weight: 2, arbitrary: fc.record({ count: fc.nat(12), byCell: fc.boolean() }) },
  { weight: 1, arbitrary: fc.record({ minutes: pick(15, 24 * 60) }) },
);

const matabaIn = (orders: OrderRow[]) =>
  orders
    .flatMap(({ quote }) => quote.lines)
    .reduce((sum, { item, quantity }) => sum + (item === 'mataba' ? quantity : 0), 0);
const dayOf = (at: number) => localTime('Asia/Bangkok', at).date;

describe('the books on random days', () => {
  it('P12: add up, never oversell, and list every order that is unfinished', async function () {
    this.timeout(120_000);
    const seen = new Set<string>();
    await fc.assert(
      fc.asyncProperty(fc.boolean(), fc.array(steps, { minLength: 25, maxLength: 35 }), async (daily, day) => {
        const settings = {
          languages: ['en'],
          hours: undefined,
          daily_stock: daily,
          mandate: { order: 'auto', cancel: 'auto', change: 'auto' },
        };
        const shopWith = (cell: number) => rotiShop(settings, { 'menu.csv': MENU.replace('ไข่,4', `ไข่,${cell}`) });
        const { person, owner, wait, engine, rehearsal } = await openCounter(settings, { shop: await shopWith(8) });
        const books = () => engine.store.read((db) => db.orders.after(0, 1000));
        // The test's own account: the last count, the orders whose goods had gone by then, and the money that was told of.
        let [cell, counted, gone] = [8, 8, new Set<number>()];
        let till = 0;
        const hear = ({ toOwner }: { toOwner: string }) => {
          till += Number(/(?:marked paid:|Recorded) ([\d.]+) baht/.exec(toOwner)?.[1] ?? 0);
          till -= Number(/pay back ([\d.]+) baht/.exec(toOwner)?.[1] ?? 0);
          expect(toOwner).to.not.include('couldn’t process');
        };
        const hasGone = ({ status, marks, dueAt }: OrderRow, at: number) =>
          status === 'done' ||
          marks.some((mark) => mark.move === 'ready' && Math.max(mark.at, dueAt) + 12 * 60 * MINUTE <= at);
        const soldFor = (orders: OrderRow[], date: string) =>
          matabaIn(
            orders.filter(
              ({ status, number, dueAt }) =>
                ['placed', 'ready', 'done'].includes(status) && (daily ? dayOf(dueAt) === date : !gone.has(number)),
            ),
          );

        let countedAt = 0;
        for (const step of day) {
          const before = await books();
          if ('says' in step) hear(await person(step.who).say(step.says, 'yes'));
          else if ('asks' in step) {
            await person(step.who).say(step.asks);
            const [request] = await engine.store.read((db) => db.requests.open());
            const matter = request?.matter;
            const order =
              matter && 'number' in matter ? before.find(({ number }) => number === matter.number) : undefined;
            // A refund of what was never marked paid is outside the till.
            const isKnown = order && (matter?.kind !== 'refund' || order.ledger.length > 0);
            if (isKnown)
              hear(
                await owner.say(`/approve ${request!.number} ${step.amount || (matter?.kind === 'discount' ? 5 : '')}`),
              );
            if (request) await owner.say(`/reject ${request.number}`);
          } else if ('command' in step) {
            const order = before[step.target % before.length];
            const outcome = await owner.say(step.command.replace('#', String(order?.number ?? 1)));
            hear(outcome);
            if (outcome.answer.includes('last payment')) till -= order!.ledger.at(-1)!.amount / 100;
          } else if ('count' in step) {
            const byCell = daily || step.byCell;
            if (byCell && step.count === cell) continue;
            await wait(5000);
            if (byCell) await engine.useShop(await shopWith((cell = step.count)));
            else await owner.say(`/restock mataba ${step.count}`);
            [counted, countedAt] = [step.count, rehearsal.now];
            gone = new Set(before.filter((order) => hasGone(order, countedAt)).map(({ number }) => number));
          } else await wait(step.minutes * MINUTE);

          const orders = await books();
          for (const order of orders) if (!hasGone(order, countedAt)) gone.delete(order.number);
          const shown = orders.map(orderJson);
          for (const [index, { status, total, received, owed }] of shown.entries()) {
            const { quote, ledger } = orders[index]!;
            const amends = sumOf(ledger.filter(({ kind }) => kind === 'refund')) / 100;
            expect(total * 100).to.equal(sumOf(quote.lines) + sumOf(quote.adjustments));
            expect(received + owed).to.equal(status === 'cancelled' ? 0 : Math.max(0, total - amends));
            for (const name of [status, ...[...ledger, ...quote.adjustments].map(({ kind }) => kind)]) seen.add(name);
          }
          expect(
            shown.reduce((sum, { received }) => sum + received, 0),
            'the till',
          ).to.equal(till);

          const { stockCounts } = await engine.store.shopState();
          for (const date of [dayOf(rehearsal.now), dayOf(rehearsal.now + 24 * 60 * MINUTE)]) {
            const sold = soldFor(orders, date);
            expect(stockOn(stockCounts, date).get('item:mataba')?.remaining).to.equal(Math.max(0, counted - sold));
            if ('says' in step && sold > soldFor(before, date)) expect(sold, 'oversold').to.be.at.most(counted);
          }

          const unfinished = shown.filter(({ status, owed }) => ['placed', 'ready'].includes(status) || owed > 0);
          const listed = (await engine.store.read((db) => db.orders.open())).map(({ number }) => number);
          expect(listed).to.eql(unfinished.map(({ number }) => number));
          if (step === day.at(-1)) {
            const { answer } = await owner.say('/orders');
            for (const number of listed) expect(answer).to.include(`#${number} `);
          }
        }
        expect((await verifyProvenance(engine.store)).faults).to.eql([]);
      }),
      { seed: 20270105, numRuns: Number(process.env.RANDOM_DAYS ?? 10), endOnFailure: true },
    );
    expect([...seen]).to.include.members([
      'ready',
      'done',
      'cancelled',
      'payment',
      'return',
      'discount',
      'correction',
      'delivery',
    ]);
  });
});

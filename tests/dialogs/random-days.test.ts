import { expect } from 'chai';
import fc from 'fast-check';
import { verifyProvenance } from '../../memory/store/verify.js';
import { peakOf } from '../../shop/booking.js';
import { balanceOf } from '../../shop/order/index.js';
import { portionsOf } from '../../shop/stock.js';
import { MINUTE, openCounter } from '../support/counter.js';

const pick = fc.constantFrom;
const count = fc.integer({ min: 1, max: 9 });
const permission = (limit: string, most: number) =>
  fc.oneof(
    pick('auto', 'ask', 'never'),
    fc.integer({ min: 1, max: most }).map((value) => ({ [limit]: value })),
  );

const mandates = fc.record({
  order: fc.oneof(permission('up_to', 600), fc.constant({ up_to: 250 })),
  booking: permission('up_to_people', 8),
  cancel: permission('within_minutes', 20),
  change: permission('within_minutes', 20),
  discount: permission('up_to', 40),
  refund: permission('up_to', 200),
});

const wishes = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .tuple(count, pick('roti', 'mataba', 'mataba', 'satay', 'pulled tea'))
      .map(([many, item]) => `${many} ${item}`),
  },
  {
    weight: 2,
    arbitrary: fc
      .tuple(count, pick('6pm', '6:30pm', '7pm'))
      .map(([many, time]) => `book a table for ${many} tomorrow at ${time}`),
  },
  { weight: 2, arbitrary: pick('cancel my order', 'cancel my booking') },
  count.map((many) => `change my order to ${many} mataba`),
  count.map((many) => `can you give me ${many}0 baht off?`),
  pick('I want a refund', 'move my booking to 7pm'),
  pick('iced', 'no', 'the usual', 'is it ready?', 'can I talk to a human?', 'zxq blorp', '/approve', 'ขอโรตี 2'),
);

const steps = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      who: pick('ann', 'bob', 'cat'),
      texts: fc.tuple(wishes, pick(['yes'], ['yes'], ['yes', 'yes'], [])).map(([wish, rest]) => [wish, ...rest]),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      command: pick(
        '/approve',
        '/approve',
        '/approve',
        '/reject',
        '/ready',
        '/paid',
        '/cancel',
        '/hold',
        '/release',
        '/soldout satay',
        '/restock satay',
      ),
      number: fc.option(count),
    }),
  },
  fc.record({ minutes: pick(3, 12, 70) }),
);

describe('P2 and P3 on random days', () => {
  it('never acts outside the Mandate, oversells, overbooks or leaves a customer unanswered', async function () {
    this.timeout(120_000);
    const seen = new Set<string>();
    await fc.assert(
      fc.asyncProperty(mandates, fc.array(steps, { minLength: 15, maxLength: 30 }), async (mandate, day) => {
        const { person, owner, wait, engine, stock } = await openCounter({ mandate });
        const read = engine.store.read.bind(engine.store);
        const allows = (action: keyof typeof mandate, size: number) => {
          const entry = mandate[action];
          return entry === 'auto' || (typeof entry === 'object' && size <= Object.values(entry)[0]!);
        };

        for (const step of day) {
          if ('minutes' in step) await wait(step.minutes * MINUTE);
          else if ('command' in step) {
            const numbered =
              step.number && !step.command.includes(' ') ? `${step.command} ${step.number}` : step.command;
            expect((await owner.say(numbered)).answer, numbered).to.not.equal('');
          } else {
            for (const text of step.texts) await customerSays(step.who, text);
          }
          const orders = await read((sql) => sql.all('order', "WHERE status IN ('placed', 'ready')"));
          const sold = orders.reduce((sum, { quote }) => sum + (portionsOf(quote.lines)['item:mataba'] ?? 0), 0);
          expect(await stock('mataba'))
            .to.equal(4 - sold)
            .and.be.at.least(0);
          const bookings = await read((sql) => sql.all('booking', "WHERE status = 'placed'"));
          for (const booking of bookings) expect(peakOf(bookings, booking)).to.be.at.most(10);
        }
        expect((await verifyProvenance(engine.store)).faults).to.eql([]);

        /** Whatever a customer's message changes, with no owner involved, must be something that the Mandate allows. */
        async function customerSays(who: string, text: string) {
          const books = () =>
            read(async (sql) => ({ orders: await sql.all('order'), bookings: await sql.all('booking') }));
          await wait(5000);
          const before = await books();
          const { answer, toOwner } = await person(who).say(text);
          expect(answer + toOwner, text).to.not.equal('');
          expect(answer).to.not.include('went wrong');
          const after = await books();
          const now = engine.context.clock();
          const did = (action: keyof typeof mandate, size: number) => {
            seen.add(action);
            expect(allows(action, size), `${action} of size ${size} on "${text}"`).to.equal(true);
          };

          for (const order of after.orders) {
            const was = before.orders.find(({ number }) => number === order.number);
            const age = (now - order.placedAt) / MINUTE;
            const changed = was && JSON.stringify(was.quote) !== JSON.stringify(order.quote);
            if (order.status === 'placed' && (was?.status !== 'placed' || changed)) {
              const together = after.orders.filter(
                (other) =>
                  other.personId === order.personId &&
                  ['placed', 'ready'].includes(other.status) &&
                  now - other.placedAt < 60 * MINUTE,
              );
              did(
                'order',
                together.reduce((sum, { quote }) => sum + quote.total / 100, 0),
              );
            }
            if (changed) did('change', age);
            if (order.status === 'cancelled' && was && ['placed', 'ready'].includes(was.status)) did('cancel', age);
            const refunded = balanceOf(order).refunded - (was ? balanceOf(was).refunded : 0);
            if (refunded > 0) did('refund', refunded / 100);
            const payments = ({ ledger }: typeof order) => ledger.filter(({ kind }) => kind === 'payment');
            expect(payments(order)).to.eql(was ? payments(was) : []);
          }
          for (const booking of after.bookings) {
            const was = before.bookings.find(({ number }) => number === booking.number);
            if (booking.status === 'placed' && was?.status !== 'placed') did('booking', booking.people);
            if (was && was.at !== booking.at)
              did('change', (now - Math.max(was.placedAt, was.at - 120 * MINUTE)) / MINUTE);
            if (booking.status === 'cancelled' && was?.status === 'placed')
              did('cancel', (now - booking.placedAt) / MINUTE);
          }
          const discount = /takes (\d+) baht off/.exec(answer)?.[1];
          if (discount) did('discount', Number(discount));
        }
      }),
      { seed: 20270104, numRuns: Number(process.env.RANDOM_DAYS ?? 30) },
    );
    expect([...seen]).to.include.members(['order', 'booking', 'cancel']);
  });
});

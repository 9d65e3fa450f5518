import { expect } from 'chai';
import fc from 'fast-check';
import { emptyDraft } from '../../shop/draft.js';
import * as orders from '../../shop/order/index.js';
import { rotiShop } from '../support/roti-shop.js';

const { balanceOf, may, sumOf } = orders;

describe('the Order', () => {
  it('has these moves and no others', () => {
    const all = [
      'accept',
      'reject',
      'change',
      'adjust',
      'pay',
      'ready',
      'done',
      'refund_all',
      'cancel',
      'lapse',
    ] as const;
    const table = orders.STATUSES.map((status) => [
      status,
      all
        .flatMap((move) => (may({ status }, move) ? `${move}>${orders.moved({ status }, move).status}` : []))
        .join(' '),
    ]);
    expect(Object.fromEntries(table)).to.eql({
      awaiting_owner:
        'accept>placed reject>rejected change>awaiting_owner adjust>awaiting_owner cancel>cancelled lapse>rejected',
      placed:
        'change>placed adjust>placed pay>placed ready>ready done>done refund_all>cancelled cancel>cancelled lapse>cancelled',
      ready: 'adjust>ready pay>ready done>done refund_all>done cancel>cancelled',
      done: 'adjust>done pay>done refund_all>done',
      rejected: '',
      cancelled: '',
    });
    expect(() => orders.moved({ status: 'done' }, 'cancel')).to.throw('no move');
  });

  it('adds up after any moves, and undo restores what a mark changed', async () => {
    const shop = await rotiShop();
    const termsFor = (size: number, agreed?: orders.Order) => {
      const lines = [{ item: 'roti', quantity: 1 + (size % 12), options: [] }];
      const draft = { ...emptyDraft('d'), lines, delivery: size % 2 === 0 };
      return { draft, quote: orders.quoteOf(shop, draft, { lines, gaps: [], recalled: [] }, 0, agreed) };
    };
    const share = (of: number, size: number) => Math.min(of, Math.ceil((of * size) / 70));
    const steps: Record<string, (order: orders.Order, size: number) => orders.Order | false> = {
      change: (order, size) => may(order, 'change') && orders.change(order, termsFor(size, order), 0),
      discount: (order, size) =>
        may(order, 'adjust') && orders.adjust(order, orders.discountOn(order.quote, size * 100), 0),
      correct: (order, size) =>
        may(order, 'adjust') && orders.adjust(order, { kind: 'correction', amount: (size - 50) * 100 }, 0),
      pay: (order, size) =>
        orders.takesPayment(order) && orders.pay(order, share(orders.owedFor(order), size), 'cash', 0),
      refund: (order, size) =>
        orders.receivedFor(order) > 0 && orders.refund(order, share(orders.receivedFor(order), size), 0),
      ready: (order) => may(order, 'ready') && orders.markReady(order, 'TH123', 0),
      done: (order) => may(order, 'done') && orders.markDone(order, 0),
      undo: (order) => orders.undo(order, 0),
      cancel: (order, size) => size > 70 && may(order, 'cancel') && orders.callOff(order, 'cancel', 0),
    };
    const step = fc.tuple(fc.constantFrom(...Object.keys(steps), 'pay'), fc.integer({ min: 1, max: 100 }));
    fc.assert(
      fc.property(fc.array(step, { minLength: 4, maxLength: 16 }), (day) => {
        let order = orders.accept(orders.newOrder(termsFor(3), 0), 0);
        for (const [name, size] of day) {
          const before = order;
          order = steps[name]!(order, size) || order;
          const { total, received, owed, refunded } = balanceOf(order);
          const entered = (kind: string) => sumOf(order.ledger.filter((entry) => entry.kind === kind));
          expect(total)
            .to.equal(sumOf(order.quote.lines) + sumOf(order.quote.adjustments))
            .and.be.at.least(0);
          expect(received)
            .to.equal(entered('payment') - refunded)
            .and.be.at.most(total);
          if (orders.isCalledOff(order)) expect([received, owed, order.isOpen]).to.eql([0, 0, false]);
          else expect(received + owed).to.equal(Math.max(0, total - entered('refund')));
          expect(order.isOpen).to.equal(orders.isPending(order) || owed > 0);
          if (order.marks.length > before.marks.length) {
            const undone = orders.undo(order, 0);
            expect([undone.status, undone.ledger, undone.readyNote]).to.eql([
              before.status,
              before.ledger,
              before.readyNote,
            ]);
          }
        }
      }),
      { seed: 13, numRuns: 1500 },
    );
  });

  it('charges a counted add-on each time, and a weight to the satang', async () => {
    const lines = [
      { item: 'roti', quantity: 2, options: ['banana', 'banana'], note: 'for Ae' },
      { item: 'samosa', quantity: 0.333, options: [] },
    ];
    const quote = orders.quoteOf(await rotiShop(), { ...emptyDraft('d'), lines }, { lines, gaps: [], recalled: [] }, 0);
    expect(quote.lines).to.eql([
      { ...lines[0], amount: 10000 },
      { ...lines[1], amount: 833 },
    ]);
  });
});

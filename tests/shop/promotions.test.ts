import { expect } from 'chai';
import fc from 'fast-check';
import { bestSavings, promotionsAt, type Deal, type Lot } from '../../shop/order/promotions.js';
import { shopWith } from './folders.js';

const bundle = (quantity: number, price: number): Deal => ({
  name: '',
  nameEn: undefined,
  items: [],
  offer: { kind: 'bundle', quantity, price },
});
const percent = (off: number): Deal => ({ ...bundle(1, 0), offer: { kind: 'percent', percent: off } });
const saved = (lots: Lot[]) => [...bestSavings(lots).byDeal.values()].reduce((sum, one) => sum + one, 0);

/** Tries every way to share each lot among its deals. */
function byTrial(lots: Lot[], deals: Deal[]) {
  const walk = (lot: number, deal: number, left: number, counts: number[], saving: number): number => {
    const here = lots[lot];
    if (!here)
      return deals.every(({ offer }, at) => offer.kind === 'percent' || counts[at]! % offer.quantity === 0)
        ? saving
        : 0;
    if (deal === here.deals.length) return walk(lot + 1, 0, lots[lot + 1]?.quantity ?? 0, counts, saving);
    const [{ offer }, at] = [here.deals[deal]!, deals.indexOf(here.deals[deal]!)];
    const each =
      offer.kind === 'percent'
        ? (here.each * offer.percent) / 100
        : here.each - here.extras - offer.price / offer.quantity;
    const tries = Array.from({ length: left + 1 }, (_, count) =>
      walk(lot, deal + 1, left - count, counts.with(at, counts[at]! + count), saving + count * each),
    );
    return Math.max(...tries);
  };
  return walk(
    0,
    0,
    lots[0]?.quantity ?? 0,
    deals.map(() => 0),
    0,
  );
}

/** Gives every item in turn every place that it could take, and keeps the best way to each filling of the bundles. */
function itemByItem(lots: Lot[], deals: Deal[]) {
  let best = new Map([[deals.map(() => 0).join(), 0]]);
  for (const { each, extras, deals: own } of lots.flatMap((lot) => Array<Lot>(lot.quantity).fill(lot))) {
    const next = new Map(best);
    for (const [filling, saving] of best) {
      for (const deal of own) {
        const [{ offer }, at, counts] = [deal, deals.indexOf(deal), filling.split(',').map(Number)];
        const to = offer.kind === 'percent' ? filling : counts.with(at, (counts[at]! + 1) % offer.quantity).join();
        const gain =
          offer.kind === 'percent' ? (each * offer.percent) / 100 : each - extras - offer.price / offer.quantity;
        next.set(to, Math.max(next.get(to) ?? -Infinity, saving + gain));
      }
    }
    best = next;
  }
  return best.get(deals.map(() => 0).join())!;
}

describe('the best price', () => {
  const hundreds = (min: number, max: number) => fc.integer({ min, max }).map((baht) => baht * 100);
  const anyDeal = fc.oneof(
    fc.tuple(fc.integer({ min: 1, max: 5 }), hundreds(20, 45)).map(([size, each]) => bundle(size, size * each - 100)),
    fc.integer({ min: 5, max: 40 }).map(percent),
  );
  const anyOrder = (lines: number, most: number, mostDeals = 3) =>
    fc.array(anyDeal, { minLength: 1, maxLength: mostDeals }).chain((deals) => {
      const lot = fc.record({
        quantity: fc.integer({ min: 1, max: most }),
        each: hundreds(25, 60),
        extras: hundreds(0, 5),
        deals: fc.subarray(deals),
      });
      return fc.tuple(fc.array(lot, { minLength: 1, maxLength: lines }), fc.constant(deals));
    });

  it('is the lowest that any way of sharing the items among the promotions gives', () => {
    const property = fc.property(fc.oneof(anyOrder(3, 4), anyOrder(2, 14), anyOrder(1, 60)), ([lots, deals]) => {
      expect(saved(lots)).to.equal(Math.round(byTrial(lots, deals)));
    });
    fc.assert(property, { seed: 15, numRuns: 300 });
  });

  it('is the lowest for large orders too, most of which the search settles without trying', () => {
    const property = fc.property(fc.oneof(anyOrder(8, 12, 5), anyOrder(5, 90, 4)), ([lots, deals]) => {
      const { byDeal, isBest } = bestSavings(lots);
      expect(isBest).to.equal(true);
      // Each promotion's saving is rounded apart.
      expect(saved(lots)).to.be.closeTo(itemByItem(lots, deals), byDeal.size / 2 + 1e-6);
    });
    fc.assert(property, { seed: 16, numRuns: 300 });
  });

  it('says when bundles overlap too much to try, and still gives those that stand apart', () => {
    const tangle = [7, 8, 9, 10, 11, 12, 13, 14].map((size) => bundle(size, size * 3000));
    const apart = bundle(2, 7900);
    const lots = tangle.map((left) => ({
      quantity: 9,
      each: 4000,
      extras: 0,
      deals: tangle.filter((one) => one !== left),
    }));
    const { byDeal, isBest } = bestSavings([...lots, { quantity: 2, each: 4000, extras: 0, deals: [apart] }]);
    expect([isBest, byDeal.get(apart)]).to.eql([false, 100]);
    expect(saved(lots)).to.be.within(60_000, 72_000);
  });

  it('takes two small bundles where the greedy large one would leave items over', () => {
    expect(saved([{ quantity: 8, each: 3500, extras: 0, deals: [bundle(5, 14_000), bundle(4, 11_500)] }])).to.equal(
      5000,
    );
  });

  it('counts whole kilos into a bundle, and gives the rest its percentage', () => {
    const deals = [bundle(3, 20_000), percent(10)];
    expect(saved([1.5, 2].map((quantity) => ({ quantity, each: 8000, extras: 0, deals })))).to.equal(4400);
  });

  it('is found for the largest order under many overlapping bundles', () => {
    const deals = Array.from({ length: 20 }, (_, index) => bundle(index + 2, (index + 2) * (4000 - index * 10)));
    const lots = Array.from({ length: 50 }, (_, index) => ({ quantity: 999, each: 5000 + index, extras: 0, deals }));
    expect(saved(lots)).to.be.above(50 * 990 * 1190);
    expect(bestSavings(lots).isBest).to.equal(true);
  });

  it('is found for the largest order where each category has its boxes, and one bundle covers them all', () => {
    const anyTen = bundle(10, 29_000);
    const lots = Array.from({ length: 5 }, () => [
      bundle(3, 10_000),
      bundle(6, 18_000),
      bundle(12, 34_000),
      anyTen,
    ]).flatMap((deals) =>
      Array.from({ length: 10 }, (_, index) => ({ quantity: 997, each: 3500 + index, extras: 0, deals })),
    );
    // 830 dozens of each category, and ten left over.
    expect(saved(lots)).to.equal(5 * (997 * 35_045 - 830 * 34_000 - 29_000));
    expect(bestSavings(lots).isBest).to.equal(true);
  });
});

describe('a promotion’s dates and hours', () => {
  it('include the last day, and hours that pass its midnight', async () => {
    const shop = await shopWith({
      'menu.csv': 'name,price\nTea,30',
      'promotions.csv':
        'name,items,percent,from,until,days,hours\nLate,tea,10,2027-01-04,2027-01-08,mon-fri,22:00-01:00',
    });
    const runs = (time: string) => promotionsAt(shop, Date.parse(`2027-01-${time}:00+07:00`)).length > 0;
    expect(['04T00:30', '04T21:59', '04T22:00', '09T00:59', '09T01:00', '11T22:00'].map(runs)).to.eql([
      false,
      false,
      true,
      true,
      false,
      false,
    ]);
  });
});

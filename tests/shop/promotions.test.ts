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
const saved = (lots: Lot[]) => [...bestSavings(lots).values()].reduce((sum, one) => sum + one, 0);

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

describe('the best price', () => {
  const hundreds = (min: number, max: number) => fc.integer({ min, max }).map((baht) => baht * 100);
  const anyDeal = fc.oneof(
    fc.tuple(fc.integer({ min: 1, max: 5 }), hundreds(20, 45)).map(([size, each]) => bundle(size, size * each - 100)),
    fc.integer({ min: 5, max: 40 }).map(percent),
  );
  const anyOrder = (lines: number, most: number) =>
    fc.array(anyDeal, { minLength: 1, maxLength: 3 }).chain((deals) => {
      const lot = fc.record({
        quantity: fc.integer({ min: 1, max: most }),
        each: hundreds(25, 60),
        extras: hundreds(0, 5),
        deals: fc.subarray(deals),
      });
      return fc.tuple(fc.array(lot, { minLength: 1, maxLength: lines }), fc.constant(deals));
    });

  it('is the lowest that any way of sharing the items among the promotions gives', () => {
    const property = fc.property(fc.oneof(anyOrder(3, 4), anyOrder(1, 60)), ([lots, deals]) => {
      expect(saved(lots)).to.equal(Math.round(byTrial(lots, deals)));
    });
    fc.assert(property, { seed: 15, numRuns: 300 });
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

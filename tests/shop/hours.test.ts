import { expect } from 'chai';
import fc from 'fast-check';
import { addDays } from '../../shop/calendar.js';
import { closesAt, isOpen, nextOpening, spansOn } from '../../shop/hours.js';
import { shopWith, yaml } from './folders.js';

const at = (time: string) => Date.parse(`2027-${time}+07:00`);
const HOUR = 3_600_000;

describe('opening hours', () => {
  it('gives hours past midnight to the day on which they start', async () => {
    const bar = await shopWith(yaml('hours: { fri-sat: 18:00-02:00 }\nclosed: [2027-01-09]'));
    expect(closesAt(bar, at('01-09T01:00'))).to.equal(at('01-09T02:00'));
    expect(isOpen(bar, at('01-09T02:00'))).to.equal(false);
    expect(closesAt(bar, at('01-10T01:00'))).to.equal(undefined);
    expect(spansOn(bar, '2027-01-09')).to.deep.equal([]);
    expect(nextOpening(bar, at('01-09T12:00'))).to.equal(at('01-15T18:00'));
  });

  for (const hours of ['', 'hours: 24 hours']) {
    it(`never closes around the clock, but for a closed date (${hours || 'no hours'})`, async () => {
      const shop = await shopWith(yaml(`${hours}\nclosed: [2027-04-13]`));
      expect(closesAt(shop, at('01-04T12:00'))).to.equal(at('04-13T00:00'));
      expect(nextOpening(shop, at('04-13T12:00'))).to.equal(at('04-14T00:00'));
      expect(closesAt(shop, at('04-14T00:00'))).to.equal(Infinity);
    });
  }

  it('finds the opening after a long break, and none when there is none', async () => {
    const resting = await shopWith(yaml('hours: { mon: 7-17 }\nclosed: [2027-01-01 to 2027-06-30]'));
    expect(nextOpening(resting, at('01-04T12:00'))).to.equal(at('07-05T07:00'));
    expect(nextOpening(await shopWith(yaml('hours: closed')), at('01-04T12:00'))).to.equal(undefined);
  });

  it('agrees with a table of every hour', () => {
    const span = fc.oneof(fc.constant([0, 24]), fc.tuple(fc.nat(23), fc.integer({ min: 0, max: 23 })));
    const weeks = fc.array(span, { minLength: 7, maxLength: 7 });
    fc.assert(
      fc.property(
        weeks,
        fc.array(fc.nat(20), { maxLength: 4 }),
        fc.integer({ min: 24, max: 400 }),
        (week, closed, hour) => {
          const shop = {
            timezone: 'Asia/Bangkok',
            hours: week.map(([from, length]) => (length ? [{ from: from * 60, to: (from + length) * 60 }] : [])),
            closed: new Set(closed.map((day) => addDays('2027-01-04', day))),
          };
          const table = Array<boolean>(40 * 24).fill(false);
          for (let day = 0; day < 40; day++) {
            const [from, length] = week[day % 7];
            if (!closed.includes(day)) table.fill(true, day * 24 + from, day * 24 + from + length);
          }
          const instant = (index: number) => (index < 0 ? undefined : at('01-04T00:00') + index * HOUR);
          const closing = table[hour] ? (instant(table.indexOf(false, hour)) ?? Infinity) : undefined;
          expect(closesAt(shop, instant(hour)!)).to.equal(closing);
          expect(nextOpening(shop, instant(hour)!)).to.equal(instant(table.indexOf(true, hour)));
        },
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});

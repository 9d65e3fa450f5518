import { expect } from 'chai';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { addDays, clockText, instantOf, isoTime, localTime, weekdayOf } from '../../shop/calendar.js';

describe("the shop's calendar", () => {
  it('carries minutes past midnight into the next day', () => {
    expect(isoTime('Asia/Bangkok', instantOf('Asia/Bangkok', '2027-12-31', 1470) + 999)).to.equal(
      '2028-01-01T00:30:00+07:00',
    );
    expect([clockText(420), clockText(1500)]).to.deep.equal(['07:00', '01:00']);
    expect([addDays('2028-03-01', -1), weekdayOf('2027-01-04')]).to.deep.equal(['2028-02-29', 0]);
  });

  it('follows the wall clock when summer time starts', () => {
    expect(instantOf('Europe/London', '2027-03-28', 9 * 60)).to.equal(Date.parse('2027-03-28T08:00Z'));
    expect(localTime('Europe/London', Date.parse('2027-03-28T01:00Z') - 1).minutes).to.equal(59);
    expect(localTime('Europe/London', Date.parse('2027-03-28T01:00Z')).minutes).to.equal(120);
  });

  it('agrees with luxon in any zone, there and back', () => {
    const zones = fc.constantFrom('Asia/Bangkok', 'Asia/Kathmandu', 'America/St_Johns', 'Australia/Lord_Howe');
    const instants = fc.integer({ min: Date.UTC(2020, 0), max: Date.UTC(2040, 0) });
    fc.assert(
      fc.property(zones, instants, (zone, instant) => {
        const expected = DateTime.fromMillis(instant, { zone });
        const local = localTime(zone, instant);
        expect(local).to.deep.equal({ date: expected.toISODate(), minutes: expected.hour * 60 + expected.minute });
        expect(localTime(zone, instantOf(zone, local.date, local.minutes))).to.deep.equal(local);
      }),
      { seed: 1 },
    );
  });
});

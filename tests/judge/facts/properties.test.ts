import { expect } from 'chai';
import fc from 'fast-check';
import { bookingFactsIn } from '../../../judge/facts/booking.js';
import { factsIn } from '../../../judge/facts/facts.js';
import { maskPersonal } from '../../../judge/facts/mask.js';
import { numberAt } from '../../../judge/facts/numbers.js';
import { findPhone } from '../../../judge/facts/phone.js';
import { findWhen } from '../../../judge/facts/time.js';

const PIECES =
  `0 1 7 12 30 99 ๕ 2570 0800000000 +66 . : / - , @ a@b.co [PHONE_1] สอง สิบ ครึ่ง โหล บ่าย โมง ทุ่ม ตี เที่ยง คืน นี้ อีก นาที ชม วันที่ ก.พ.
  ศุกร์ หน้า คน ที่ ส่ง ซอย ห้อง ไปรับ ค่ะ โทร at in to pm am half past hour may next friday for deliver road 😀`.split(/\s+/);
const unit = fc.oneof(
  { arbitrary: fc.constantFrom(...PIECES), weight: 8 },
  { arbitrary: fc.constantFrom(' ', ' ', '\n'), weight: 4 },
  fc.string({ unit: 'binary', maxLength: 1 }),
);
const message = fc.string({ unit, maxLength: 24, size: 'max' });
const NOW = { date: '2027-12-31', minutes: 1430 };
const RUNS = { seed: 1, numRuns: 1500 };

describe('the fact readers, on any text', () => {
  it('give ordered spans inside the text, and values that make sense', () => {
    fc.assert(
      fc.property(message, fc.boolean(), fc.array(fc.nat(60), { maxLength: 3 }), (text, expected, stopAt) => {
        const time = findWhen(text, NOW, expected);
        const party = bookingFactsIn(text, { now: NOW, asked: expected ? { about: 'booking' } : undefined });
        const delivery = factsIn(text, { now: NOW, asked: expected ? { about: 'address' } : undefined }, stopAt);
        for (const found of [time, party, findPhone(text), delivery]) {
          let done = -1;
          for (const { start, end } of found?.spans ?? []) {
            expect(done < start && start < end && end <= text.length).to.equal(true);
            done = end;
          }
        }
        for (const minutes of time?.when.minutes ?? [])
          expect(Number.isInteger(minutes) && minutes >= 0 && minutes < 1800).to.equal(true);
        if (time?.when.date) expect(new Date(time.when.date).toISOString()).to.contain(time.when.date);
        expect(Number.isInteger(party.details.people ?? 1)).to.equal(true);
        for (let at = 0; at < text.length; at++) {
          const number = numberAt(text, at);
          if (number) expect(number.value >= 0 && number.end > at && number.end <= text.length).to.equal(true);
        }
      }),
      RUNS,
    );
  });

  it('restore all that they masked, and leave no phone number', () => {
    fc.assert(
      fc.property(message, (text) => {
        const { masked, restore } = maskPersonal(`${text} โทร 0899999999`);
        expect(masked).not.to.contain('0899999999');
        expect(restore(masked)).to.equal(`${text} โทร 0899999999`);
      }),
      RUNS,
    );
  });
});

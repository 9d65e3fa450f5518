import { expect } from 'chai';
import { bookingFactsIn } from '../../../judge/facts/booking.js';
import { factsIn } from '../../../judge/facts/facts.js';

const now = { date: '2027-03-03', minutes: 600 };

describe('a corrected address', () => {
  const address = '45/2 ม.3 ต.สันทราย อ.เมือง เชียงราย 57000';
  for (const lead of ['พิมพ์เลขที่ผิดค่ะ ที่ถูกต้องคือ', 'ที่อยู่ผิดนะคะ ต้องเป็น', 'ขอแก้เป็น'])
    it(`holds nothing of "${lead}"`, () => {
      expect(factsIn(`${lead} ${address}`, { now }).details).to.eql({ handover: 'delivery', address });
    });
});

describe('a party that is told by who is in it', () => {
  for (const [text, people] of Object.entries({
    '7 lads on Friday': 7,
    '3 guys and 2 girls': 5,
    '2 adults, 2 boys': 4,
  }))
    it(text, () => expect(bookingFactsIn(text, { now }).details.people).to.equal(people));
});

import { expect } from 'chai';
import { tableMark } from '../../judge/intent/table-mark.js';
import { useStall, wordsOf } from './stall.js';

describe('the words from a table’s QR code', () => {
  const openStall = useStall();

  it('may be typed by hand before an order', async () => {
    const stall = await openStall({ yaml: 'booking: { seats: 8 }' });
    expect(wordsOf(await stall.person('line', 'nok').say('โต๊ะ 5 โรตี'))).to.match(/1 × โรตี[^]*โต๊ะ 5/);
  });

  for (const [language, order, summary] of [
    ['th', 'โรตี 2', /2 × โรตี[^]*นั่งโต๊ะ 5/],
    ['en', 'two roti', /2 × Roti[^]*Table 5/],
  ] as const) {
    it(`reach the order, whether sent with it or before it, and book nothing (${language})`, async () => {
      const stall = await openStall({ yaml: 'booking: { seats: 8 }' });
      await stall.owner('line');
      const [nok, pim] = [stall.person('line', 'nok'), stall.person('line', 'pim')];
      expect(wordsOf(await nok.say(tableMark(language, '5') + order))).to.match(summary);
      await pim.say(tableMark(language, '5'));
      expect(wordsOf(await pim.say(order))).to.match(summary);
      expect((await stall.desk()).requests).to.eql([]);
    });
  }
});

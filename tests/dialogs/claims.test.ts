import { expect } from 'chai';
import { withoutClaims } from '../../dialogs/wording/claims.js';
import { Voice } from '../../dialogs/wording/voice.js';
import { rotiShop } from '../support/roti-shop.js';

/** Every sentence in a set of wordings, with a number for each blank. */
function sentencesOf(words: unknown): string[] {
  if (typeof words === 'function') return sentencesOf(words(...Array(6).fill('7')));
  return typeof words === 'string' ? [words] : Object.values(words ?? {}).flatMap(sentencesOf);
}

// Wider than the product's own patterns, so that a new way of saying it is noticed here.
const CLAIMS = {
  customer: {
    en: /\b(I’ve|I have|has been|have been) (\w+ )?(alerted|asked|told|passed|sent|reminded|notified|informed|forwarded)\b/,
    th: /(แจ้ง|ถาม|บอก|ส่ง)\S*(ร้าน|แอดมิน)(\S* #\d+ )?\S*แล้ว|ขอส่ง/,
  },
  owner: { en: /^Sent\b|(telling|I’ve told) the customer/, th: /^ส่งถึง|(กำลังแจ้งลูกค้า|แจ้งลูกค้าแล้ว)/ },
};

describe('wordings that say somebody was told (P13)', () => {
  for (const reader of ['customer', 'owner'] as const) {
    for (const language of ['en', 'th'] as const) {
      it(`to the ${reader} in ${language} can all be taken back`, async () => {
        const voice = new Voice(await rotiShop(), language, 0);
        const claim = CLAIMS[reader][language];
        const claiming = sentencesOf(reader === 'customer' ? voice.words : voice.owner).filter((text) =>
          claim.test(text),
        );
        expect(claiming).to.have.length.above(3);
        const left = withoutClaims(
          claiming.map((text) => ({ text })),
          reader,
        ).replies.map(({ text }) => text);
        expect(left.filter((text) => claim.test(text))).to.deep.equal([]);
      });
    }
  }

  it('keeps the advice in an emergency', () => {
    const { replies, claimedIn } = withoutClaims([{ text: 'Call 1669 now. I’ve alerted the shop.' }], 'customer');
    expect([replies, claimedIn]).to.deep.equal([[{ text: 'Call 1669 now.' }], 'en']);
  });
});

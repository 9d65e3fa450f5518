import { expect } from 'chai';
import fc from 'fast-check';
import { type Encoder, NO_ENCODER } from '../../../judge/meaning/encoder.js';
import { Faqs } from '../../../judge/meaning/faqs.js';
import { groupByMeaning } from '../../../judge/meaning/grouping.js';
import { realEncoder } from '../../support/encoder.js';

const row = (id: string, question: string, answer: string) => ({ id, questions: [question], answers: [answer] });
const ROWS = [
  row('parking', 'มีที่จอดรถไหม', 'จอดได้ที่ลานวัดค่ะ'),
  row('cards', 'รับบัตรเครดิตไหม', 'รับบัตรทุกธนาคารค่ะ'),
  row('address', 'where is the shop', 'Behind the clock tower.'),
  row('dogs', 'can I bring my dog', 'Yes, on a lead.'),
  row('keeping', 'เก็บได้กี่วัน', 'แช่เย็นได้สองวันค่ะ'),
  row('telescope', 'can we use the telescope on the roof', 'On clear nights, from eight.'),
];

for (const mode of ['by words alone', 'with the encoder']) {
  describe(`FAQ matching ${mode}`, () => {
    let encoder: Encoder = NO_ENCODER;
    let faqs: Faqs;
    const answerTo = async (text: string, among = faqs) => {
      await among.encoded();
      return among.match(text, await encoder.encode(text)).find(({ probability }) => probability >= 0.5)?.id;
    };

    before(async function () {
      if (mode === 'with the encoder') encoder = await realEncoder(this);
      faqs = new Faqs(ROWS, { encoder });
    });

    it('finds a row from other words, and from the other language', async () => {
      expect(await answerTo('Is there somewhere to park my car?')).to.equal('parking');
      expect(await answerTo('ต้องแช่ตู้เย็นหรือเปล่า อยู่ได้นานไหม')).to.equal('keeping');
    });

    it('answers a looser wording with the encoder, and otherwise has it as its best guess', async () => {
      const asked = { dogs: 'พาสุนัขไปด้วยได้หรือเปล่าครับ', telescope: 'may we look through your telescope' };
      for (const [id, text] of Object.entries(asked))
        expect(encoder === NO_ENCODER ? faqs.match(text)[0]?.id : await answerTo(text)).to.equal(id);
    });

    it('is not drawn by a keyword', async () => {
      for (const text of ['my card was charged twice', 'where is the toilet?', 'เมื่อวานรถโดนขูดตอนจอด ใครรับผิดชอบ'])
        expect(await answerTo(text), text).to.equal(undefined);
    });

    it('treats a lone kept answer the same way', async () => {
      const kept = new Faqs([row('kept', 'มีที่จอดมอเตอร์ไซค์ไหมคะ', 'มีค่ะ ข้างร้าน')], { encoder });
      expect(await answerTo('จอดมอเตอร์ไซค์ตรงไหนได้บ้าง', kept)).to.equal('kept');
      for (const text of ['มีที่ชาร์จแบตไหมคะ', 'มอเตอร์ไซค์ผมยางแบน', 'สวัสดีค่ะ'])
        expect(await answerTo(text, kept), text).to.equal(undefined);
    });

    it('finds a row by its own words among many that are nearly the same', async () => {
      const lockers = Array.from({ length: 40 }, (_, at) =>
        row(`${at}`, `what is the code of locker ${at}`, 'Ask us.'),
      );
      expect(await answerTo('what is the code of locker 27', new Faqs(lockers, { encoder }))).to.equal('27');
    });

    it('groups questions that one answer would do for', async () => {
      const asked = ['do you sell gift cards', 'มีที่จอดรถไหมคะ', 'รหัสไวไฟอะไร', 'จอดรถตรงไหนได้บ้าง', 'is there parking?'];
      if (encoder === NO_ENCODER) asked[4] = 'ที่ร้านมีที่จอดรถหรือเปล่า';
      expect(await groupByMeaning(asked, (text) => text, encoder)).to.deep.equal([
        [asked[1], asked[3], asked[4]],
        [asked[0]],
        [asked[2]],
      ]);
    });
  });
}

describe('Faqs', () => {
  it('gives probabilities that add up to no more than 1, whatever the texts', () => {
    const text = fc.string({ unit: 'grapheme' });
    fc.assert(
      fc.property(text, text, (message, question) => {
        const matches = new Faqs([...ROWS, row('any', question, '')]).match(message);
        expect(matches.reduce((sum, { probability }) => sum + probability, 0)).to.be.within(0, 1.0001);
      }),
      { seed: 14, numRuns: 60 },
    );
  });

  it('P11: encodes only the texts that are new, and saves no vector of a customer’s words', async () => {
    const asked: [string, boolean | undefined][] = [];
    const encoder: Encoder = {
      ...NO_ENCODER,
      encodeWhenIdle: async (text, options) => (asked.push([text, options?.keep]), new Float32Array(384).fill(0.05)),
    };
    const first = await Faqs.prepare(ROWS, { encoder });
    await first.encoded();
    expect(asked.splice(0).map(([, keep]) => keep)).to.deep.equal(new Array(12).fill(true));

    const rows = [...ROWS, row('kept', 'do you sell ice', 'We do.')];
    await new Faqs(rows, { encoder, earlier: [first], quotesCustomers: true }).encoded();
    expect(asked).to.deep.equal([
      ['do you sell ice', false],
      ['We do.', false],
    ]);
  });
});

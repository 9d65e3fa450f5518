import { expect } from 'chai';
import { wishToActOn } from '../../judge/intent/bars.js';
import { packVerdict, unpackVerdict } from '../../memory/gate-verdict.js';
import { openCounter } from '../support/counter.js';
import { realEncoder } from '../support/encoder.js';

const clarityOf = ({ gates }) => gates.find(({ gate }) => gate === 'clarity');
const linesOf = async (person) =>
  (await person.standing()).draft?.lines.map(({ item, quantity }) => `${quantity} ${item}`);

describe('P14: gate 4', () => {
  it('records a probability for each reading, and never a certainty', async () => {
    const { ann, owner } = await openCounter({ languages: ['en'] });
    for (const text of ['2 roti', 'when do you close', 'yes']) {
      const verdict = clarityOf(await ann.say(text));
      expect(verdict.probability, text).to.be.within(0.5, 0.99);
      expect(unpackVerdict(packVerdict(verdict))).to.eql(verdict);
    }
    expect((await owner.say('/why 1')).answer).to.match(/I was \d\d% sure of what they meant/);
  });

  it('asks more of a wish the more its mistake would cost', () => {
    const actsAt = (kind, probability) =>
      wishToActOn({ wish: { kind }, probability, text: '', guesses: [] }).kind === kind;
    expect(['complaint', 'booking', 'erase', 'yes', 'chat'].map((kind) => actsAt(kind, 0.6))).to.eql([
      true,
      true,
      false,
      false,
      false,
    ]);
    expect(['yes', 'chat'].map((kind) => actsAt(kind, 0.9))).to.eql([true, true]);
  });

  it('gives a memory the probability of the words that stated it', async () => {
    const { ann, engine } = await openCounter();
    const { probability } = clarityOf(await ann.say('I always take my tea iced'));
    const { value: memory } = await engine.store.read((db) => db.memories.trusted().next());
    expect(memory.judged).to.be.closeTo(probability, 0.02).and.below(1);
  });

  for (const [how, encoderFor] of [
    ['by words alone', () => undefined],
    ['with the encoder', realEncoder],
  ] as const) {
    describe(how, () => {
      let open;
      before(async function () {
        const encoder = await encoderFor(this);
        open = () => openCounter({}, { encoder });
      });

      it('places the order on a yes with a remark', async () => {
        for (const words of [
          'Yep, thanks for going over it again',
          'all correct, see you shortly',
          'ถูกแล้วค่ะ ขอบใจที่เช็คให้นะ',
        ]) {
          const { ann } = await open();
          await ann.say('2 roti', words);
          expect(await ann.statuses(), words).to.eql(['placed']);
        }
      });

      it('places nothing on a yes that changes the draft', async () => {
        const { ann } = await open();
        await ann.say('2 roti', 'yes, that looks fine, but with cheese');
        expect((await ann.standing()).draft.lines).to.containSubset([{ item: 'roti', options: ['cheese'] }]);
      });

      it('lists a group of options in the middle of an order, and goes on with it', async () => {
        const { ann } = await open();
        const { answer, toOwner } = await ann.say('2 roti', 'which toppings have you got?');
        expect([answer, toOwner]).to.satisfy(([own, owners]) => /Banana.*Cheese/.test(own) && owners === '');
        await ann.say('yes');
        expect(await ann.statuses()).to.eql(['placed']);
      });

      it('takes the item just asked about, and does not place the draft without it', async () => {
        const { ann, bob } = await open();
        await ann.say('สะเต๊ะยังมีไหมคะ', 'รับค่ะ');
        await bob.say('โรตี 2', 'มีมะตะบะไหมครับ', 'เอาครับ');
        expect([await linesOf(ann), await linesOf(bob)]).to.eql([['1 satay'], ['2 roti', '1 mataba']]);
      });

      it('moves and calls off a booking that is not named', async () => {
        const { ann } = await open();
        await ann.say('จองโต๊ะพรุ่งนี้ 18:00 4 คน', 'ใช่ค่ะ', 'งานเลิกช้า ขอเป็นทุ่มครึ่งนะคะ', 'ค่ะ');
        expect((await ann.standing()).bookings[0].at).to.include('T19:30');
        await ann.say('พรุ่งนี้น่าจะไปไม่ได้แล้วอะค่ะ', 'ใช่ค่ะ');
        expect((await ann.standing()).bookings[0].status).to.equal('cancelled');
      });

      it('never ends news or a grievance with a stock acknowledgement (P3)', async () => {
        for (const words of [
          'พรุ่งนี้น่าจะไปไม่ได้แล้วอะค่ะ',
          'โรตีมีราขึ้นตรงขอบ',
          'your shutter is half open',
          'thanks, though I left my keys there',
        ]) {
          const { ann } = await open();
          expect((await ann.say(words)).toOwner, words).to.include(words);
        }
      });

      it('reads the wishes that selling needs', async () => {
        const readings = {
          ช่วงนี้ร้านมีโปรอะไรมั้ย: 'promotions',
          'got a photo of the mataba?': 'picture',
          "I'll just pay in cash": 'pay_by',
          ขอเก็บเงินปลายทางนะคะ: 'pay_by',
          จองโรตีไว้สองชิ้นค่ะ: 'order',
          ร้านส่งของหรือยังคะ: 'status',
        };
        const { person } = await open();
        for (const [words, kind] of Object.entries(readings))
          expect(clarityOf(await person(words).say(words)).reason, words).to.equal(kind);
      });
    });
  }
});

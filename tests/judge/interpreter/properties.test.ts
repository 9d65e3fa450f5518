import { expect } from 'chai';
import fc from 'fast-check';
import { confirming, idle, interpreter, justPlaced, kinds } from './shop.js';

const WORDS = `ขอ เอา ไม่ ไหม ค่ะ แพ้ นม ถั่ว โกโก้ วาฟเฟิล เย็น 2 สาม เท่าไหร่ ยกเลิก ตลอด จอง ไวไฟ ใช่ เขียนว่า
  yes no but and cocoa waffle iced how much cancel always allergic to wifi table ? , . " 👍 ( [ \\`.split(/\s+/);
const message = fc.oneof(
  fc
    .tuple(fc.array(fc.constantFrom(...WORDS), { maxLength: 14 }), fc.constantFrom(' ', '', '\n'))
    .map(([words, gap]) => words.join(gap)),
  fc.string({ unit: 'binary', maxLength: 60 }),
);
const situation = fc.constantFrom(idle, confirming, justPlaced);

describe('the interpreter, on any text', () => {
  it('gives at least one wish, at most one order, and a yes only alone', async () => {
    await fc.assert(
      fc.asyncProperty(message, situation, async (text, state) => {
        interpreter().danger(text);
        const { findings, confidence } = await interpreter().understand(text, state);
        const wishes = findings.map(({ wish }) => wish);
        const count = (...wanted: string[]) => wishes.filter(({ kind }) => wanted.includes(kind)).length;
        expect(wishes).not.to.be.empty;
        expect(count('order', 'change')).to.be.at.most(1);
        expect(count('yes') === 0 || wishes.length === 1).to.be.true;
        expect(confidence).to.be.within(0, 1);
      }),
      { seed: 3, numRuns: 600 },
    );
  });

  it('never takes a yes with an option, a number or a question mark for a yes (P2)', async () => {
    const yes = fc.constantFrom('yes', 'ok', 'ใช่ค่ะ', 'ยืนยัน');
    const more = fc.constantFrom('hot', 'ร้อน', '3', 'waffle', '?', 'ไหม');
    await fc.assert(
      fc.asyncProperty(yes, more, async (first, second) => (await kinds(`${first} ${second}`, confirming)) !== 'yes'),
      { seed: 3 },
    );
  });

  it('finds an allergy wherever it stands among other words (P9)', async () => {
    const other = fc.constantFrom('', 'สวัสดีค่ะ', 'โกโก้เย็น 2', 'one waffle please.', 'มีไวไฟไหม', 'thanks!');
    const statement = fc.constantFrom('หนูแพ้ไข่นะคะ', "I'm allergic to eggs.");
    fc.assert(
      fc.property(other, statement, other, (...parts) => {
        expect(interpreter().danger(parts.join(' ')).allergies).to.containSubset([{ names: ['ไข่'], retracted: false }]);
      }),
      { seed: 3 },
    );
  });

  it('tells the language only when the words do', async () => {
    const languages = {
      'ขอ iced cocoa ค่ะ': 'th',
      'one cocoa please': 'en',
      'a waffle': 'en',
      'CF B07 XL': undefined,
      'https://maps.example/place/green-house': undefined,
      ok: undefined,
      '2': undefined,
      '👍': undefined,
      cocoa: undefined,
    };
    for (const [text, language] of Object.entries(languages))
      expect((await interpreter().understand(text, idle)).language, text).to.equal(language);
  });
});

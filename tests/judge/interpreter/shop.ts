import { expect } from 'chai';
import { wishToActOn } from '../../../judge/intent/bars.js';
import { Interpreter } from '../../../judge/interpreter.js';
import type { Situation, Wish } from '../../../judge/understanding.js';
import type { Vocabulary } from '../../../judge/vocabulary.js';
import { now, teahouse } from '../order/shops.js';

const faq = (id: string, questions: string, answers: string) => ({
  id,
  questions: questions.split('|'),
  answers: answers.split('|'),
});

export const vocabulary: Vocabulary = {
  ...teahouse,
  allergens: ['นม', 'ไข่', 'อัลมอนด์', 'แป้งสาลี'],
  faqs: [
    faq('net', 'ใช้ไวไฟได้ไหม|wifi code', 'รหัส teapot ค่ะ|The code is teapot.'),
    faq('cars', 'จอดรถได้ที่ไหน', 'จอดริมรั้วได้ค่ะ'),
    faq('plastic', 'do you accept credit cards', 'Visa only.'),
    faq('range', 'ส่งแถวไหนบ้าง|delivery area', 'ในเขตเทศบาลค่ะ|Within the town.'),
    faq('damp', 'หน้าฝนมาได้ไหม', 'ได้ค่ะ'),
    faq('ceremony', 'มีพิธีชงชาไหม|do you hold tea ceremonies', 'ทุกวันอาทิตย์ค่ะ|Every Sunday.'),
  ],
};

let shared: Interpreter | undefined;
export const interpreter = () => (shared ??= new Interpreter(vocabulary));

const lines = [
  { item: 'oolong', quantity: 2, options: ['iced'] },
  { item: 'waffle', quantity: 1, options: [] },
];
export const idle: Situation = { lines: [], now };
export const confirming: Situation = { lines, total: 220, asked: { about: 'confirm' }, yesWould: 'agree', now };
export const justPlaced: Situation = { lines: [], placed: lines, now };

/** What gate 4 would act on. */
export async function wishes(text: string, situation = idle, judge = interpreter()): Promise<Wish[]> {
  return (await judge.understand(text, situation)).findings.map(wishToActOn);
}

/** Such as `order + faq:net`. */
export async function kinds(text: string, situation = idle, judge = interpreter()): Promise<string> {
  return (await wishes(text, situation, judge))
    .map((wish) => (wish.kind === 'faq' ? `faq:${wish.id}` : wish.kind))
    .join(' + ');
}

/** One test for each reading in the table. */
export function reads(table: Record<string, string[]>, situation = idle): void {
  for (const [reading, texts] of Object.entries(table)) {
    it(`reads ${reading}`, async () => {
      const read = await Promise.all(texts.map(async (text) => [text, await kinds(text, situation)]));
      expect(read).to.deep.equal(texts.map((text) => [text, reading]));
    });
  }
}

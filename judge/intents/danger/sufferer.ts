import { matches } from '../../facts/pattern.js';
import { either } from '../patterns.js';
import { OTHER_PEOPLE } from '../people.js';

const SOMEBODY_ELSE = either(
  `${OTHER_PEOPLE.th}|คนรับ|คนที่บ้าน|มีคน`,
  `${OTHER_PEOPLE.en}|he|she|they|his|her|some(?:one|body)|one of (?:us|my|our)`,
  'g',
);
const ONESELF = either('ผม|หนู|เรา|ฉัน|ตัวเอง|พี่(?=แพ้|$)', "i|(?:it's|is) me|myself", 'g');
/** In "ลูกผม" the pronoun is an owner, not the subject. */
const POSSESSED = new RegExp(`(?:${SOMEBODY_ELSE.source})(?:สาว|ชาย)?(?:ของ)?(?:${ONESELF.source})\\S{0,8} ?$`);
const TOGETHER = /(?:กับ|และ)\S{2,10} ?$|\band (?:i|me|my \w+) (?:are|have|both)\b/;
/** "น้อง, แพ้ถั่วนะ" calls the waiter. */
const ONLY_A_CALL = /^(?:น้อง|ลูก|ยาย|แม่) $/;

/** Whether an allergy is the writer's, given the plain text before it. In doubt it is, which keeps it longest. */
export function isOwnAllergy(before: string): boolean {
  const lastAt = (pattern: RegExp): number => matches(pattern, before).at(-1)?.index ?? -1;
  if (ONLY_A_CALL.test(before) || (TOGETHER.test(before) && lastAt(ONESELF) >= 0)) return true;
  return lastAt(ONESELF) >= lastAt(SOMEBODY_ELSE) && !POSSESSED.test(before);
}

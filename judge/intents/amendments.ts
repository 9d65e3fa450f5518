import type { Situation, Wish } from '../understanding.js';
import type { Clause } from './clause.js';
import { orderIn } from './orders.js';
import { either } from './patterns.js';
import type { Readers } from './readers.js';

const THAT_ORDER = '(?:ออ(?:ร์)?เดอร์|บิล|รายการ)(?:เดิม|เดียวกัน|เมื่อกี้|ล่าสุด)';
const INTO_THE_ORDER = either(
  `(?:(?:เข้า|ลง)(?:ไป)?(?:ใน)?|(?:ไป)?ใน|รวม(?:ไป)?(?:กับ|ใน)?|จาก)${THAT_ORDER}`,
  '(?:to|on|onto|into|in|from) (?:my|the|our|that) (?:existing|current|open|pending|earlier|original) order',
  'i',
);
/** With no order in hand, the same words ask for the usual. */
const THE_ORDER = new RegExp(`(?<!เหมือน|ตาม|แบบ|เอา|ขอ|สั่ง)${THAT_ORDER}(?= ?(?:ขอ)?เพิ่ม)`);
const PUTS = either('^(?:ขอ|ช่วย)?ใส่', 'put', 'i');

/** "Add a tea to my existing order" changes that order, though its words sound like "the usual". */
export function amendmentIn(clause: Clause, situation: Situation, readers: Readers): Wish | undefined {
  const isInHand = situation.lines.length > 0 || situation.placed !== undefined;
  const words = INTO_THE_ORDER.exec(clause.text) ?? (isInHand ? THE_ORDER.exec(clause.text) : null);
  if (!words || !clause.namesItem) return undefined;
  const rest = readers.clauseOf(clause.text.replace(words[0], ' ').replace(PUTS, 'add '));
  const onlyAsks = rest.has('question') && !rest.has('favour', 'want');
  if (onlyAsks || rest.has('past', 'fault', 'excess', 'price', 'refund', 'contains')) return undefined;
  return isInHand ? orderIn(rest, true, situation, readers.orders) : { kind: 'change' };
}

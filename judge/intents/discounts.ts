import { numberAt } from '../facts/numbers.js';
import type { Wish } from '../understanding.js';

type Discount = Extract<Wish, { kind: 'discount' }>;

const PERCENT = /^ ?(?:%|เปอร์|per ?cent)/;
const DOWN_TO =
  /(?:เหลือ|คิด|จ่าย|เป็น|ราคา|\b(?:to|for|pay|make it|call it|do|accept|you take|about))(?: ?(?:แค่|สัก|ซัก|just|only))? ?฿?$/;
const OFF_BEFORE = /(?:ลด(?:ราคา|ให้|อีก|หน่อย|ได้| )*|\b(?:discount(?: of)?|knock|take|by|off))(?: ?(?:สัก|ซัก))? ?฿?$/;
const OFF_AFTER = /^ ?(?:baht |thb |฿ )?(?:off|discount|less)\b/;
const ROUND_SUM = /^ ?(?:บาท)?ถ้วน/;
const NO_MONEY = /^ ?(?:แก้ว|ชิ้น|กล่อง|จาน|ชาม|ถุง|อัน|ช่อ|คน|(?:people|cups|boxes|pieces)\b)/;

/** The amount that a plain text asks for, if it names one. */
export function discountIn(text: string): Discount {
  for (let at = 0; at < text.length; at++) {
    const number = numberAt(text, at);
    if (!number) continue;
    const [before, after] = [text.slice(Math.max(0, at - 30), at), text.slice(number.end, number.end + 20)];
    at = number.end - 1;
    if (NO_MONEY.test(after)) continue;
    if (PERCENT.test(after)) return { kind: 'discount', percent: number.value };
    if (OFF_AFTER.test(after) || OFF_BEFORE.test(before.replace(/ลดราคา ?$/, 'ลด')))
      return { kind: 'discount', off: number.value };
    if (DOWN_TO.test(before) || ROUND_SUM.test(after)) return { kind: 'discount', to: number.value };
  }
  return /ครึ่งราคา|half price/.test(text) ? { kind: 'discount', percent: 50 } : { kind: 'discount' };
}

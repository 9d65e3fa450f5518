import { isDeepStrictEqual } from 'node:util';
import type { Situation } from '../../understanding.js';
import type { Clause } from '../clause.js';
import { asksForATable } from '../order-shape.js';
import { either, pattern } from '../patterns.js';
import { MASKS } from '../plain.js';
import type { Readers } from '../readers.js';
import { type Proof, TALK } from './proof.js';

const SUGGESTS = either('ได้(?:ไหม|หรือเปล่า)', 'how about|what about|ok|possible|can (?:i|you|we)');
const MONEY = either('\\d\\d|%|บาท|ราคา|ส่วนลด|ฟรี|แถม', 'baht|percent|discount|cheaper|free');
const TAKES_OUT = either('ออก|ยังไม่เอา|ไว้(?:ก่อน|รอบหน้า|คราวหน้า|วันหลัง)', 'remove|leave|drop|skip');
const ONE_MORE = either('อีก', 'again|another');
const THIS_TIME = pattern(`(?:คราว|รอบ|ครั้ง|วัน|มื้อ)นี้(?:เลย)?(?:ขอ|เอา)(?:ลอง|เป็น)?${MASKS.item}`);
const FOR_THE_KITCHEN =
  pattern(String.raw`(?:^| )(?:ขอ|ช่วย|รบกวน)?(?:(?:ไม่(?:ต้อง)?)?(?:ใส่|แยก|ห่อ|เขียน|หั่น|ผูก|แพ็ค|วาง|แขวน|เคาะ|กด)|ห้าม|อย่า(?!ง|เพิ่ง)|ฝาก|ถึงแล้ว(?:โทร|ทัก))|
  ขอ.{2,20}(?:แยก|เยอะ|ด้วย)|(?:^|, )(?:please |(?:can|could) you )?(?:don't |do not )?
  (?:put|pack|wrap|write|cut|slice|label|without|ring|knock|leave|include|make sure)\b`);

/** That a clause answers what the bot has just asked. */
export const ANSWER: Proof = {
  of: 'edit',
  overrules: [...TALK, 'preference', 'faq', 'status', 'booking', 'complaint_service', 'delivery_info', 'availability'],
  holds: answersTheQuestion,
};

/** That a clause works on the order in hand. */
export const EDITS: readonly Proof[] = [
  {
    of: 'edit',
    overrules: ['unknown', 'chat', 'delivery_info', 'no', 'complaint_service', 'faq'],
    holds: editsTheDraft,
  },
  {
    // "There are two of us, so make it a pot" asks for no table.
    of: 'edit',
    overrules: ['booking', 'change_booking'],
    holds: (clause, situation, readers) => !asksForATable(clause) && changesLines(clause, situation, readers),
  },
  {
    // "Leave the pie for next time" takes it off the draft.
    of: 'edit',
    overrules: ['chat'],
    holds: (clause, situation, readers) =>
      clause.namesItem && TAKES_OUT.test(clause.masked) && changesLines(clause, situation, readers),
  },
  {
    // "Five altogether" and "take one off" ask nothing about money.
    of: 'edit',
    overrules: ['total', 'price', 'menu', 'discount', 'usual', 'allergens'],
    holds: (clause, situation, readers) =>
      !clause.has('question', 'price', 'contains') &&
      !MONEY.test(clause.plain) &&
      changesLines(clause, situation, readers),
  },
  {
    of: 'order',
    overrules: ['price'],
    holds: (clause) => clause.namesItem && !clause.has('question', 'price') && clause.masked.includes(MASKS.n),
  },
  {
    // "Two pies, could you deliver?" wants more than to know the fee.
    of: 'order',
    overrules: ['delivery_info'],
    holds: (clause) =>
      clause.namesItem && !clause.has('price') && (clause.has('counted') || clause.has('favour')) && !clause.namesTopic,
  },
  {
    // "A latte made with oat milk" says how to make it, and asks nothing.
    of: 'order',
    overrules: ['allergens'],
    holds: (clause) =>
      clause.namesItem &&
      clause.mentions.options.length > 0 &&
      clause.mentions.leftoverShare === 0 &&
      !clause.has('question'),
  },
  {
    of: 'order',
    overrules: TALK,
    holds: (clause) => THIS_TIME.test(clause.masked) && !clause.has('question'),
  },
  {
    of: 'edit',
    overrules: ['unknown', 'availability'],
    holds: (clause, { topic }) =>
      !!topic?.length &&
      clause.has('want') &&
      clause.masked.includes(MASKS.n) &&
      !clause.has('question', 'past', 'later'),
  },
  {
    // With a draft open, "that's wrong, it should be two" corrects it, and "the same again" adds to it.
    of: 'edit',
    overrules: ['complaint_product', 'usual'],
    holds: (clause, { lines }) =>
      lines.length > 0 && !clause.has('past') && (clause.namesAnything || ONE_MORE.test(clause.masked)),
  },
  {
    of: 'edit',
    overrules: ['unknown'],
    holds: (clause, { lines }) =>
      lines.length > 0 && FOR_THE_KITCHEN.test(clause.masked) && (clause.has('favour') || !clause.has('question')),
  },
];

/** The reader finds a detail for the open draft, or a change to its lines. */
function editsTheDraft(clause: Clause, situation: Situation, readers: Readers): boolean {
  if (situation.lines.length === 0 || clause.has('past', 'later')) return false;
  const { address, phone, handover, when } = readers.orders.read(clause.text, situation) ?? {};
  if (clause.has('question')) return clause.has('favour') && address !== undefined && /\d/.test(address);
  if ((address ?? phone ?? handover ?? when?.minutes) !== undefined) return true;
  return !(clause.has('discount') && MONEY.test(clause.plain)) && changesLines(clause, situation, readers);
}

function changesLines(clause: Clause, situation: Situation, { orders }: Readers): boolean {
  const lines = (situation.lines.length > 0 && orders.read(clause.text, situation)?.lines) || [];
  return lines.length > 0 && !isDeepStrictEqual(lines, situation.lines);
}

function answersTheQuestion(clause: Clause, situation: Situation, { orders }: Readers): boolean {
  const { asked } = situation;
  if (
    !asked ||
    clause.has('past', 'later', 'habit', 'liking') ||
    (clause.has('question') && !SUGGESTS.test(clause.masked))
  )
    return false;
  if (asked.about === 'option') return clause.mentions.groups.includes(asked.group);
  if (asked.about === 'time') return orders.read(clause.text, situation)?.when !== undefined;
  // Any words pass for an address, so only an odd verdict on one that has a number is overruled.
  return (
    asked.about === 'address' && /\d/.test(clause.plain) && orders.read(clause.text, situation)?.address !== undefined
  );
}

import type { Situation } from '../understanding.js';
import type { Clause } from './clause.js';
import { CUES } from './cues.js';
import type { Intent } from './examples.js';
import { either } from './patterns.js';
import { MASKS } from './plain.js';

export const ORDERS: readonly Intent[] = ['order', 'edit', 'change'];

/** Says in so many words that the order is for another day, or for somebody else to decide. */
const NOT_NOW = either(
  `อาจ(?:จะ)?สั่ง|ค่อย(?:มา)?(?:สั่ง|ซื้อ)|ขอ(?:ปรึกษา|ถาม|คิด)\\S{0,16}ก่อน|ขอผ่าน${MASKS.item}|อยาก(?:กิน|ได้)${MASKS.item}\\S{0,6} ?แต่(?!ไม่(?:ใส่|เอา|เผ็ด|หวาน)|ขอ|เอา|${MASKS.option})`,
  "let me (?:think|ask|check with)|(?:i'll|will) (?:think about|get back to you)|holding off|wish i could|thinking (?:of|about) (?:getting|ordering)",
);

const ASKS_THE_PRICE = /(?:ราคา|\bprice|\bcost)\W*$/;

const LIKELY = 0.35;
const CONCEIVABLE = 0.15;
const FEW_STRANGE_LETTERS = 0.25;

const A_TABLE = either(
  `โต๊ะ|ที่นั่ง|จอง(?!.{0,3}${MASKS.item})`,
  `table|seats?|(?:book|reserv)\\w*(?! (?:an? |the |${MASKS.n} )?${MASKS.item})`,
);

/** Beside an order, "for four people" asks for no table, and neither does "reserve two pies". */
export function asksForATable({ masked }: Clause): boolean {
  return A_TABLE.test(masked);
}

/** False for a question, or a report on an earlier order, however many items and numbers it holds. */
export function mayOrder(clause: Clause): boolean {
  const isPutOff = clause.has('later') && !clause.has('counted', 'edit') && !clause.masked.includes(' a ');
  if (NOT_NOW.test(clause.masked) && clause.masked.split(MASKS.item).length <= 2) return false;
  if (clause.has('want', 'edit', 'cancel')) return !(isPutOff && clause.has('want'));
  if (clause.has('past', 'settled') || ASKS_THE_PRICE.test(clause.masked)) return false;
  if (clause.has('placed')) return !clause.namesItem;
  if (clause.has('ready') && /ยัง|still|yet/.test(clause.masked)) return false;
  if (!clause.has('question')) return true;
  if (clause.has('price', 'ready')) return false;
  // "Can I freeze the brownies?" asks a favour, but about something else.
  if (clause.has('favour')) return clause.has('counted') || !(clause.namesItem && clause.namesTopic);
  const onlyEndsInAMark = !CUES.question.test(clause.masked.replaceAll('?', ''));
  return onlyEndsInAMark && !clause.has('stock');
}

/** For when the judge is unsure: the words have the shape of an order, or answer the question that was put. */
export function looksLikeOrder(clause: Clause, { asked, lines }: Situation): boolean {
  if (!mayOrder(clause) || clause.has('refund')) return false;
  const { namesItem, namesAnything } = clause;
  const isDrafting = lines.length > 0;
  if (isDrafting && namesAnything && clause.has('edit') && !clause.has('past')) return true;

  const probability = clause.probabilityOf(ORDERS);
  const isLikeliest = probability > LIKELY && ORDERS.some((intent) => intent === clause.odds[0]?.intent);
  const isBare = namesAnything && clause.mentions.leftoverShare === 0;
  const isPoliteRequest = clause.has('favour') && (isBare || clause.has('want', 'edit', 'counted'));
  if (clause.has('question') && !isPoliteRequest && !(isBare && isDrafting)) {
    return isLikeliest && namesItem && clause.has('want') && !clause.has('price', 'stock', 'contains');
  }

  if (namesItem && clause.has('want') && (clause.has('counted') || (isLikeliest && !clause.has('past')))) return true;
  if (clause.has('past', 'fault', 'excess', 'delight')) return false;
  if (namesItem && clause.has('counted')) return true;
  if (clause.has('later', 'ready')) return false;
  if (
    isBare ||
    clause.masked === MASKS.n ||
    (namesItem && (isLikeliest || clause.has('want') || clause.masked.endsWith('please')))
  )
    return true;
  const isDetailed = namesItem && (clause.mentions.options.length > 0 || clause.masked.split(MASKS.item).length > 2);
  const isMostlyRead = isDrafting || isDetailed || clause.mentions.leftoverShare < FEW_STRANGE_LETTERS;
  if (namesAnything && isMostlyRead && probability > CONCEIVABLE) return true;
  return asked !== undefined && asked.about !== 'confirm' && asked.about !== 'booking';
}

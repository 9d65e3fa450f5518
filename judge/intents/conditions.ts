import { UNIT } from '../facts/lexicon.js';
import type { Clause } from './clause.js';
import { isFelt } from './complaints.js';
import type { Cue } from './cues.js';
import type { Intent } from './examples.js';
import { tellsOfMishap } from './faq/telling.js';
import { namesWayToPay } from './faq/topics.js';
import { isLastingTaste } from './lasting-taste.js';
import { FOR_OTHERS } from './occasions.js';
import { asksForATable, mayOrder, ORDERS } from './order-shape.js';
import { either } from './patterns.js';
import { MASKS } from './plain.js';
import { holdsAYes, RESERVATION } from './replies.js';

type Condition = (clause: Clause) => boolean;

/** Longer talk than this may hold something that the owner should see. */
const LONGEST_SMALL_TALK = 32;
/** Praise shares its evidence with small talk, and needs at least this much of its own. */
const FAINT_PRAISE = 0.2;
/** The most that the judge may give to an order, for a remark with no cue. */
const NO_ORDER = 0.25;
/** The one way of paying that a shop's settings tell of. */
const BY_TRANSFER = either('โอน|พร้อมเพย์|สแกน|คิวอาร์', 'transfer|promptpay|qr|scan');
const NOT_THE_USUAL = either(
  'ไม่(?:เอา|ใช่)?(?:เหมือน|แบบ|อย่าง)เดิม|^(?:ขนาด|ไซส์|ที่อยู่|เบอร์|เวลา|จำนวน)(?:เท่า)?เดิม$',
  '(?:not|instead of) (?:my|the) usual|^same (?:size|address|number|time)$',
);
const REPROACH = either('ทำไม|ไหน(?:บอก)?ว่า|แต่', 'why|but|you (?:said|told)');
/** "I don't need the straw after all" keeps the order. */
const SUNDRY = either(
  'ช้อน|ส้อม|ตะเกียบ|หลอด|ถุง|ทิชชู่|น้ำจิ้ม|เทียน|การ์ด|โบว์|ใบเสร็จ|ฝา(?![กยง])',
  '(?:straw|spoon|fork|chopstick|bag|napkin|candle|card|ribbon|receipt|lid|note)s?|cutlery|sauce',
);
const THE_ORDER = either('ออเดอร์|ทั้งหมด|ที่สั่ง|ยกเลิก(?: |$)', 'order|everything|cancel(?: it| that|$)');
const NO_GRIEVANCE = either(
  'ไม่(?:เคย)?(?:ทำให้)?ผิดหวัง|กำลังดี|ขอโทษที่|สลิปผิด',
  `not bad|(?:never|not|didn't|doesn't) disappoint\\w*|sweet of you|sorry (?:i|i'm|for)|my (?:phone|battery|bad|mistake|fault)|
  i (?:was at|went to|sent) the wrong`,
);
/** Speaks of people, and asks for none of them. */
const CALLS_NOBODY = either(
  'คุย(?:งาน|ธุระ|กัน|กับ(?:ลูกค้า|เพื่อน|แฟน))',
  `(?:talk|speak) (?:to|with) (?:my|a client)|talk business|^(?:please )?(?:tell|thank) (?:the|your) \\w+ (?:thanks?|that|it|i|we)|
  ^(?:is|does) (?:the|your) (?:owner|manager|staff) (?!there|here|around|in\\b|available|free|online)\\w+`,
);
/** "How much does it weigh?" asks no price. */
const A_MEASURE = either(
  '(?:หนัก|ปริมาณ|ยาว|กว้าง|สูง|แคล(?:อรี่?)?)(?:ประมาณ|สัก)?เท่าไหร่',
  'weighs?|how much (?:caffeine|protein)',
);
const MONEY = either('ราคา|บาท', 'price|cost|baht');
const ASKS_HOW = either('ยังไง', 'how (?:do|can) i');
/** ลด lowers a count as well as a price. */
const ONE_FEWER = new RegExp(`ลด(?:ไป|ลง|เหลือ)? ?(?:(?:${UNIT})(?:${MASKS.n}|เดียว)|${MASKS.n} ?(?:${UNIT}))`);
/** "Where is the egg I paid for?" reports no payment. */
const PAID_FOR_IT = /\b(?:i|we) paid for\W*$/;
const TOPICS_OF_TIME = ['wait', 'season', 'express', 'work', 'seating'];

const says =
  (...cues: Cue[]): Condition =>
  (clause) =>
    cues.every((cue) => clause.has(cue));
/** Neither "don't cancel" nor "what if I cancel". */
const isMeant: Condition = (clause) => !clause.has('refusal', 'supposing');
const isStatement: Condition = (clause) => !clause.has('question');
const bearsAGrudge: Condition = ({ plain }) => !NO_GRIEVANCE.test(plain) || /แต่|\bbut\b/.test(plain);
const isAboutMoney: Condition = ({ plain }) => !A_MEASURE.test(plain) || MONEY.test(plain);
const isPleased: Condition = (clause) => clause.has('delight') || clause.probabilityOf(['praise']) > FAINT_PRAISE;
const isBrief: Condition = ({ masked }) => masked.length <= LONGEST_SMALL_TALK;
const countsNothing: Condition = (clause) => !clause.has('counted') && clause.masked !== MASKS.n;

/** Words around an item's name are a remark on it only if something in them says so, or nothing in them orders it. */
function isRemark(clause: Clause): boolean {
  if (!clause.namesItem || clause.has('past', 'placed', 'later', 'fault', 'excess', 'delight') || isFelt(clause))
    return true;
  return !clause.has('want', 'counted') && !FOR_OTHERS.test(clause.masked) && clause.probabilityOf(ORDERS) < NO_ORDER;
}

/** What must hold before an intent is served, however sure the judge is. The costlier a mistake, the more is asked. */
const CONDITIONS: Partial<Record<Intent, readonly Condition[]>> = {
  order: [mayOrder],
  edit: [mayOrder],
  change: [mayOrder],
  yes: [
    isStatement,
    ({ text }) => holdsAYes(text),
    (clause) => !clause.namesAnything && !RESERVATION.test(clause.masked),
  ],
  no: [isStatement],
  cancel: [says('cancel'), isMeant, ({ masked }) => !SUNDRY.test(masked) || THE_ORDER.test(masked)],
  cancel_booking: [says('cancel', 'book'), isMeant],
  erase: [
    says('erase', 'data'),
    isMeant,
    (clause) => isStatement(clause) || clause.has('favour') || ASKS_HOW.test(clause.masked),
  ],
  stop_remembering: [says('data')],
  my_data: [says('data'), (clause) => !clause.has('erase')],
  paid: [says('pay'), isMeant, ({ masked }) => !PAID_FOR_IT.test(masked)],
  refund: [says('refund'), (clause) => !clause.has('refusal')],
  discount: [
    says('discount'),
    ({ masked, plain }) => !ONE_FEWER.test(masked) || MONEY.test(plain),
    (clause) => countsNothing(clause) || !isStatement(clause) || /ส่วนลด|discount/.test(clause.masked),
  ],
  person: [says('human'), ({ masked }) => !CALLS_NOBODY.test(masked) && !FOR_OTHERS.test(masked)],
  usual: [says('usual'), ({ masked }) => !NOT_THE_USUAL.test(masked)],
  price: [isAboutMoney],
  total: [isAboutMoney],
  booking: [says('book'), (clause) => !clause.namesItem || asksForATable(clause)],
  change_booking: [says('book')],
  hours: [
    (clause) => !isStatement(clause) || (clause.has('hours') && isBrief(clause)),
    ({ namedTopics }) => namedTopics.every((topic) => TOPICS_OF_TIME.includes(topic)),
  ],
  payment_info: [(clause) => !namesWayToPay(clause) || BY_TRANSFER.test(clause.masked)],
  preference: [isLastingTaste],
  allergy: [isStatement],
  complaint_product: [
    bearsAGrudge,
    isRemark,
    (clause) =>
      isStatement(clause) || clause.has('fault', 'excess') || REPROACH.test(clause.masked) || !isBrief(clause),
  ],
  complaint_answer: [
    bearsAGrudge,
    (clause) => isStatement(clause) || clause.has('fault', 'past') || REPROACH.test(clause.masked),
  ],
  complaint_service: [bearsAGrudge, isRemark, (clause) => isStatement(clause) || clause.has('fault', 'past')],
  thanks: [says('thanks'), isRemark],
  praise: [isStatement, isRemark, isPleased, (clause) => !(clause.namesItem && clause.masked.endsWith('please'))],
  greeting: [countsNothing, isBrief],
  chat: [
    isStatement,
    isRemark,
    countsNothing,
    (clause) => !tellsOfMishap(clause),
    (clause) => isBrief(clause) || (clause.has('later') && !clause.has('edit')),
  ],
};

/** Cues that speak for an intent, so that less is asked of the judge. */
const SUPPORT: Partial<Record<Intent, readonly Cue[]>> = {
  price: ['price'],
  total: ['sum'],
  menu: ['range'],
  availability: ['stock'],
  allergens: ['contains'],
  hours: ['hours'],
  delivery_info: ['delivery'],
  booking: ['book'],
  status: ['ready'],
  cancel: ['cancel'],
  paid: ['settled'],
  erase: ['erase'],
  refund: ['refund'],
  complaint_product: ['fault', 'excess'],
  complaint_service: ['fault'],
  complaint_answer: ['told'],
  preference: ['habit', 'liking'],
  praise: ['delight'],
  thanks: ['thanks'],
  chat: ['later'],
};

export function isPossible(intent: Intent, clause: Clause): boolean {
  return (CONDITIONS[intent] ?? []).every((holds) => holds(clause));
}

export function isSupported(intent: Intent, clause: Clause): boolean {
  return clause.has(...(SUPPORT[intent] ?? []));
}

import { NO_UNIT, PARTICLE, PLACE_WORD, STREET_WORD, THAI_LETTER } from './lexicon.js';
import { findMentions, form, words, type Form, type Mention } from './pattern.js';

export type Handover = 'delivery' | 'pickup';

/** Words that say how the order should change hands. */
export interface Wish {
  /** Absent when the words ask, report or decline rather than request: "ค่าส่ง", "do you deliver?". */
  readonly handover?: Handover;
  /** They end in "to", so whatever follows is a place. */
  readonly leadsToPlace?: boolean;
}

const neither = (): Wish => ({});
const pickup = (): Wish => ({ handover: 'pickup' });
const delivery = (): Wish => ({ handover: 'delivery' });
const deliveryTo = (): Wish => ({ handover: 'delivery', leadsToPlace: true });

const SEND = words`(?:(?:ช่วย|รบกวน|ให้|ขอ|เอา|แบบ) ){0,2}(?:มา|ไป|จัด)?ส่ง(?:ของ)?(?:ให้)?`;
const DELIVER = words`deliver(?:y|ed)?\b|เด[ลร]ิเวอร[ี่]{1,2}`;
const FETCH = words`(?:เดี๋ยว|จะ){0,2}(?:เดิน|แวะ|เข้า|ขับรถ)?(?<!ต่อ|เปลี่ยน|กลับ|ถัด)(?:ไป|มา|แวะ)(?:รับ|เอา)`;
const PICK_UP = words`pick(?:ing)?(?: (?:it|them|this|that|these))?[\s-]?up\b|collect(?:ion| it| them)?\b`;
const IT = words`(?: (?:it|them|this|that|these|everything|(?:the|my) (?:order|food)))?`;
const OBJECT = words`สลิป|รูป|เมนู|ข้อความ|ไลน์|โล|พิกัด|คิวอาร์|qr|เลข(?!ที่)|ใบเสร็จ|บิล|ลิ[ง้]`;

const FORMS: readonly Form<Wish, unknown>[] = [
  form(
    words`(?:ค่า|มี(?:บริการ)?|ยังไม่(?:มา|ได้)?|คน|รถ|ขน|ราคา|ขาย|เพิ่ง|ทำไม|ตอน(?:ของ)?)(?:จัด)? (?:มา)?(?:ส่ง|${DELIVER})`,
    neither,
  ),
  form(
    words`${SEND} (?:${OBJECT}|ช้า|ผิด|ไม่ครบ|ไว|เร็วมาก|ฟรี|แล้ว(?!กัน)|ยัง|กี่|เมื่อไ|นาน|ไกล|(?:ถึง|ที่)?(?:ไหน|ไหม|มั้?ย|หรือ|รึ))`,
    neither,
  ),
  form(
    words`\b(?:do(?:es)? (?:you|u|they)(?: guys)?(?: (?:do|have|offer))?|is there|how (?:much|long|far)(?: \w{1,8}){0,3}|free|(?:where|when)(?: is|['’]s) (?:my|the)) (?:${DELIVER}|${PICK_UP})`,
    neither,
  ),
  form(
    words`\b(?:was|were|been|never|not yet) delivered\b|\bdelivery (?:fee|charge|cost|time|area|hours|guy|driver|was|took|is\s(?!fine|ok))`,
    neither,
  ),
  form(
    words`ไม่(?:สะดวก|ว่าง|ได้)? ${FETCH}(?:เอง)?|${FETCH}(?:เอง)?ไม่(?:ได้|ทัน|ไหว)|\b(?:can['’]?t|cannot|won['’]t|not|no|instead of)(?: come)? ${PICK_UP}`,
    neither,
  ),
  form(
    words`ไม่(?:ต้อง|เอา)?(?:ให้)? (?:มา|ไป|จัด)?(?:ส่ง(?=\s|$|แล้ว|ละ|ก็ได้|เดี๋ยว|ไป|จะ|ที่|${PARTICLE})|${DELIVER})(?:แล้ว)?|ยกเลิก(?:การ)?(?:จัด)?ส่ง`,
    pickup,
  ),
  form(
    words`\b(?:no(?: need (?:to|for))?|not(?: for)?|don['’]?t(?: (?:need|want)(?: (?:to|it))?)?|(?:cancel|nvm|never ?mind|forget(?: about)?|skip|scrap|scratch)(?: the)?|instead of) ${DELIVER}`,
    pickup,
  ),
  form(
    words`${FETCH}(?:ของ)?(?:เอง)?(?:(?:ที่|หน้า)ร้าน)?(?:เอง)?|รับ(?:ของ)?(?:เอง|(?:ที่|หน้า){1,2}ร้าน)(?:(?:ที่|หน้า)ร้าน|เอง)?`,
    pickup,
  ),
  form(
    words`\b(?:(?:i|we)(?:['’]?ll| will| can) )?(?:(?:for|self)[\s-]?|come (?:and |to )?)?(?:${PICK_UP}|come (?:and )?get (?:it|them)\b)(?: myself)?`,
    pickup,
  ),
  form(
    words`\b(?:i|we)(?:['’]?ll| will| can)(?: just)? (?:walk|drive|pop|swing|come|stop) (?:over|round|by|down)\b(?: (?:for|and get|to get) (?:it|them)\b)?`,
    pickup,
  ),
  form(
    words`${SEND}(?:${PARTICLE}){0,2} (?:มา|ไป)?(?:ที่อยู่|ที่|ถึง)(?:นี่|นี้)?:?|(?:${DELIVER}) ที่|ที่อยู่(?:จัดส่ง|ใหม่)?(?: (?:คือ|เป็น|:))?(?! (?:ร้าน|ของร้าน|ลูกค้า|ใน|ไหน|อะไร))`,
    deliveryTo,
  ),
  form(
    words`\b(?:for )?(?:${DELIVER}|drop|ship|send|bring|(?<!(?:was|were|been|you|i|they) )(?:brought|sent|dropped))${IT}(?: off| over| round)?(?:,? please,?)? to\b(?!\s(?:me|you)\b):?|\bdrop${IT}(?: off)? at\b|\b(?<!(?:your|shop|mail|['’]s) )(?:my |delivery |new )?address(?: is\b|:| to\b)`,
    deliveryTo,
  ),
  form(
    words`${SEND}(?=${PARTICLE}|\s|$|ได้|แทน|ดีกว่า|${PLACE_WORD}|ตอน|ก่อน|พรุ่ง|วัน|บ่าย|เที่ยง|ทุ่ม|เย็น|\d|${STREET_WORD})|(?:ให้)?มาส่ง`,
    delivery,
  ),
  // ส่งลาดพร้าว 71 names a street. A small or counted number follows an item.
  form(
    words`(?<!ต้อง)${SEND}(?=${THAI_LETTER}{3,20} (?:(?<street>\d{2,3}(?![\d.:])${NO_UNIT}(?! โมง))|\d))`,
    ({ street }) => (street ? deliveryTo() : delivery()),
  ),
  form(words`\b(?:drop${IT} (?:off|round)|(?:send|bring)${IT} (?:over|round))\b(?<!drop off)`, delivery),
  form(words`(?:\b(?:for|by) |(?<![a-z]))${DELIVER}${IT}`, delivery),
];

export function findWishes(text: string): Mention<Wish>[] {
  return findMentions(text, FORMS, undefined);
}

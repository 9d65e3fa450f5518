import { bookingFactsIn } from '../../facts/booking.js';
import { findWhen } from '../../facts/time.js';
import { isPossible } from '../conditions.js';
import { discountIn } from '../discounts.js';
import { allergensIn } from '../enquiries.js';
import { mayOrder } from '../order-shape.js';
import { either } from '../patterns.js';
import { MASKS } from '../plain.js';
import type { Proof } from './proof.js';

const GIVES_UP = either(
  `(?:^| |งั้น|ก็)(?:ไม่(?:เอา|สั่ง|รับ|ซื้อ)(?:แล้ว|ละ)(?:ดีกว่า)?(?= |$|นะ|พี่|ป้า)|(?:ขอ)?ยกเลิก(?:ก่อน|เลย|
  ละกัน|ออเดอร์|ทั้งหมด|ให้|ด้วย| |$))|ขอ(?:ผ่าน(?!ทาง)|บาย)|ถอน(?:ออเดอร์|รายการ)|ไม่(?:เอา|สั่ง|รับ)ดีกว่า$|
  ^(?:ช่างมัน|ลบทิ้ง)`,
  `(?:i'll|i will|gonna|to) pass(?! by| it| the)|(?:don't (?:want|need)|won't be needing) (?:it|th(?:e|
  at) order)(?= now| any| after|$)|(?:cancel|withdraw|scrap|void|bin|drop|forget) (?:(?:my|the|that|
  this) (?:whole )?order|it all|everything)|cancel (?:it|that)|call it off`,
);
const CANCELS = either('ยกเลิก', 'cancel');
const AS_EVER = either(
  `(?:อย่าง|แบบ|เหมือน|ตาม|ชุด|เมนู|อัน|เซ็?ต)(?:เดิม|เก่า|เคย)|ที่(?:เคย)?(?:สั่ง|กิน) ?(?:ประจำ|บ่อย|
  ทุก)|^(?:เอา|ขอ)? ?ทุกที ?(?:เลย)?$`,
  `(?:the|my|as) usual|my (?:regular|go.to|(?:standard|normal) order)|you know (?:what i like|my order|the drill)|(?:what|whatever) i (?:always|
  usually|normally)|same (?:thing |order )?as (?:always|before|ever|last)`,
);
/** Also the name of a size. */
const REGULAR = /\bmy (?:regular|usual|standard|normal)(?: order)?(?:,? please)?[ .!]*$/;
const TALKING_TO = either(
  'คุย|ขอสาย|ตอบ|โทร(?:หา|กลับ)|ติดต่อกลับ',
  'speak|talk|chat|reply|answer|(?:call|message|text) me',
);
const A_HUMAN = either(
  'พนักงาน|เจ้าของ|ผู้จัดการ|แอดมิน|คนจริง|มนุษย์|กับคน|คนขาย',
  'human|person|owner|manager|staff|someone|somebody',
);
const HOLDS = either('ใส่|ผสม|ใช้|แพ้', 'contains?|in (?:it|the|your)|free|allerg\\w+|made with');
const MAY_EAT = either(
  `(?:กิน|ทาน|ดื่ม)${MASKS.item}${MASKS.option}?ได้(?:ไหม|หรือ)`,
  'can (?:i|he|she|they|my \\w+) (?:eat|drink)',
);
const WHICH_ARE_FREE = either(
  '(?:อะไร|ไหน)(?:บ้าง)?(?:ที่)?ไม่(?:มี|ใส่)',
  "(?:what|which).{0,20} (?:no|without|n't (?:have|contain))",
);
const HOW_SOON = either(
  'ได้กี่โมง|กี่โมง(?:ได้|เสร็จ|ถึง)|^(?:รอ)?นานไหม|กี่นาที',
  'how long(?! (?:are|do|does))|when (?:can i|will)',
);
const THE_WAIT = either(
  '(?:^| |ตอนนี้|วันนี้|ต้อง|สั่งแล้ว)รอ(?:คิว)?(?:นาน|กี่นาที)|คิว(?:ยาว|เยอะ|นาน)|กี่คิว',
  'the wait|long wait|wait(?:ing)? time|(?:to|i|we) wait|queue',
);
const STILL_BOOKED = either(
  '(?:ที่จอง|การจอง|จองไว้|จองไป).{0,20}(?:ยังอยู่|ได้(?:หรือ)?ยัง|เรียบร้อย(?:ไหม|หรือ|ยัง)|ยืนยัน(?:หรือ)?ยัง|กี่โมง|วันไหน|ใช่ไหม)|(?:เช็ค|ดู|ตรวจสอบ)(?:การจอง|ที่จอง)',
  `(?:my|our) (?:booking|reservation|table)(?: \\w+){0,2} (?:still|confirmed|booked|go through|ok)|do (?:i|we) (?:still )?have a (?:booking|reservation)|
  (?:check|show|what time is|when is|when's)(?: on| me)? (?:my|our) (?:booking|reservation|table)`,
);
/** Nobody lowers a count to or by this many, so it is money. */
const LEAST_PRICE = 30;
/** That a clause asks for one of the things that every shop is asked. */
export const REQUESTS: readonly Proof[] = [
  {
    of: 'cancel',
    overrules: ['unknown', 'chat', 'discount', 'no', 'person'],
    holds: (clause, { lines, placed }) =>
      (lines.length > 0 || placed !== undefined) &&
      GIVES_UP.test(clause.masked) &&
      !clause.namesAnything &&
      !clause.has('question', 'book') &&
      isPossible('cancel', clause),
  },
  {
    // `cancellationIn` still drops only the named line, if there are others.
    of: 'cancel',
    overrules: ['order', 'edit', 'change'],
    holds: (clause, { lines, placed }) =>
      lines.length === 0 &&
      placed !== undefined &&
      CANCELS.test(clause.masked) &&
      !clause.has('want', 'edit', 'counted') &&
      isPossible('cancel', clause),
  },
  {
    of: 'usual',
    overrules: ['unknown', 'chat', 'preference', 'order', 'edit', 'start_order', 'greeting'],
    holds: (clause, { lines }) =>
      lines.length === 0 &&
      AS_EVER.test(clause.plain) &&
      !clause.namesItem &&
      (clause.mentions.options.length === 0 || REGULAR.test(clause.plain)) &&
      !clause.has('question', 'fault', 'delight', 'delivery', 'later'),
  },
  {
    of: 'person',
    overrules: ['unknown', 'start_order'],
    holds: (clause) => TALKING_TO.test(clause.masked) && A_HUMAN.test(clause.masked) && !clause.has('past', 'fault'),
  },
  {
    of: 'refund',
    overrules: ['unknown', 'paid', 'payment_info', 'complaint_product', 'complaint_service'],
    holds: (clause) => clause.has('refund') && !clause.has('supposing', 'refusal'),
  },
  {
    of: 'booking',
    overrules: ['unknown', 'hours', 'chat', 'faq'],
    holds: (clause, { lines, now }) =>
      lines.length === 0 &&
      !clause.namesItem &&
      !clause.has('past', 'later') &&
      bookingFactsIn(clause.text, { now: { date: '2000-01-01', minutes: 0 } }).details.people !== undefined &&
      findWhen(clause.text, now, false)?.when.minutes !== undefined,
  },
  {
    of: 'price',
    overrules: ['unknown', 'payment_info', 'availability'],
    holds: (clause) =>
      clause.namesItem &&
      !clause.has('stock') &&
      clause.has('price') &&
      (clause.has('question') || !mayOrder(clause)) &&
      !clause.has('past', 'settled') &&
      !clause.namesTopic &&
      isPossible('price', clause),
  },
  {
    // "Can he eat the scone?" orders nothing.
    of: 'allergens',
    overrules: ['order', 'edit'],
    holds: (clause) => MAY_EAT.test(clause.masked) && !clause.has('want', 'counted'),
  },
  {
    of: 'allergens',
    overrules: ['unknown', 'availability', 'price', 'order', 'edit'],
    holds: (clause, situation, readers) => {
      if (!clause.has('question') || clause.has('favour', 'want', 'price', 'counted')) return false;
      // "Do you have oat milk for the latte?" asks for an option.
      if (clause.mentions.options.length > 0 && !HOLDS.test(clause.masked) && !WHICH_ARE_FREE.test(clause.plain))
        return false;
      const { about = [], items = [] } = allergensIn(clause, { ...situation, lines: [] }, readers) ?? {};
      return about.length > 0 && (items.length > 0 || WHICH_ARE_FREE.test(clause.plain));
    },
  },
  {
    of: 'discount',
    overrules: ['unknown', 'edit', 'order', 'change'],
    holds: (clause, { lines }) => {
      if (!clause.has('discount') || clause.namesAnything) return false;
      const { off = 0, to = 0, percent } = discountIn(clause.plain);
      return (
        percent !== undefined ||
        Math.max(to, off) >= LEAST_PRICE ||
        (off > 0 && (clause.has('question', 'price') || lines.every(({ quantity }) => quantity < off)))
      );
    },
  },
  {
    of: 'booking',
    overrules: ['unknown', 'edit'],
    holds: ({ text }, { asked, lines, now }) =>
      asked?.about === 'confirm' &&
      lines.length === 0 &&
      !!(
        bookingFactsIn(text, { now: { date: '2000-01-01', minutes: 0 } }).details.people ?? findWhen(text, now, false)
      ),
  },
  {
    of: 'status',
    overrules: ['unknown', 'booking', 'change_booking', 'hours', 'faq', 'start_order'],
    holds: (clause) => STILL_BOOKED.test(clause.masked) && !clause.has('cancel', 'edit'),
  },
  {
    of: 'status',
    overrules: ['unknown', 'hours'],
    holds: (clause, { placed }) =>
      (placed !== undefined && HOW_SOON.test(clause.masked)) ||
      (clause.has('question') && THE_WAIT.test(clause.masked)),
  },
];

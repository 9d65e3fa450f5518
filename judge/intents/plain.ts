import { withArabicDigits } from '../facts/pattern.js';
import { CATEGORY_MASK, ITEM_MASK, NUMBER_MASK, OPTION_MASK } from '../order/mentions.js';

/** The placeholders of the phrases, and what the reader puts in their place. */
export const MASKS = { item: ITEM_MASK, option: OPTION_MASK, category: CATEGORY_MASK, n: NUMBER_MASK } as const;

/** Polite endings. They carry no request, so the judges never see them. */
export const PARTICLES =
  'ครับผม|ครับ|ค่ะ|คะ|ค่า|ค้า|คร่า|ค๊า|ค๊ะ|คับ|คั้บ|ค้าบ|คร้าบ|ครัช|งับ|ฮับ|ฮะ|จ้า|จ้ะ|จ๊ะ|จร้า|นะ|น้า|น๊า|น่ะ|อะ|อ่ะ|อ่า|ง่า|เด้อ|ดิ|แหน่|เน้อ|เจ้า|ฮ้าฟ|ค้าฟ|คับป๋ม';

/** Chat spellings and the one spelling that the judges know, applied in order. */
export const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/[\p{Cf}\ufe0f]/gu, ''],
  [/[’`]/g, "'"],
  [/เเ/g, 'แ'],
  [/\u0e4d([่-๋]?)า/g, '$1ำ'],
  [/([ก-๎a-z])\1{2,}/g, '$1'],
  [/([าะๆ])\1|(?<!แ|ระ)([บวยมง])\2(?![ก-๎])/g, '$1$2'],
  [/(?<=[ก-๎])(?=[a-z])|(?<=[a-z])(?=[ก-๎])/g, ' '],
  [/คร้บ|ครบั|คัรบ|ครัย|ครับ[ฟๆ]|คั[ฟพ]|ครั[ฟพ]|ค่พ/g, 'ครับ'],
  // Northern, north-eastern and southern words.
  [/(?:บ่|บ่อ|บะ)(?=เอา|ใส่|ได้|มี|ต้อง|กิน|แม่น|ใช่|เผ็ด|หวาน|ชอบ|มัก|อร่อย|แซ่บ)/g, 'ไม่'],
  [/(?:ก่อ|ก๋อ|ม้าย|หม้าย|บ่อ?)(?=$|[ ?]|คะ|ครับ|เจ้า|จ้า)/g, 'ไหม'],
  [/(?<=ละ)ไร(?![่้])|กี่ตัง(?:ค์)?|เท่า(?:ใด|ได)๋?(?!้)|(?:จัก|จั๊ก)บาท/g, 'เท่าไหร่'],
  [/(?:อะ|อิ|อี)หยัง|ไอ้?ไหร/g, 'อะไร'],
  [/(?<=อยู่|ทาง|ที่|หม่อง)ไส(?![้่])/g, 'ไหน'],
  [/ตวย/g, 'ด้วย'],
  [/โลด/g, 'เลย'],
  [/เกิ๊น/g, 'เกิน'],
  [/มั้ย|มั๊ย|มั้ง(?=คะ|ครับ)|ไม๊|มะ(?![ก-๎])|(?<!นา|ส)มัย|ใหม(?![่])/g, 'ไหม'],
  [/(?:หรือ|รึ|รึป)?(?:ป่าว|ปล่าว)|รึเปล่า|หรือไม่(?![ก-๎])|(?:ป่ะ|ปะ|ป้ะ)(?=$|[ ?]|ค)/g, 'หรือเปล่า'],
  [/รึยัง/g, 'หรือยัง'],
  [/เท่าไร|เท่าไหร(?!่)|เท่าใหร่|เท่ารัย|ท่าไหร่(?<!เท่าไหร่)/g, 'เท่าไหร่'],
  [/(?<=ที่|แห่ง|วัน|เวลา)ใด/g, 'ไหน'],
  [/อย่างไร|ยังงัย|(?<!ยัง)ไง/g, 'ยังไง'],
  [/อารัย|อะรัย|อาไร|(?<=มี|ขาย|กิน|ใส่|ใช้|เอา)ไร(?![่้เ])/g, 'อะไร'],
  [/หรอ(?!ก)/g, 'เหรอ'],
  [/มั่ง/g, 'บ้าง'],
  [/ออ(?:ร์)?เด้?อ(?:ร์)?/g, 'ออเดอร์'],
  [/(?<=ค่า|ค้า|จ้า|คะ|จ๊ะ|คับ)(?=แอด|พี่|ป้า|เฮีย|เจ๊|ลุง|แม่ค้า|หนู)/g, ' '],
  [/หายจัย|หายไจ|หายใจ้/g, 'หายใจ'],
  [/แพ[่๊]?(?=ถั่ว|นม|ไข่|อาหาร|กลูเตน|แป้ง)/g, 'แพ้'],
  [/ยกเล[ืี]ก|ยกเลก|ยกเริก|ยกเลิ[ดห]/g, 'ยกเลิก'],
  [/ยาง(?<=(?:เสร็จ|ได้|มา|ถึง|หรือ|ปิด|หมด)ยาง)(?![ก-๎])/g, 'ยัง'],
  [/(?<=[ก-๎]{3})(?<!อะ|เท่า|เป็น|กำ|ที|ย่าง|ซามู|ได)ไร(?=$|[ ?]|อ่?ะ|คะ|ครับ|บ้าง|ดี|หรอ|เหรอ)/g, 'อะไร'],
  [/\b(?:al+erg[iy][ck]+|al+erj+ic|al+ergc|al+regic|al+ergetic)\b/g, 'allergic'],
  [/เมื่อกี่/g, 'เมื่อกี้'],
  [/เปน/g, 'เป็น'],
  [/แร้ว|แล้ว+/g, 'แล้ว'],
  [/\bcorrect(?= (?:it|that|the|my|this)\b(?!'| is))/g, 'change'],
  [/\ba?dd?res+\b(?<!\bdress)/g, 'address'],
  [/\b(?:hw|hou|ho|how) ?(?:much|mch|mcuh|muhc|mush)\b/g, 'how much'],
  [/\bu\b/g, 'you'],
  [/\br\b/g, 'are'],
  [/\bur\b/g, 'your'],
  [/\bpl[sz]\b/g, 'please'],
  [/\b(?<!(?:get|feel|very|really|me|so|is|am|'m) (?=ill))i(m|d|ll|ve)\b/g, "i'$1"],
  [/\bwe(d|ll)(?= (?:like|have|take|get|be)\b)|^we(re)\b/g, "we'$1$2"],
  [/\b(do|does|did|ca|is|was|were|wo|has|have|could)nt\b/g, "$1n't"],
  [/\b(what|where|that|it|let|there|here)s\b/g, "$1's"],
  [/\bcannot\b|\bcan not\b/g, "can't"],
];

/** One message is respelt for its dangers, as a reply and as a clause, in turn. */
let last = { text: '', respelt: '' };

/** Lower case in one spelling, particles kept. */
export function respell(text: string): string {
  if (text !== last.text) {
    const lower = withArabicDigits(text.toLowerCase());
    last = { text, respelt: RESPELLINGS.reduce((result, [chat, usual]) => result.replace(chat, usual), lower) };
  }
  return last.respelt;
}

const ENDING = new RegExp(
  `(?:นะ)?(?:ครับผม|ครับ|ค่ะ)|(?<!ลูก|แม่|พ่อ|สิน|ช|เย|เถ|เล|สวัส|ข้าว|พระ)(?:${PARTICLES}){1,3}(?![ก-๎])`,
  'g',
);

/** Respelt text without its particles and spare spaces. */
export function withoutParticles(respelt: string): string {
  return respelt.replace(ENDING, ' ').replace(/\s+/g, ' ').trim();
}

export function plain(text: string): string {
  return withoutParticles(respell(text));
}

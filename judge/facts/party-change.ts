import { NUMBER_END, NUMBER_START, PARTICLE } from './lexicon.js';
import { SMALL_NUMBER, valueOf } from './numbers.js';
import { findMentions, form, withArabicDigits, words, type Form, type Groups } from './pattern.js';
import type { Span } from './span.js';

const COUNT = words`${NUMBER_START}(?<count>${SMALL_NUMBER})${NUMBER_END}`;
const HEADS = words`(?:people|persons?|ppl|pax|guests?|friends?|seats?|adults?|kids?|child(?:ren)?|of us)\b`;
const THAI_HEADS = words`${COUNT} (?:คน|ท่าน|ที่(?:นั่ง)?)|คน(?:นึง|หนึ่ง)`;
/** With no noun, only what follows tells people from minutes or chairs. */
const HEADS_OR_NONE = words` ${HEADS}|(?= (?:$|[,.!?]|${PARTICLE}|(?:is|are|will|coming|joining|to)\b))`;
const THAI_ADDS = words`เพิ่ม(?:มา)?(?: อีก)?|(?:^|มา|ขอ|บวก)อีก|บวก`;
const STAYS_AWAY = words`
  (?:(?:can['’]?t|cannot|won['’]?t) (?:make it|come|be coming)|(?:(?:has|have|just) )?(?:dropped out|pulled out|cancell?ed)
  |(?:is|are)(?: (?:sick|ill|not coming)|n['’]?t coming))\b`;
const THAI_STAYS_AWAY = words`
  (?:ไม่ว่าง|ไม่(?:มา|ไป)|(?:มา|ไป)ไม่ได้|ติด(?:ธุระ|งาน)|ป่วย|ไม่สบาย)(?!(?:แล้ว)?(?:เหรอ|หรอ|หรือ|ใช่))(?:แล้ว)?`;

const more = ({ count }: Groups): number => valueOf(count ?? '1');
const fewer = (groups: Groups): number => -more(groups);

const FORMS: readonly Form<number, unknown>[] = [
  form(words`(?<!\b(?:me|myself) (?:and|plus|\+) )${COUNT} (?:more|extra)${HEADS_OR_NONE}`, more),
  form(words`(?:^ (?:plus|\+)|\b(?:add|another)) ${COUNT}${HEADS_OR_NONE}`, more),
  form(words`${COUNT} ${HEADS} (?:is|are|will be) joining\b`, more),
  form(words`${THAI_ADDS} ${THAI_HEADS}`, more),
  form(words`${THAI_ADDS} ${COUNT}(?= (?:$|${PARTICLE}))`, more),
  form(words`${COUNT}(?: ${HEADS})? (?:(?:less|fewer)${HEADS_OR_NONE}|${STAYS_AWAY})`, fewer),
  form(words`\b(?:minus|remove) ${COUNT}${HEADS_OR_NONE}`, fewer),
  form(words`(?:(?:ลด|ขาด|หาย)(?:ลง|ไป)?|${THAI_STAYS_AWAY}(?!\s)) ${THAI_HEADS}`, fewer),
  // In "เหลือ 4 คน ไม่ว่างคนนึง" the four are those who still come.
  form(words`(?<!(?:เหลือ|เป็น|แค่) )${THAI_HEADS} ${THAI_STAYS_AWAY}`, fewer),
  form(words`${THAI_STAYS_AWAY} ${THAI_HEADS}(?= (?:$|${PARTICLE}|เหลือ))`, fewer),
];

/** By how many a party grows or, below zero, shrinks: "two more", "one can't make it". */
export function findPartyChange(text: string): { by: number; spans: Span[] } | undefined {
  const mentions = findMentions(withArabicDigits(text), FORMS, undefined);
  if (mentions.length === 0) return undefined;
  return { by: mentions.reduce((sum, { value }) => sum + value, 0), spans: mentions };
}

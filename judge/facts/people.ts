import { COMPANY_FORMS } from './company.js';
import { NO_UNIT, NUMBER_END, NUMBER_START, PARTICLE, STREET_WORD, THAI_LETTER } from './lexicon.js';
import { SMALL_NUMBER, valueOf } from './numbers.js';
import { findMentions, form, matchAt, regex, withArabicDigits, words, type Form, type Groups } from './pattern.js';
import { blank, joinSpans, textBefore, withLeadIn, type Span } from './span.js';

interface Count {
  /** Adults and children add up, unless the whole party was counted too, or the writer told who comes along. */
  readonly of: 'all' | 'company' | 'adults' | 'children';
  readonly people: number;
}

const CUE =
  /คน|กับ|และ|ท่าน|ที่|ผู้ใหญ่|เด็ก|pe[or]|ppl|pax|guest|adult|kid|child|seat|for|party|group|couples|\b(?:us|we|i|me|myself|alone)\b/i;

const NUMBER = words`${NUMBER_START}(?:\d{3}(?!\d)|${SMALL_NUMBER})`;
/** สี่ห้าคน is four or five. */
const ONE_FEWER = words`(?<!(?:บ่าย|ตี) )(?:สอง(?=สาม)|สาม(?=สี่)|สี่(?=ห้า)|ห้า(?=หก)|หก(?=เจ็ด)|เจ็ด(?=แปด))`;
/** Of "4-5 people" the larger counts, so that everyone has a seat. */
const COUNT = words`(?:${NUMBER} (?:-|–|ถึง|หรือ|to|or) |${ONE_FEWER})?(?<count>${NUMBER})${NUMBER_END}`;
const NOT_A_TIME = words`(?! (?:[ap]\.?m\b|o['’]?clock|โมง|ทุ่ม|น\.|นาที|min|h(?:ou)?rs?\b|st\b|nd\b|rd\b|th\b|thirty))`;
const HEADS = words`คน(?!ละ|ขับ|ส่ง)|ท่าน|ที่นั่ง|(?:people|persons?|ppl|pax|guests?|seats?|heads|diners|of us)\b`;
const ADULTS = words`(?<adults>ผู้ใหญ่|(?:adults?|grown-?ups?)\b)`;
const CHILDREN = words`เด็ก(?:เล็ก|โต)?|(?:kids?|child(?:ren)?|bab(?:y|ies)|toddlers?)\b`;
const PHRASE_END = words`(?= (?:$|[\n,.!?]|${PARTICLE}|(?:at|on|to(?:day|night|morrow)|this|next|around|in|for|total|now)\b))`;

const all = ({ count }: Groups): Count => ({ of: 'all', people: valueOf(count ?? '1') });
const some = ({ count, adults }: Groups): Count => ({
  of: adults ? 'adults' : 'children',
  people: valueOf(count ?? '1'),
});

const FORMS: readonly Form<Count, unknown>[] = [
  form(
    words`(?=${THAI_LETTER})(?:${ADULTS}|${CHILDREN}) (?:อีก )?(?:${COUNT}(?! (?:ขวบ|ปี|เดือน))${NOT_A_TIME}(?: ${HEADS})?|คน(?:นึง|เดียว))`,
    some,
  ),
  form(words`(?:${COUNT}|\ba) (?=[a-z])(?:${ADULTS}|${CHILDREN})(?!['’]| (?:meal|menu|size|set|seat|chair))`, some),
  form(words`${COUNT} ${HEADS}`, all),
  // ที่ is also "at", so a place must not follow.
  form(
    words`${COUNT} ที่(?! (?:[\d/]{1,9} )?${STREET_WORD})(?!(?!${PARTICLE}|วัน|พรุ่ง|ตอน|เวลา|คืน|เย็น|บ่าย|เที่ยง|ทุ่ม|ได้)${THAI_LETTER})`,
    all,
  ),
  form(words`คนเดียว(?!กัน)|ท่านเดียว|คนนึง|\b(?:just|only) (?:me|myself)\b(?! and)|\bby myself\b`, all),
  form(
    words`\b(?:(?:party|group) of|(?:table|reservation|booking|book|reserve|seats?|room) for) ${COUNT}${NOT_A_TIME}(?: ${HEADS})?`,
    all,
  ),
  form(words`\b(?:for|we(?: are|['’]?re| will be|['’]ll be)) ${COUNT}${NOT_A_TIME}${PHRASE_END}`, all),
  ...COMPANY_FORMS.map(({ pattern, read }) => ({
    pattern,
    read: (groups: Groups): Count => ({ of: 'company', people: read(groups, undefined) ?? 0 }),
  })),
];

const ANSWER = form(
  words`(?<!(?:\bat|\bby|\baround|ตอน|เวลา|บ่าย|ตี|ที่|โมง|ทุ่ม) )${COUNT}${NOT_A_TIME}${NO_UNIT}${PHRASE_END}`,
  all,
);

const LEAD_IN = regex(words`(?:(?:สำหรับ|จำนวน|ทั้งหมด|รวม|ประมาณ|(?:มา|ไป)กัน|\b(?:for|about|around|the|just))\s?){1,3}$`);
/** "Another two" is not the size of the party. */
const RULED_OUT = regex(words`(?:ไม่ใช่|อีก|\b(?:not|instead of|another)) $`);
/** "One of us is vegan" tells of a part of it. */
const ONLY_SOME = regex(
  words` (?:(?:is|are) (?:an? )?(?:veg|allergic|pregnant|halal|gluten|in a\b|kid|child|bab)|(?:has|needs|uses|eats)\b
    |(?:กิน|ทาน)(?:เจ|มังส|เผ็ด)|แพ้|นั่ง(?:วีล|รถเข็น))`,
  'y',
);

/** How many people a message names. `expected`: we just asked, so a bare number counts. */
export function findPeople(text: string, expected: boolean): { people: number; spans: Span[] } | undefined {
  if (!expected && !CUE.test(text)) return undefined;
  const plain = withArabicDigits(text);
  const mentions = findMentions(plain, FORMS, undefined);
  // In "me and my wife, so 2" the number sums them up.
  if (expected && mentions.every(({ value }) => value.of === 'company'))
    mentions.push(...findMentions(blank(plain, mentions), [ANSWER], undefined));

  const counts: Partial<Record<Count['of'], number>> = {};
  for (const { start, end, value } of mentions) {
    const mayBePart = counts.all !== undefined || start === 0;
    if (mayBePart && value.of === 'all' && matchAt(ONLY_SOME, plain, end)) continue;
    if (!RULED_OUT.test(textBefore(plain, start))) counts[value.of] = value.people;
  }
  // Children do not come alone, so their number is not the party's.
  const grown = counts.adults ?? (counts.all ? 0 : counts.company);
  const people = Math.max(counts.all ?? 0, grown === undefined ? 0 : grown + (counts.children ?? 0));
  if (people === 0) return undefined;
  return { people, spans: joinSpans(mentions.map((mention) => withLeadIn(plain, mention, LEAD_IN))) };
}

import { SYLLABLE_END } from './lexicon.js';
import { matchAt, regex, withArabicDigits, words } from './pattern.js';

export interface NumberRead {
  readonly value: number;
  readonly end: number;
}

const ENGLISH_ONES = 'one two three four five six seven eight nine'.split(' ');
const ENGLISH_TEENS = 'ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(' ');
const ENGLISH_TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const THAI_ONES = 'หนึ่ง สอง สาม สี่ ห้า หก เจ็ด แปด เก้า'.split(' ');

const ADDENDS = new Map<string, number>([
  ...ENGLISH_ONES.map((word, i) => [word, i + 1] as const),
  ...ENGLISH_TEENS.map((word, i) => [word, i + 10] as const),
  ...ENGLISH_TENS.map((word, i) => [word, (i + 2) * 10] as const),
  ...THAI_ONES.map((word, i) => [word, i + 1] as const),
  ...Object.entries({ fourty: 40, นึง: 1, เอ็ด: 1, ยี่: 2, เเปด: 8 }),
]);
const FACTORS = new Map(Object.entries({ สิบ: 10, ร้อย: 100, พัน: 1000, hundred: 100, thousand: 1000 }));
const NUMBER_WORD = regex([...ADDENDS.keys(), ...FACTORS.keys()].sort((a, b) => b.length - a.length).join('|'), 'g');

// The lookaheads rule out words that only begin like a number: ห้าม, ห้าง, สามชั้น, เก้าอี้, สี่แยก.
const THAI_TWO_TO_NINE = words`
  (?:สอง|สาม(?!ชั้น|เหลี่ยม)|สี่(?!แยก|เหลี่ยม)|ห้า(?![มง]${SYLLABLE_END})|(?<!โก)หก|เจ็ด|(?:แ|เเ)ปด|เก้า(?!อี้))${SYLLABLE_END}`;
export const THAI_DIGIT_WORD = words`หนึ่ง|นึง|${THAI_TWO_TO_NINE}`;
const THAI_BELOW_100 = words`(?:ยี่|(?!สอง)${THAI_TWO_TO_NINE})?สิบ(?:เอ็ด|${THAI_DIGIT_WORD})?|${THAI_DIGIT_WORD}`;
const THAI_HUNDREDS = words`${THAI_DIGIT_WORD}?(?<!เรียบ)ร้อย${THAI_BELOW_100}?|${THAI_BELOW_100}`;
const THAI_NUMBER = words`${THAI_DIGIT_WORD}พัน(?![ธชซ]|ท์)${THAI_HUNDREDS}?|${THAI_HUNDREDS}`;

const ENGLISH_DIGIT_WORD = `(?:${ENGLISH_ONES.join('|')})`;
const ENGLISH_BELOW_100 = words`
  (?:(?:${ENGLISH_TENS.join('|')}|fourty)(?: -? ${ENGLISH_DIGIT_WORD})?|${ENGLISH_TEENS.join('|')}|${ENGLISH_DIGIT_WORD})
  (?![a-z])`;
const ENGLISH_NUMBER = words`
  (?<![a-z])(?:(?:(?:a|${ENGLISH_DIGIT_WORD}) )?hundred\b(?: (?:and )?${ENGLISH_BELOW_100})?|${ENGLISH_BELOW_100})`;

/** A number below 100 in any spelling, for the patterns of other readers. `valueOf` reads what it matched. */
export const SMALL_NUMBER = words`\d{1,2}(?!\d)|${THAI_BELOW_100}|(?<![a-z])${ENGLISH_BELOW_100}`;

const DIGIT = '[0-9๐-๙]';
const DIGITS = words`(?<!${DIGIT})(?:${DIGIT}{1,3}(?:,${DIGIT}{3})+(?!${DIGIT})|${DIGIT}+)(?:\.${DIGIT}{1,2}(?!${DIGIT}))?`;
const DOZEN = words`โหล(?!ด${SYLLABLE_END})${SYLLABLE_END}|dozens?\b`;
const NUMBER = regex(
  words`
    (?<half>ครึ่ง ${DOZEN}|\b(?:a )?half[\s-]?(?:a )?${DOZEN})
    |(?<couple>\b(?:a couple(?: of)?|couple of|a pair of)\b)
    |(?:(?<dozens>${DIGITS}|${THAI_BELOW_100}|${ENGLISH_NUMBER}) |\ba |(?<![a-z]))(?<dozen>${DOZEN})(?:นึง|หนึ่ง)?
      (?<andHalf>ครึ่ง| and a half\b)?
    |(?<plain>${DIGITS}|${THAI_NUMBER}|${ENGLISH_NUMBER})`,
  'y',
);

/** The number that starts exactly at `index`. "1.5" is read whole, so a value need not be an integer. */
export function numberAt(text: string, index: number): NumberRead | undefined {
  const match = matchAt(NUMBER, text, index);
  if (!match?.groups) return undefined;
  const { half, couple, dozens, dozen, andHalf, plain } = match.groups;
  const end = index + match[0].length;
  if (half) return { value: 6, end };
  if (couple) return { value: 2, end };
  if (dozen) return { value: 12 * valueOf(dozens ?? '1') + (andHalf ? 6 : 0), end };
  return { value: valueOf(plain), end };
}

/** The value of digits or number words that a pattern has matched; 0 for a part that was left out. */
export function valueOf(number: string | undefined): number {
  if (!number) return 0;
  if (/^[0-9๐-๙]/.test(number)) return Number(withArabicDigits(number).replaceAll(',', ''));
  let total = 0;
  let pending = 0;
  for (const word of number.toLowerCase().match(NUMBER_WORD) ?? []) {
    const factor = FACTORS.get(word);
    if (factor) [total, pending] = [total + (pending || 1) * factor, 0];
    else pending += ADDENDS.get(word) ?? 0;
  }
  // ร้อยนึง is "a hundred", not 101.
  return /(?:ร้อย|พัน)นึง$/.test(number) ? total : total + pending;
}

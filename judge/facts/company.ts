import { NUMBER_END } from './lexicon.js';
import { SMALL_NUMBER, valueOf } from './numbers.js';
import { form, regex, words, type Form, type Groups } from './pattern.js';

const COUNT = words`${SMALL_NUMBER}${NUMBER_END}`;
const ONE = words`
  wife|husband|partner|(?:girl|boy)?friend|mate|date|colleague|m[ou]m|mother|dad|father|son|daughter|sister|brother|boss
  |kid|child|baby|guest|other|more`;
const SEVERAL = words`(?:friend|mate|colleague|son|daughter|sister|brother|kid|guest|adult|other)s|children|people|more`;
const COMPANION = words`
  (?:(?:(?:my|our|the) )?${COUNT} (?:of my |other |more )?(?:${SEVERAL}|${ONE})|(?:my|our|an?) (?:${ONE}|parents))\b(?!['’])`;
const AND = words` (?:,? and|,|&|\+|plus|with) `;
const EACH = regex(COMPANION, 'g');
const ITS_COUNT = regex(words`\b${COUNT}`);
/** A list that goes on with somebody who cannot be counted gives no size. */
const LIST_END = words`(?!${AND}(?:my|our|the|some|his|her|friends|kids)\b)`;

/** Thai marks no plural, so only those of whom one has one can be counted without a number. */
const THAI_ONE = words`แฟน|สามี|ภรรยา|เมีย|(?:คุณ)?(?:พ่อ|แม่)`;
const THAI_WITH = words`(?:เรา|ผม|หนู|ฉัน|ไป|มา) (?:กับ|และ) `;

function withTheWriter({ list = '' }: Groups): number {
  const sizeOf = (who: string): number => (/parents/i.test(who) ? 2 : valueOf(ITS_COUNT.exec(who)?.[0] ?? '1'));
  return (list.match(EACH) ?? []).reduce((sum, who) => sum + sizeOf(who), 1);
}

/** A party told by who comes with the writer: "me and two friends" is three. */
export const COMPANY_FORMS: readonly Form<number, unknown>[] = [
  form(words`\b(?:me|myself)(?<list>(?:${AND}${COMPANION}){1,4})${LIST_END}`, withTheWriter),
  form(words`\b(?<list>(?:${COMPANION}${AND}){1,4})(?:i|me|myself)\b(?!['’])${LIST_END}`, withTheWriter),
  form(words`\b(?:me|myself) (?:plus|\+) (?<count>${COUNT})`, ({ count }) => valueOf(count) + 1),
  form(words`\b(?<count>${COUNT}) couples\b`, ({ count }) => valueOf(count) * 2),
  form(
    words`${THAI_WITH}(?:เพื่อน|ลูก|น้อง|พี่|ญาติ|หลาน)(?: ๆ)? อีก (?:(?<count>${COUNT})(?: คน)?|คน(?:นึง)?)`,
    ({ count }) => valueOf(count ?? '1') + 1,
  ),
  form(words`${THAI_WITH}(?:(?<both>พ่อ(?:กับ)?แม่)|${THAI_ONE})(?! (?:กับ|และ|แล้วก็|แม่|ลูก|เพื่อน|อีก))`, ({ both }) =>
    both ? 3 : 2,
  ),
];

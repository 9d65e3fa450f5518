import { isOneAllergen } from '../../judge/safety/allergens.js';
import type { Allergens } from '../shop.js';
import { say } from './phrase.js';
import { type Parser, quote, Refusal } from './problems.js';
import type { Row } from './table.js';
import { lookup, split } from './values.js';

const allergenWord = lookup([
  ['none', 'none|no|nil|nothing|no allergens|ไม่มี|ไม่มีสารก่อภูมิแพ้'],
  ['unknown', 'unknown|n/a|null|not sure|ไม่ทราบ|ไม่รู้|ไม่แน่ใจ|ไม่ระบุ'],
  ['unnamed', 'yes|true|false|มี|ใช่|ไม่'],
]);

/** Thai parts words in a list with spaces. */
const ALLERGEN_LIST = /[|\n;,/&+]| and |และ|(?<=\p{Script=Thai}) (?=\p{Script=Thai})/u;
/** Words that leave the list open, or send the reader elsewhere. */
const DOUBT =
  /\?|\.\.\.|…|\b(ask|check|see|tb[acd]|etc|others?|var(y|ies|ious)|depends|unsure)\b|ถาม|แล้วแต่|อื่น|ฯลฯ|ตรวจสอบ/i;
const DENIAL = /^(no |ไม่มี|ปลอด)|[ -]free$/i;
/** A tick, an initial or a number from the shop's own legend. */
const CODE = /^([a-z]{1,2}|[\d .]+)$/i;
const PREAMBLE = /^((may )?contains?\b:?|traces? of\b|(อาจ)?มี(ส่วนผสมของ)?) ?(?=.)/i;

/** Whatever is in doubt is unknown, never none: a customer with an allergy relies on it. */
export function allergensIn(row: Row<'allergens'>): Parser<Allergens> {
  return (text) => {
    if (DOUBT.test(text) || !/[\p{L}\p{N}]/u.test(text)) {
      row.warn(say`allergens ${quote(text)} is read as unknown`, say`Name all that it has, or write none.`);
      return undefined;
    }
    if (allergenWord(text) === 'none') return [];
    if (allergenWord(text) === 'unknown') return undefined;
    const names = split(text, ALLERGEN_LIST).map((name) => name.replace(PREAMBLE, ''));
    if (names.some((name) => allergenWord(name) ?? (DENIAL.test(name) || CODE.test(name)))) {
      const fix = say`Name what it has, as in milk|egg, or write none, or leave it empty.`;
      return new Refusal(say`is not a list of allergens`, fix);
    }
    return [...new Set(names.flatMap(singly))];
  };
}

/** "milk egg" is two allergens, and "peanut butter" is one. */
function singly(name: string): string[] {
  const words = name.split(' ');
  return !isOneAllergen(name) && words.every(isOneAllergen) ? words : [name];
}

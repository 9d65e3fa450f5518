import type { Allergens, Money, Offering } from '../shop.js';
import type { OfferingColumn } from './columns.js';
import type { Ids } from './ids.js';
import { type Parser, Refusal } from './problems.js';
import type { Row } from './table.js';
import { amount, label, lookup, split } from './values.js';

/** Owners part a list with commas as often as with `|`. */
export const LIST = /[|\n;]|,(?!\d)/;
/** A dash stands for an empty cell. */
export const DASH = /^[-–—]+$/;

/** The cells that items and options share; undefined for a row with no name. */
export function readOffering(row: Row<OfferingColumn>, ids: Ids, price: Money | undefined): Offering | undefined {
  const name = row.require('name', label);
  const nameEn = row.read('name_en', optionalLabel);
  const aliases = row.read('aliases', list) ?? [];
  const allergens = row.read('allergens', allergensIn(row));
  if (name === undefined) return undefined;
  return { id: ids.claim(row, nameEn ?? name), name, nameEn, aliases, price: price ?? 0, allergens };
}

export const optionalLabel: Parser<string | undefined> = (text) => (DASH.test(text) ? undefined : label(text));

const list: Parser<string[]> = (text) => (DASH.test(text) ? [] : split(text, LIST));

export function priceIn(row: Row<'price'>, currency: string): Parser<Money> {
  const decimalComma = /^(\D*\d+(?:[. ]\d{3})*),(\d{1,2}\D*)$/;
  return (text) => {
    const [, whole, fraction] = (row.decimalComma && decimalComma.exec(text)) || [];
    return amount(currency)(whole ? `${whole.replace(/[. ](?=\d{3})/g, '')}.${fraction}` : text);
  };
}

const allergenWord = lookup([
  ['none', 'none|no|nil|no allergens|ไม่มี|ไม่มีสารก่อภูมิแพ้'],
  ['unknown', 'unknown|n/a|null|not sure|tbd|ไม่ทราบ|ไม่รู้|ไม่แน่ใจ|ไม่ระบุ'],
  ['unnamed', 'yes|true|false|0|1|มี|ใช่'],
]);

/** Thai parts words in a list with spaces. */
const ALLERGEN_LIST = /[|\n;,/&+]| and |และ|(?<=\p{Script=Thai}) (?=\p{Script=Thai})/u;

const DENIAL = /^(no |ไม่มี|ปลอด)|[ -]free$/i;

/** Whatever is in doubt is unknown, never none: a customer with an allergy relies on it. */
function allergensIn(row: Row<'allergens'>): Parser<Allergens> {
  return (text) => {
    if (allergenWord(text) === 'none') return text.includes('?') ? undefined : [];
    if (allergenWord(text) === 'unknown') return undefined;
    if (!/[\p{L}\p{N}]/u.test(text)) {
      row.warn(`allergens "${text}" is read as unknown`, 'Write none if it has none.');
      return undefined;
    }
    const names = split(text, ALLERGEN_LIST);
    if (names.every((name) => allergenWord(name) === undefined && !DENIAL.test(name))) return names;
    return new Refusal(
      'is not a list of allergens',
      'Name what it has, as in milk|egg, or write none, or leave it empty.',
    );
  };
}

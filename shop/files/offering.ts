import type { Money, Offering } from '../shop.js';
import { allergensIn } from './allergens.js';
import type { OfferingColumn } from './columns.js';
import type { Ids } from './ids.js';
import type { Parser } from './problems.js';
import type { Row } from './table.js';
import { amount, DASH, label, split } from './values.js';

/** Owners part a list with commas as often as with `|`. */
export const LIST = /[|\n;]|,(?!\d)/;

/** The cells that items and options share; undefined for a row with no name. */
export function readOffering(row: Row<OfferingColumn>, ids: Ids, price: Money | undefined): Offering | undefined {
  const name = row.require('name', label);
  const nameEn = row.read('name_en', optionalLabel);
  const aliases = row.read('aliases', list) ?? [];
  const allergens = row.read('allergens', allergensIn(row));
  if (name === undefined) return undefined;
  return { id: ids.claim(row, nameEn ?? name), name, nameEn, aliases, price: price ?? 0, allergens };
}

export function orDash<T>(parser: Parser<T>): Parser<T | undefined> {
  return (text) => (DASH.test(text) ? undefined : parser(text));
}

export const optionalLabel = orDash(label);

const list: Parser<string[]> = (text) => (DASH.test(text) ? [] : split(text, LIST));

export function priceIn(row: Row<'price'>, currency: string): Parser<Money> {
  return withDecimalMarkOf(row, amount(currency));
}

/** For a number that may have a fraction, in a file whose decimal mark may be a comma. */
export function withDecimalMarkOf<T>(
  { decimalComma }: { readonly decimalComma: boolean },
  parser: Parser<T>,
): Parser<T> {
  return (text) => {
    const [, whole, fraction] = (decimalComma && /^(\D*\d+(?:[. ]\d{3})*),(\d{1,2}\D*)$/.exec(text)) || [];
    return parser(whole ? `${whole.replace(/[. ](?=\d{3})/g, '')}.${fraction}` : text);
  };
}

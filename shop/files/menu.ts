import type { Item, Money, OptionGroup, Picture } from '../shop.js';
import type { MENU } from './columns.js';
import { Ids } from './ids.js';
import { LIST, optionalLabel, orDash, priceIn, readOffering, withDecimalMarkOf } from './offering.js';
import { say } from './phrase.js';
import { likelyMeant, type Parser, quote, Refusal } from './problems.js';
import type { RowOf } from './table.js';
import { DASH, decimal, fold, hoursUpTo, lookup, split, wholeNumber } from './values.js';
import { hoursOfDay } from './week.js';

type MenuRow = RowOf<typeof MENU>;

const MOST_LEAD_HOURS = 90 * 24;

const isSum = lookup([[true, 'total|subtotal|grand total|sum|รวม|ยอดรวม|รวมทั้งหมด|รวมทั้งสิ้น']]);

/** `groups` is undefined when the options could not be read, and nothing can be said of the names that point there. */
export function readItems(
  rows: readonly MenuRow[],
  groups: readonly OptionGroup[] | undefined,
  { currency, picture }: { currency: string; picture: Parser<Picture | undefined> },
): Item[] {
  const ids = new Ids();
  const groupsByName = groups && new Map(groups.map((group) => [group.id.toLowerCase(), group]));
  const rowsByName = new Map<string, MenuRow>();
  return rows.flatMap((row) => {
    const price = row.require('price', priceIn(row, currency));
    const offering = readOffering(row, ids, price);
    const unit = row.read('unit', orDash(unitOf));
    const details = {
      category: row.read('category', optionalLabel),
      categoryEn: row.read('category_en', optionalLabel),
      groups: groupsByName ? groupsOf(row, groupsByName) : [],
      stock: row.read('stock', withDecimalMarkOf(row, stockIn(unit))),
      leadHours: row.read('lead_hours', withDecimalMarkOf(row, orDash(hoursUpTo(MOST_LEAD_HOURS)))) ?? 0,
      hours: row.read('hours', orDash(hoursOfDay)),
      unit,
      ...(row.read('unit', isPair) && { byThePair: true }),
      image: row.read('image', orDash(picture)),
    };
    if (!offering) return [];
    const { name } = offering;
    if (isSum(name))
      row.error(say`${quote(name)} looks like a sum, not an item`, say`Delete the row, or rename the item.`);
    if (price !== undefined && price + deepestCut(details.groups) < 0) {
      row.error(say`its options can take the price below zero`, say`Raise the price, or change the options' prices.`);
    }
    const namesake = rowsByName.get(name);
    if (namesake)
      row.warn(
        say`row ${namesake.place.row} has the same name`,
        say`Rename one, so that customers can tell them apart.`,
      );
    else rowsByName.set(name, row);
    return { ...offering, ...details };
  });
}

const isNone = lookup([[true, 'none|ไม่มี']]);

function groupsOf(row: MenuRow, groups: ReadonlyMap<string, OptionGroup>): OptionGroup[] {
  const names = row.read('options', (text) => (groups.has(text.toLowerCase()) ? [text] : split(text, LIST))) ?? [];
  const found = names.flatMap((name) => {
    const group = groups.get(name.toLowerCase());
    if (group || DASH.test(name) || isNone(name)) return group ?? [];
    const meant = likelyMeant(name.toLowerCase(), [...groups.keys()]);
    const fix = meant ? say`Did you mean "${meant}"?` : say`Add the group to options.csv, or remove it here.`;
    row.error(say`there is no option group ${quote(name)}`, fix);
    return [];
  });
  return [...new Set(found)];
}

function deepestCut(groups: readonly OptionGroup[]): Money {
  return groups.reduce((total, { choose, options }) => {
    const cuts = options.filter(({ price }) => price < 0).map(({ price }) => price);
    return total + (choose === 'any' ? cuts.reduce((sum, cut) => sum + cut, 0) : Math.min(0, ...cuts));
  }, 0);
}

const stockWord = lookup([
  ['unlimited', 'unlimited|ไม่จำกัด'],
  ['sold out', 'sold out|out of stock|หมด'],
]);

function stockIn(unit: Item['unit']): Parser<number | undefined> {
  return (text) => {
    if (stockWord(text) === 'unlimited') return undefined;
    return stockWord(text) === 'sold out' ? 0 : (unit ? decimal : wholeNumber(0))(text);
  };
}

const KILO = 'kg|kgs|kilo|kilos|kilogram|kilograms|per kg|1 kg|กก|กิโล|กิโลกรัม|โล|ต่อกิโล|1 กก';
const weightOf = lookup([
  ['kg', KILO],
  ['other', 'g|gram|grams|100g|oz|กรัม|ขีด'],
]);

const isPair: Parser<boolean> = (text) => /^(pairs?|คู่)$/.test(fold(text));

/** Any other word, such as "piece" or "กล่อง", is a way to count. */
export const unitOf: Parser<Item['unit']> = (text) => {
  if (weightOf(text) === 'kg') return 'kg';
  if (weightOf(text) === 'other')
    return new Refusal(
      say`is not a weight that prices can be for`,
      say`Write kg with the price of a kilo, or leave it empty.`,
    );
  const isSlip =
    (/^(k\w{1,2}|gk)$/.test(fold(text)) && fold(text) !== 'kit') ||
    (text.length > 3 && likelyMeant(fold(text), KILO.split('|')));
  return isSlip
    ? new Refusal(say`is not a unit`, say`Write kg for goods sold by weight, or leave it empty.`)
    : undefined;
};

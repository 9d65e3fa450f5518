import type { Item, Money, OptionGroup } from '../shop.js';
import type { MENU } from './columns.js';
import { Ids } from './ids.js';
import { DASH, LIST, optionalLabel, priceIn, readOffering } from './offering.js';
import { likelyMeant, type Parser, quote } from './problems.js';
import type { RowOf } from './table.js';
import { lookup, split, wholeNumber } from './values.js';

type MenuRow = RowOf<typeof MENU>;

const isSum = lookup([[true, 'total|subtotal|grand total|sum|รวม|ยอดรวม|รวมทั้งหมด|รวมทั้งสิ้น']]);

/** `groups` is undefined when the options could not be read, and nothing can be said of the names that point there. */
export function readItems(
  rows: readonly MenuRow[],
  groups: readonly OptionGroup[] | undefined,
  currency: string,
): Item[] {
  const ids = new Ids();
  const groupsByName = groups && new Map(groups.map((group) => [group.id.toLowerCase(), group]));
  const rowsByName = new Map<string, MenuRow>();
  return rows.flatMap((row) => {
    const price = row.require('price', priceIn(row, currency));
    const offering = readOffering(row, ids, price);
    const details = {
      category: row.read('category', optionalLabel),
      categoryEn: row.read('category_en', optionalLabel),
      groups: groupsByName ? groupsOf(row, groupsByName) : [],
      stock: row.read('stock', stock),
    };
    if (!offering) return [];
    const { name } = offering;
    if (isSum(name)) row.error(`${quote(name)} looks like a sum, not an item`, 'Delete the row, or rename the item.');
    if (price !== undefined && price + deepestCut(details.groups) < 0) {
      row.error('its options can take the price below zero', "Raise the price, or change the options' prices.");
    }
    const namesake = rowsByName.get(name);
    if (namesake)
      row.warn(`row ${namesake.place.row} has the same name`, 'Rename one, so that customers can tell them apart.');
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
    const fix = meant ? `Did you mean "${meant}"?` : 'Add the group to options.csv, or remove it here.';
    row.error(`there is no option group ${quote(name)}`, fix);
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

const stock: Parser<number | undefined> = (text) => {
  if (stockWord(text) === 'unlimited') return undefined;
  return stockWord(text) === 'sold out' ? 0 : wholeNumber(0)(text);
};

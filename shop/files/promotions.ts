import type { LocalDate } from '../../judge/when.js';
import type { Item, Offer, Promotion } from '../shop.js';
import type { PROMOTIONS } from './columns.js';
import { date } from './dates.js';
import { LIST, optionalLabel, orDash, priceIn, withDecimalMarkOf } from './offering.js';
import { say } from './phrase.js';
import { type Parser, quote, Refusal } from './problems.js';
import { Selector } from './selection.js';
import type { RowOf } from './table.js';
import { label, lookup, percentage, split, wholeNumber } from './values.js';
import { daysOf, hoursOfDay } from './week.js';

type PromotionRow = RowOf<typeof PROMOTIONS>;

const MOST_PROMOTIONS = 200;
const MOST_IN_A_BUNDLE = 999;

/** `items` is undefined when the menu could not be read, and nothing can be said of the names that point there. */
export function readPromotions(
  rows: readonly PromotionRow[],
  items: readonly Item[] | undefined,
  currency: string,
): Promotion[] {
  rows[MOST_PROMOTIONS]?.error(
    say`there are more than ${MOST_PROMOTIONS} promotions`,
    say`Delete those that have ended.`,
  );
  if (rows.length === 0) return [];
  const selector = new Selector(items ?? [], (item) => [
    item.id,
    item.name,
    item.nameEn,
    item.category,
    item.categoryEn,
  ]);
  return rows.slice(0, MOST_PROMOTIONS).flatMap((row) => {
    const name = row.require('name', label);
    const nameEn = row.read('name_en', optionalLabel);
    const covered = items ? itemsOf(row, items, selector) : [];
    const offer = offerOf(row, currency);
    const [from, until] = [dateOf(row, 'from'), dateOf(row, 'until')];
    if (from && until && until < from) row.error(say`it ends before it starts`, say`Check both dates.`);
    const times = {
      from,
      until,
      days: row.read('days', orDash(weekdays)),
      hours: row.read('hours', orDash(hoursOfDay)),
    };
    if (name === undefined || !offer) return [];
    if (savesNothing(offer, covered)) {
      row.warn(
        say`the bundle costs no less than its items, so it saves nothing`,
        say`Write the price of the whole bundle.`,
      );
    }
    return { name, nameEn, items: covered.map(({ id }) => id), offer, ...times };
  });
}

const isEverything = lookup([[true, 'all|all items|everything|ทั้งหมด|ทั้งร้าน|ทุกรายการ|ทุกเมนู|ทุกอย่าง']]);

function itemsOf(row: PromotionRow, items: readonly Item[], selector: Selector): Item[] {
  const names = row.require('items', (text) => (selector.find(text) ? [text] : split(text, LIST)));
  if (names?.length === 0) row.error(say`items names nothing`, say`Write ids or categories from the menu, or "all".`);
  const found = (names ?? []).flatMap((name) => {
    const named = selector.find(name) ?? (isEverything(name) ? items : undefined);
    if (named) return named;
    const fix = selector.fixFor(name, say`Write ids or categories from the menu with | between them, or "all".`);
    row.error(say`the menu has no item or category ${quote(name)}`, fix);
    return [];
  });
  return [...new Set(found)];
}

function offerOf(row: PromotionRow, currency: string): Offer | undefined {
  const filled = (['quantity', 'price', 'percent'] as const).filter((column) => row.has(column)).join();
  if (filled === 'percent') {
    const percent = row.read('percent', withDecimalMarkOf(row, percentage));
    return percent === undefined ? undefined : { kind: 'percent', percent };
  }
  if (filled === 'quantity,price') {
    const quantity = row.read('quantity', wholeNumber(1, MOST_IN_A_BUNDLE));
    const price = row.read('price', priceIn(row, currency));
    return quantity === undefined || price === undefined ? undefined : { kind: 'bundle', quantity, price };
  }
  const fix = say`Fill in quantity and price (3 and 100 mean three for 100), or else percent alone.`;
  row.error(say`the promotion is neither a bundle nor a percentage`, fix);
  return undefined;
}

function savesNothing(offer: Offer, items: readonly Item[]): boolean {
  if (offer.kind !== 'bundle' || items.length === 0) return false;
  return items.every(({ price }) => price * offer.quantity <= offer.price);
}

function dateOf(row: PromotionRow, column: 'from' | 'until'): LocalDate | undefined {
  return row.readDate(column, orDash(date));
}

const weekdays: Parser<number[]> = (text) =>
  daysOf(text) ?? new Refusal(say`is not a day of the week`, say`Write days such as mon, mon-fri or เสาร์-อาทิตย์.`);

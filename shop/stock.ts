import { includedOptions, toTheGram, type Line } from '../judge/line.js';
import type { LocalDate } from '../judge/when.js';
import type { Offering, Option, Shop } from './shop.js';

export interface StockLevel {
  /** Absent where there is no limit. */
  readonly remaining?: number;
  readonly soldOut: boolean;
  /** Its count and its mark are for that day alone. */
  readonly isDaily: boolean;
}

/** What is for sale on one day, by `item:ID` or `option:ID`. Whatever is absent is unlimited. */
export interface Stock {
  get(key: string): StockLevel | undefined;
}

/** How many of each key. */
export type Portions = Readonly<Record<string, number>>;

/** What one order takes from stock. */
export interface Holding {
  readonly portions: Portions;
  /** The trading day on which it is due. */
  readonly day: LocalDate;
  /** A count that is made after this no longer includes its goods. */
  readonly onShelfUntil: number;
}

export function leftOf(stock: Stock, key: string): number {
  const entry = stock.get(key);
  return entry?.soldOut ? 0 : (entry?.remaining ?? Infinity);
}

export function inStock(stock: Stock, options: readonly Option[]): Option[] {
  return options.filter(({ id }) => leftOf(stock, `option:${id}`) > 0);
}

export function portionsOf(lines: readonly Line[]): Portions {
  const portions: Record<string, number> = {};
  for (const line of lines) {
    for (const key of keysOf(line)) {
      portions[key] = toTheGram((portions[key] ?? 0) + line.quantity);
    }
  }
  return portions;
}

/** The keys of which there are not enough. */
export function shortOf(stock: Stock, portions: Portions): string[] {
  return Object.entries(portions).flatMap(([key, wanted]) => (wanted > leftOf(stock, key) ? key : []));
}

/** `item:latte` gives `['item', 'latte']`. */
export function splitKey(key: string): [kind: string, id: string] {
  const colon = key.indexOf(':');
  return [key.slice(0, colon), key.slice(colon + 1)];
}

/** The item, and each option that is in it. */
export function keysOf(line: Line): string[] {
  return [`item:${line.item}`, ...includedOptions(line).map((id) => `option:${id}`)];
}

/** Undefined for a key that names nothing on the menu. */
export function offeringOf({ items, options }: Shop, key: string): Offering | undefined {
  const [kind, id] = splitKey(key);
  return kind === 'item' ? items.get(id) : kind === 'option' ? options.get(id) : undefined;
}

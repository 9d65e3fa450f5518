import { toTheGram, type Line } from '../judge/line.js';
import type { Shop } from './shop.js';
import type { Portions } from './stock.js';

/** A category's daily capacity is kept as a daily count of stock, so the commit checks it as it does any other. */

/** The store's keys are short. */
const NAME_IN_KEY = 100;

export function capacityKey(category: string): string {
  return `category:${category.slice(0, NAME_IN_KEY).toWellFormed()}`;
}

/** Undefined for an item that counts against no capacity. */
export function limitedCategoryOf({ items, capacity }: Shop, id: string): string | undefined {
  const item = items.get(id);
  const category = item?.category ?? item?.categoryEn;
  return category !== undefined && capacity.has(category) ? category : undefined;
}

/** How much the lines hold of each category that has a capacity. */
export function loadOf(shop: Shop, lines: readonly Line[]): Map<string, number> {
  const load = new Map<string, number>();
  for (const { item, quantity } of lines) {
    const category = limitedCategoryOf(shop, item);
    if (category !== undefined) load.set(category, toTheGram((load.get(category) ?? 0) + quantity));
  }
  return load;
}

export function capacityTakenBy(shop: Shop, lines: readonly Line[]): Portions {
  return Object.fromEntries([...loadOf(shop, lines)].map(([category, count]) => [capacityKey(category), count]));
}

import type { Menu } from '../menu.js';
import type { Term } from '../terms.js';

/** What one of an item costs, as it is or with one more choice made. */
export interface Offer {
  readonly item: string;
  readonly price: number;
  readonly option?: string;
}

/** The item with the chosen options first, then each size or the like that is still open. */
export function offersOf(item: string, chosen: readonly string[], menu: Menu): Offer[] {
  const base = menu.item(item)?.price;
  if (base === undefined) return [];
  const groups = menu.groupsOf(item);
  const open = groups.filter(
    ({ choose, options }) => choose === 'one' && !options.some(({ id }) => chosen.includes(id)),
  );
  const price = groups
    .flatMap((group) =>
      group.options.filter(({ id, isDefault }) => chosen.includes(id) || (isDefault && open.includes(group))),
    )
    .reduce((sum, option) => sum + option.price, base);
  const others = open.flatMap(({ options }) => {
    const usual = options.find(({ isDefault }) => isDefault)?.price ?? 0;
    return options.map((option) => ({ item, price: price - usual + option.price, option: option.id }));
  });
  return [{ item, price }, ...others.filter((other) => other.price !== price)];
}

/** How many times the price goes into the sum, free of the errors of binary fractions. */
export function timesIn(sum: number, price: number): number {
  return Math.round(sum * 100) / Math.round(price * 100);
}

/** The options among the terms that are asked for, not refused. */
export function askedFor(terms: readonly Term[]): string[] {
  return terms.flatMap(({ kind, ids, modifier }) => (kind === 'option' && modifier !== 'no' ? ids.slice(0, 1) : []));
}

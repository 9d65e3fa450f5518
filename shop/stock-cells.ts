import type { LocalDate } from '../judge/when.js';
import { capacityKey } from './capacity.js';
import { menuSavedAt } from './menu-age.js';
import type { Shop } from './shop.js';
import { countOf, idOn, splitId, takenFrom, type StockCount, type StockCounts } from './stock-counts.js';
import type { Holding } from './stock.js';

/** How the stored counts follow the `stock` cells of the menu, and the shop's capacities. */

interface Following {
  readonly shop: Shop;
  /** The shop that this replica was serving. Absent at start-up. */
  readonly before: Shop | undefined;
  readonly today: LocalDate;
  readonly now: number;
  readonly holdings: readonly Holding[];
}

/** The counts to rewrite. An edited cell is a new count, and leaves sold-out marks alone. */
export function followCells(counts: StockCounts, following: Following): StockCount[] {
  const { shop, today, now, holdings } = following;
  const stored = [...new Set([...counts.keys()].flatMap((id) => splitId(id)[1] ?? []))];
  const days = [...new Set([...holdings.map(({ day }) => day), ...stored])].filter((day) => day >= today);

  return [...shop.items.values()].flatMap(({ id, stock }) => {
    const was = countOf(counts, `item:${id}`);
    const isEdited = stock !== was.cell && isNews(following, id, was);
    const cell = isEdited ? stock : was.cell;
    const isDaily = shop.dailyStock && cell !== undefined;
    const isAfresh = isEdited || isDaily !== was.isDaily;
    const shares = (isDaily ? days : []).flatMap((day) => {
      const known = counts.get(idOn(was.id, day));
      // The owner's own count for a day stands until the cell is edited.
      if (known && (known.counted === undefined ? !isAfresh : !isEdited)) return [];
      const share = { ...countOf(counts, idOn(was.id, day)), counted: undefined, countedAt: 0 };
      const taken = takenFrom(share, holdings);
      return known || taken > 0 ? { ...share, taken } : [];
    });
    if (!isAfresh) return shares;
    const counted = isDaily ? undefined : cell;
    // Once counts are daily, a mark that a day's share also carries ends with that day.
    const soldOut =
      was.soldOut && !(isDaily && !was.isDaily && stored.some((day) => counts.get(idOn(was.id, day))?.soldOut));
    const count = { ...was, soldOut, cell, isDaily, counted, countedAt: now, cellSavedAt: menuSavedAt(shop) };
    return [{ ...count, taken: counted === undefined ? 0 : takenFrom(count, holdings) }, ...shares];
  });
}

/** Each day's share of a capacity is counted afresh from its orders, since the menu may have moved an item into it. */
export function followCapacity(counts: StockCounts, { shop, today, holdings }: Following): StockCount[] {
  return [...shop.capacity].flatMap(([category, cell]) => {
    const key = capacityKey(category);
    const held = holdings.flatMap(({ day, portions }) => (portions[key] ? idOn(key, day) : []));
    const stored = [...counts.keys()].filter((id) => splitId(id)[0] === key && (splitId(id)[1] ?? '') >= today);
    const shares = [...new Set([...held, ...stored])].map((id) => countOf(counts, id));
    const counted = shares.map((share) => ({ ...share, taken: takenFrom(share, holdings) }));
    return [{ ...countOf(counts, key), cell, isDaily: true }, ...counted];
  });
}

/** A cell that differs from the stored one may only be out of date: another replica can have a newer file. */
function isNews({ shop, before }: Following, item: string, stored: StockCount): boolean {
  if (!before) return menuSavedAt(shop) >= stored.cellSavedAt;
  return !before.items.has(item) || before.items.get(item)?.stock !== shop.items.get(item)?.stock;
}

import { toTheGram } from '../judge/line.js';
import type { LocalDate } from '../judge/when.js';
import type { Holding, Stock, StockLevel } from './stock.js';

/**
 * What is for sale is what the owner counted, less what orders have taken. An order takes from a count if its goods
 * were still on the shelf when the count was made, so cancelling it gives back exactly what it took.
 */
export interface StockCount {
  /** `item:ID` or `option:ID`. One day's share of a daily count is kept apart, as `KEY@DATE`. */
  readonly id: string;
  /** Absent where there is no limit, or where a day goes by the menu's cell. */
  readonly counted?: number;
  readonly countedAt: number;
  readonly taken: number;
  /** The owner's mark, which only `/restock` lifts. On a day's share it ends with the day. */
  readonly soldOut: boolean;
  /** The count in the menu file, and when the file that changed it was saved. */
  readonly cell?: number;
  readonly cellSavedAt: number;
  /** The cell is so many a day. */
  readonly isDaily: boolean;
}

/** The most that the owner may count of anything. */
export const MAX_COUNT = 999_999;

export type StockCounts = ReadonlyMap<string, StockCount>;

export type StockChange =
  | { readonly kind: 'move_stock'; readonly from: Holding; readonly to: Holding }
  | { readonly kind: 'mark_stock'; readonly key: string; readonly day: LocalDate; readonly soldOut: boolean }
  | Recount;

export interface Recount {
  readonly kind: 'count_stock';
  readonly key: string;
  readonly day: LocalDate;
  readonly at: number;
  /** Undefined lifts the limit. */
  readonly counted: number | undefined;
  /** That many are for sale, beside those that open orders hold. */
  readonly isBesideOrders?: boolean;
}

export function idOn(key: string, day: LocalDate): string {
  return `${key}@${day}`;
}

export function splitId(id: string): [key: string, day: LocalDate | undefined] {
  const [, key = id, day] = /^(.+)@(\d{4}-\d\d-\d\d)$/.exec(id) ?? [];
  return [key, day];
}

export function countOf(counts: StockCounts, id: string): StockCount {
  return counts.get(id) ?? { id, countedAt: 0, taken: 0, soldOut: false, cellSavedAt: 0, isDaily: false };
}

/** The count on which an order for that day draws. */
function countFor(counts: StockCounts, key: string, day: LocalDate): StockCount {
  return countOf(counts, counts.get(key)?.isDaily ? idOn(key, day) : key);
}

/** What an order for that day can have. One that is being changed keeps its `own`, even if that has sold out since. */
export function stockOn(counts: StockCounts, day: LocalDate, own?: Holding): Stock {
  const get = (key: string): StockLevel | undefined => {
    const [lasting, ofDay] = [counts.get(key), counts.get(idOn(key, day))];
    if (!lasting && !ofDay) return undefined;
    const isDaily = lasting?.isDaily ?? false;
    const { counted = isDaily ? lasting?.cell : undefined, taken } = countFor(counts, key, day);
    const remaining = counted === undefined ? undefined : Math.max(0, toTheGram(counted - taken));
    const soldOut = !!lasting?.soldOut || !!ofDay?.soldOut;
    const kept = own && (!isDaily || own.day === day) ? own.portions[key] : undefined;
    if (kept === undefined) return { remaining, soldOut, isDaily };
    return { remaining: toTheGram(kept + (soldOut ? 0 : (remaining ?? Infinity))), soldOut: false, isDaily };
  };
  return { get };
}

/** What the orders take from a count. */
export function takenFrom(
  { id, countedAt }: Pick<StockCount, 'id' | 'countedAt'>,
  holdings: readonly Holding[],
): number {
  const [key, day] = splitId(id);
  const drawing = holdings.filter((one) => one.onShelfUntil > countedAt && (day === undefined || one.day === day));
  return toTheGram(drawing.reduce((sum, { portions }) => sum + (portions[key] ?? 0), 0));
}

/** The counts that a change may read or write. */
export function idsOf(change: StockChange): string[] {
  const ids = (key: string, day: LocalDate): string[] => [key, idOn(key, day)];
  if (change.kind !== 'move_stock') return ids(change.key, change.day);
  return [change.from, change.to].flatMap(({ portions, day }) => Object.keys(portions).flatMap((key) => ids(key, day)));
}

/** The counts that a change rewrites. `holdings`: those of every order that a new count must allow for. */
export function changedCounts(counts: StockCounts, change: StockChange, holdings: readonly Holding[]): StockCount[] {
  switch (change.kind) {
    case 'move_stock':
      return afterMove(counts, change.from, change.to);
    case 'mark_stock':
      return change.soldOut
        ? [{ ...countFor(counts, change.key, change.day), soldOut: true }]
        : unmarked(counts, change);
    case 'count_stock':
      return [...unmarked(counts, change), recounted(counts, change, holdings)];
  }
}

export function recounted(counts: StockCounts, recount: Recount, holdings: readonly Holding[]): StockCount {
  const { key, day, at, counted, isBesideOrders } = recount;
  const count = { ...countFor(counts, key, day), countedAt: at, soldOut: false };
  const taken = takenFrom(count, holdings);
  return { ...count, taken, counted: counted !== undefined && isBesideOrders ? counted + taken : counted };
}

function afterMove(counts: StockCounts, from: Holding, to: Holding): StockCount[] {
  const touched = [from, to].flatMap(({ portions, day }) =>
    Object.keys(portions).flatMap((key) => {
      const lasting = counts.get(key);
      return lasting?.isDaily || lasting?.counted !== undefined ? countFor(counts, key, day) : [];
    }),
  );
  return touched.flatMap((count) => {
    const more = takenFrom(count, [to]) - takenFrom(count, [from]);
    return more === 0 ? [] : { ...count, taken: toTheGram(count.taken + more) };
  });
}

function unmarked(counts: StockCounts, { key, day }: { key: string; day: LocalDate }): StockCount[] {
  return [key, idOn(key, day)].flatMap((id) =>
    counts.get(id)?.soldOut ? { ...countOf(counts, id), soldOut: false } : [],
  );
}

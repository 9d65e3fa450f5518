import { mergeLines, toTheGram, type Line } from '../../judge/line.js';
import { groupBy } from '../group-by.js';
import { awaitsOwner, isInHand, type Order } from '../order/index.js';

export interface Batch {
  readonly item: string;
  readonly quantity: number;
  /** The same quantity, parted by options. */
  readonly variants: readonly Line[];
}

/** What is still to be made for a day. */
export interface PrepList<T> {
  /** The biggest first. */
  readonly batches: readonly Batch[];
  /** By the time at which they are due. */
  readonly orders: readonly T[];
  /** In no batch, since the owner may yet say no. */
  readonly unapproved: readonly T[];
}

export function prepList<T extends Order>(ofDay: readonly T[]): PrepList<T> {
  const byTime = ofDay.toSorted((a, b) => a.dueAt - b.dueAt);
  const orders = byTime.filter(isInHand);
  const lines = orders.flatMap(({ quote }) =>
    quote.lines.map(({ item, quantity, options }) => ({ item, quantity, options })),
  );
  const batches = [...groupBy(mergeLines(lines), ({ item }) => item)].map(([item, variants]) => ({
    item,
    quantity: toTheGram(variants.reduce((sum, { quantity }) => sum + quantity, 0)),
    variants,
  }));
  return { batches: batches.sort((a, b) => b.quantity - a.quantity), orders, unapproved: byTime.filter(awaitsOwner) };
}

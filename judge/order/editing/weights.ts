import { isRemoval, type Phrase } from '../phrases.js';
import type { Row } from './rows.js';
import type { Workbench } from './workbench.js';

/** Offered beside the customer's own number. Any other weight may be typed. */
const USUAL_KILOS = [0.5, 1, 2];
const MOST_KILOS_OFFERED = 20;

/** What each row held before a phrase was applied. */
export type Held = ReadonlyMap<Row, Pick<Row, 'item' | 'quantity'>>;

export function heldBy({ rows }: Workbench): Held {
  return new Map(rows.live.map((row) => [row, { item: row.item, quantity: row.quantity }]));
}

/** "Six avocados" may be pieces or kilos, so the bot asks for a weight. "Make it three", of two kilos, is plain. */
export function askForWeight(phrase: Phrase, held: Held, bench: Workbench): void {
  const { count, item } = phrase;
  if (!count || count.measures === 'kilos' || count.manner === 'factor' || isRemoval(phrase)) return;
  const value = count.value!;
  if (!Number.isInteger(value) || value < 1) return;
  const countsName = item !== undefined && count.start < item.start;
  for (const row of bench.rows.live.filter((one) => bench.menu.item(one.item)?.unit)) {
    const had = held.get(row)?.item === row.item ? held.get(row)!.quantity : 0;
    const isInKilos = [...held.values()].some((one) => one.item === row.item);
    if (row.quantity === had || row.quantity < value || (isInKilos && !countsName)) continue;
    // An earlier question's button still needs the row as it was said.
    for (const fork of bench.forks) if (fork.row === row) fork.row = { ...row };
    const offers = [...new Set([...USUAL_KILOS, ...(value <= MOST_KILOS_OFFERED ? [value] : [])])];
    const asked = bench.forks.length;
    const kilos = bench.pick(offers, item ? [count, item] : [count]);
    for (const fork of bench.forks.slice(asked)) fork.row = row;
    row.quantity = kilos === undefined ? had : row.quantity - value + kilos;
    if (kilos === undefined) bench.adrift = true;
  }
}

import { includedOptions, type Line } from '../judge/line.js';

/** Live stock by `item:ID` or `option:ID`. Whatever is absent is unlimited. */
export type Stock = ReadonlyMap<string, { readonly remaining?: number; readonly soldOut: boolean }>;

/** How many of each key. */
export type Portions = Readonly<Record<string, number>>;

export function leftOf(stock: Stock, key: string): number {
  const entry = stock.get(key);
  return entry?.soldOut ? 0 : (entry?.remaining ?? Infinity);
}

export function portionsOf(lines: readonly Line[]): Portions {
  const portions: Record<string, number> = {};
  for (const line of lines) {
    for (const key of [`item:${line.item}`, ...includedOptions(line).map((id) => `option:${id}`)]) {
      portions[key] = (portions[key] ?? 0) + line.quantity;
    }
  }
  return portions;
}

/** `item:latte` gives `['item', 'latte']`. */
export function splitKey(key: string): [kind: string, id: string] {
  const colon = key.indexOf(':');
  return [key.slice(0, colon), key.slice(colon + 1)];
}

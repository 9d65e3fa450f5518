import type { Role } from '../language.js';

/** Everything that one spelling can mean. The later stages choose. */
export interface Entry {
  readonly key: string;
  /** Items and options of which this is a whole name. */
  items: readonly string[];
  options: readonly string[];
  /** Those in whose names it occurs, the whole ones included. */
  inItems: readonly string[];
  inOptions: readonly string[];
  /** The most words in which any of its names is written. */
  words: number;
  category?: string;
  /** The option group that has this for its name. */
  group?: string;
  /** It asks for the item as it comes, without any of `options`: "regular milk". */
  resets?: boolean;
  /** Only a run of other names, which are the likelier reading: "ham cheese". */
  compound?: boolean;
  // The language files explain the rest: roles.txt, values.txt, names.txt and glossary.txt.
  role?: Role;
  amount?: number;
  factor?: number;
  ordinal?: number;
  step?: number;
  vague?: boolean;
  kind?: boolean;
  standsFor?: Entry;
  plain?: Entry;
  implies?: Entry;
}

const NONE: readonly string[] = [];

export function entryOf(key: string, more?: Partial<Entry>): Entry {
  return { key, items: NONE, options: NONE, inItems: NONE, inOptions: NONE, words: 0, compound: undefined, ...more };
}

export function isWholeName(entry: Entry | undefined): boolean {
  return entry !== undefined && entry.items.length + entry.options.length > 0;
}

export function isOnMenu(entry: Entry): boolean {
  return entry.inItems.length + entry.inOptions.length > 0;
}

/** Long work, which yields wherever it may be paused. */
export type Work<Result = void> = Generator<void, Result>;

/** Finds entries by a spelling, and by how a spelling starts. Nothing is added once it has been sorted. */
export class Index {
  readonly entries = new Map<string, Entry>();
  /** The spellings, by their first two letters. */
  private readonly shelves = new Map<string, string[]>();

  set(key: string, entry: Entry): void {
    if (!this.entries.has(key)) shelve(this.shelves, key.slice(0, 2), key);
    this.entries.set(key, entry);
  }

  *sort(): Work {
    for (const keys of this.shelves.values()) yield void keys.sort();
  }

  hasPrefix(prefix: string): boolean {
    return prefix.length < 2 || this.startingWith(prefix, 1).length > 0;
  }

  startingWith(prefix: string, most: number): string[] {
    const keys = this.shelves.get(prefix.slice(0, 2)) ?? [];
    let [low, high] = [0, keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (keys[middle]! < prefix) low = middle + 1;
      else high = middle;
    }
    while (high < low + most && keys[high]?.startsWith(prefix)) high++;
    return keys.slice(low, high);
  }
}

export function shelve<Key, Value>(shelves: Map<Key, Value[]>, key: Key, ...values: readonly Value[]): void {
  const shelf = shelves.get(key) ?? [];
  // An array that is pushed to keeps room for sixteen more, and most shelves hold one or two.
  if (shelf.length < 16) shelves.set(key, shelf.concat(values));
  else shelf.push(...values);
}

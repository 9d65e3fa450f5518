import type { Role } from '../words/roles.js';

/** Everything that one spelling can mean. The later stages choose. */
export interface Entry {
  readonly key: string;
  /** Items and options of which this is a whole name. */
  readonly items: string[];
  readonly options: string[];
  /** Those in whose names it occurs, the whole ones included. */
  readonly inItems: string[];
  readonly inOptions: string[];
  category?: string;
  /** The option group that has this for its name. */
  group?: string;
  /** It asks for the item as it comes, without any of `options`: "regular milk". */
  resets?: boolean;
  /** May be left off the front of a name: ถั่ว. */
  classWord?: boolean;
  role?: Role;
  amount?: number;
  factor?: number;
  ordinal?: number;
  /** It asks for the one of `options` that is so many steps up from the one that the line has. */
  step?: number;
  /** Too vague to name anything by itself: "grilled", ทอด. */
  vague?: boolean;
  /** Adds nothing after an option's name: "dressing". */
  kind?: boolean;
  /** What the word may stand for: "ice" for "iced". */
  standsFor?: Entry;
  /** What it means with nothing but a count. */
  plain?: Entry;
  /** Only a run of other names, which are the likelier reading: "ham cheese". */
  compound?: boolean;
  /** An option that the name includes: ชาเย็น is iced. */
  implies?: Entry;
  /** The most words in which any of its names is written. */
  words: number;
}

export function isWholeName(entry: Entry): boolean {
  return entry.items.length + entry.options.length > 0;
}

export function isOnMenu(entry: Entry): boolean {
  return entry.inItems.length + entry.inOptions.length > 0;
}

/** Finds entries by a spelling, and tells whether a longer spelling could still match. */
export class Index {
  /** The spellings in order, by their first two letters. */
  private readonly sorted = new Map<string, string[]>();

  constructor(readonly entries: ReadonlyMap<string, Entry>) {
    for (const key of [...entries.keys()].sort()) {
      const keys = this.sorted.get(key.slice(0, 2)) ?? [];
      keys.push(key);
      this.sorted.set(key.slice(0, 2), keys);
    }
  }

  hasPrefix(prefix: string): boolean {
    if (prefix.length < 2) return true;
    const keys = this.sorted.get(prefix.slice(0, 2)) ?? [];
    let low = 0;
    let high = keys.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((keys[middle] ?? '') < prefix) low = middle + 1;
      else high = middle;
    }
    return keys[low]?.startsWith(prefix) ?? false;
  }
}

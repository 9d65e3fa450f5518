import type { Item } from '../shop.js';
import { type Phrase, say } from './phrase.js';
import { likelyMeant } from './problems.js';

/** Finds the items that another file means by an id, a name or a category, in either language and any case. */
export class Selector {
  readonly #items = new Map<string, Item[]>();

  constructor(items: readonly Item[], namesOf: (item: Item) => readonly (string | undefined)[]) {
    for (const item of items) {
      for (const name of new Set(namesOf(item).flatMap((one) => one?.toLowerCase() ?? []))) {
        const named = this.#items.get(name) ?? [];
        named.push(item);
        this.#items.set(name, named);
      }
    }
  }

  find(name: string): readonly Item[] | undefined {
    return this.#items.get(name.toLowerCase());
  }

  /** What to say of a name that finds nothing. */
  fixFor(name: string, otherwise: Phrase): Phrase {
    const meant = likelyMeant(name.toLowerCase(), [...this.#items.keys()]);
    return meant ? say`Did you mean "${meant}"?` : otherwise;
  }
}

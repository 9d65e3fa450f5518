import type { Item, Shop } from '../shop.js';
import { say } from './phrase.js';
import { quote } from './problems.js';
import { Selector } from './selection.js';
import type { Setting } from './setting.js';
import { wholeNumber } from './values.js';

/** `items` is undefined when the menu could not be read, and nothing can be said of the names that point there. */
export function readCapacity(setting: Setting, items: readonly Item[] | undefined): Shop['capacity'] {
  const categories = new Selector(items ?? [], ({ category, categoryEn }) => [category, categoryEn]);
  const capacity = new Map<string, number>();
  for (const [name, entry] of setting.entries('CATEGORY')) {
    const most = entry.require(wholeNumber(0), say`Write the most that you can make in a day.`);
    const members = categories.find(name);
    if (items && !members) {
      const fix = categories.fixFor(name, say`Write it as in the menu's category column.`);
      entry.error(say`the menu has no category ${quote(name)}`, fix);
    }
    for (const category of new Set(members?.flatMap((item) => item.category ?? item.categoryEn ?? []))) {
      if (capacity.has(category)) entry.error(say`${quote(category)} has two capacities`, say`Keep one of the two.`);
      if (most !== undefined) capacity.set(category, most);
    }
  }
  return capacity;
}

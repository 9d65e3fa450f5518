import type { OptionGroup, Shop } from '../../shop/shop.js';
import { splitKey } from '../../shop/stock.js';
import type { Memory, Polarity } from './belief.js';
import type { CustomerMemories } from './customer-memories.js';

export function groupOf(shop: Shop, subject: string): OptionGroup | undefined {
  const [kind, id] = splitKey(subject);
  const option = kind === 'option' ? shop.options.get(id) : undefined;
  return option && shop.groups.get(option.group);
}

/** The memories that cannot be true of an item if this one is. */
export function rivalsOf(
  customerMemories: CustomerMemories,
  shop: Shop,
  subject: string,
  polarity: Polarity,
): Memory[] {
  const group = groupOf(shop, subject);
  const exclusive = polarity === 'prefer' && group !== undefined && group.choose !== 'any';
  const living = customerMemories.all.filter(({ flag }) => flag !== 'retired');
  return living.filter((memory) =>
    memory.subject === subject
      ? memory.polarity !== polarity
      : exclusive && memory.polarity === 'prefer' && groupOf(shop, memory.subject) === group,
  );
}

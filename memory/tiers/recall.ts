import type { Line } from '../../judge/line.js';
import { isAccepted } from '../../shop/order/index.js';
import type { Habits } from '../../shop/quote.js';
import type { Shop } from '../../shop/shop.js';
import { splitKey } from '../../shop/stock.js';
import type { OrderRow } from '../store/rows.js';
import { certaintyOf, DAY_MS, isAllergy, statusOf, type Memory, type Polarity } from './belief.js';
import type { CustomerMemories } from './customer-memories.js';
import { groupOf } from './learning.js';

/** Reading changes nothing: only a confirmed order counts as use (P8). */
export function habitsOf(customerMemories: CustomerMemories, shop: Shop): Habits {
  const habits = { prefer: [] as string[], avoid: [] as string[] };
  for (const memory of surestFirst(customerMemories)) {
    const group = groupOf(shop, memory.subject);
    if (!group) continue;
    const status = statusOf(memory, customerMemories.outlook);
    // A free-standing extra is added only on somebody's word: having had an egg before is no wish for one today.
    const vouchedFor = group.choose !== 'any' || memory.strength > 0 || memory.tier === 'L3';
    if (status === 'active' && vouchedFor) habits[memory.polarity].push(splitKey(memory.subject)[1]);
  }
  return habits;
}

function surestFirst(customerMemories: CustomerMemories): Memory[] {
  return customerMemories.all.sort(
    (a, b) => certaintyOf(b, customerMemories.outlook) - certaintyOf(a, customerMemories.outlook),
  );
}

/** Puts what the customer tends to choose first, and says nothing about it (P6). The shop's taste only breaks ties. */
export function likeliestFirst<T>(
  customerMemories: CustomerMemories,
  choices: readonly T[],
  subjectOf: (choice: T) => string,
): T[] {
  const leaning = (choice: T): number => {
    const sureness = (polarity: Polarity): number => {
      const memory = customerMemories.find(subjectOf(choice), polarity);
      return memory && memory.flag === undefined ? Math.max(0.5, certaintyOf(memory, customerMemories.outlook)) : 0.5;
    };
    return sureness('prefer') - sureness('avoid');
  };
  const common = (choice: T): number => customerMemories.outlook.shopTaste?.[subjectOf(choice)] ?? 0;
  return choices.toSorted((a, b) => leaning(b) - leaning(a) || common(b) - common(a));
}

export function allergiesOf(customerMemories: CustomerMemories): string[] {
  return customerMemories.all.filter(isAllergy).map(({ subject }) => splitKey(subject)[1]);
}

const USUAL_WINDOW_MS = 365 * DAY_MS;

/** The most frequent of the customer's own recent orders; of equals, the latest. `orders` is newest first. */
export function usualOf(orders: readonly OrderRow[], now: number): readonly Line[] | undefined {
  const tally = new Map<string, { lines: readonly Line[]; count: number }>();
  for (const { draft, quote, placedAt } of orders.filter(isAccepted)) {
    const own = !draft.forOthers && !draft.oneOff && now - placedAt < USUAL_WINDOW_MS;
    if (!own) continue;
    const lines = quote.lines.map(({ item, quantity, options }) => ({ item, quantity, options }));
    const key = lines
      .map((line) => [line.item, line.quantity, ...line.options.toSorted()].join(' '))
      .sort()
      .join('|');
    const seen = tally.get(key) ?? { lines, count: 0 };
    tally.set(key, { ...seen, count: seen.count + 1 });
  }
  return [...tally.values()].sort((a, b) => b.count - a.count)[0]?.lines;
}

import { parseOption, type Line } from '../../judge/line.js';
import { isAccepted } from '../../shop/order/index.js';
import type { Shop } from '../../shop/shop.js';
import { splitKey } from '../../shop/stock.js';
import type { OrderRow } from '../store/rows.js';
import { certaintyOf, DAY_MS, isAllergy, statusOf, type Memory, type Polarity } from './belief.js';
import type { CustomerMemories } from './customer-memories.js';
import { rivalsOf } from './rivals.js';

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

/** The usual, less each option that the owner has struck out or that the customer has spoken against since. */
export function withoutOverruled(customerMemories: CustomerMemories, shop: Shop, line: Line): Line {
  const isOverruled = (option: string): boolean => {
    const { id, modifier } = parseOption(option);
    const [subject, polarity] = [`option:${id}`, modifier === 'no' ? 'avoid' : 'prefer'] as const;
    const memory = customerMemories.find(subject, polarity);
    if (memory?.flag === 'retired') return true;
    return rivalsOf(customerMemories, shop, subject, polarity).some(
      (rival) => statusOf(rival, customerMemories.outlook) === 'active' && isWordAgainst(rival, memory, line.item),
    );
  };
  return { ...line, options: line.options.filter((option) => !isOverruled(option)) };
}

/** Whether somebody has vouched for the rival since the customer last chose what it is a rival to. */
function isWordAgainst(rival: Memory, memory: Memory | undefined, item: string): boolean {
  if (rival.polarity === 'avoid' || memory?.polarity === 'avoid') return rival.strength > 0;
  const latest = ({ choices = [] }: Partial<Memory>, hows: readonly string[]): number =>
    choices.findLast((choice) => (choice.item ?? item) === item && hows.includes(choice.how))?.at ?? -Infinity;
  return latest(rival, ['vouched']) > latest(memory ?? {}, ['chose', 'corrected', 'vouched']);
}

import { groupBy } from '../../shop/group-by.js';
import type { Shop } from '../../shop/shop.js';
import { DAY_MS, doubtOf, isAllergy, type Memory } from './belief.js';
import type { CustomerMemories, Source } from './customer-memories.js';
import { historyOf, indexOf, withChoice } from './history.js';
import { groupOf, rivalsOf } from './rivals.js';

const LATER_MS = 7 * DAY_MS;
/** An item on which the customer has never had an option in this many orders has a habit of its own. */
const OWN_HABIT_ORDERS = 2;

export type ReviewAnswer = 'confirm' | 'correct' | 'forget' | 'later';

export interface Review {
  readonly memoryId: string;
  readonly verdict: ReviewAnswer;
  /** What is true instead. */
  readonly option?: string;
  /** How many answers the memory had had when the question was put. */
  readonly shown?: number;
}

/** Gives the memory that the owner's answer changed: none if it came too late. It never touches an allergy (P9). */
export function review(
  customerMemories: CustomerMemories,
  shop: Shop,
  { memoryId, verdict, option, shown = 0 }: Review,
  source: Source,
): Memory | undefined {
  const { outlook } = customerMemories;
  const memory = customerMemories.all.find(({ id }) => id === memoryId);
  if (!memory || isAllergy(memory) || memory.flag === 'retired') return undefined;
  switch (verdict) {
    case 'later':
      if (memory.doubtAt !== undefined)
        customerMemories.keep({ ...memory, doubtAt: Math.max(memory.doubtAt, outlook.now + LATER_MS) });
      break;
    case 'forget':
      retire(customerMemories, memory);
      break;
    case 'correct': {
      const instead = option && groupOf(shop, option) ? customerMemories.open(option, 'prefer') : undefined;
      const items = itemsMeant(customerMemories, shop, memory);
      retire(customerMemories, customerMemories.weigh(memory, 'owner_corrected', source));
      if (instead) settle(customerMemories, shop, instead, items, source);
      break;
    }
    case 'confirm': {
      if (shown !== memory.answers) return undefined;
      const isSettled = memory.answers > 0 && memory.tier === 'L3' && !doubtOf(memory, outlook);
      if (!isSettled) settle(customerMemories, shop, memory, itemsMeant(customerMemories, shop, memory), source);
    }
  }
  return memory;
}

/** What stays is only the mark that keeps hearsay and "the usual" from bringing it back. */
function retire(customerMemories: CustomerMemories, memory: Memory): void {
  const emptied = { choices: undefined, wording: undefined, trusted: false };
  customerMemories.keep({
    ...memory,
    ...emptied,
    flag: 'retired',
    tier: 'L2',
    doubtAt: undefined,
    answers: memory.answers + 1,
  });
}

function settle(
  customerMemories: CustomerMemories,
  shop: Shop,
  memory: Memory,
  items: readonly string[] | undefined,
  source: Source,
): void {
  // The owner has weighed the evidence against it, which stays in the log (P7).
  const cleared = { ...memory, negative: 0, positive: Math.max(1, memory.positive), answers: memory.answers + 1 };
  let confirmed = customerMemories.weigh(cleared, 'owner_confirmed', source);
  for (const item of items ?? [undefined])
    confirmed = withChoice(confirmed, { at: customerMemories.nextMoment, item, how: 'vouched' });
  customerMemories.keep(confirmed);
  for (const rival of rivalsOf(customerMemories, shop, memory.subject, memory.polarity)) {
    const isOtherHabit = items && rival.choices?.some(({ item }) => item !== undefined && !items.includes(item));
    if (rival.trusted && !isOtherHabit)
      retire(customerMemories, customerMemories.weigh(rival, 'owner_corrected', source));
  }
}

/** The items that a question about the memory is about. Undefined for all, unless some have a habit of their own. */
export function itemsMeant(
  { all, outlook }: Pick<CustomerMemories, 'all' | 'outlook'>,
  shop: Shop,
  memory: Memory,
): string[] | undefined {
  const group = groupOf(shop, memory.subject);
  if (!group || memory.polarity !== 'prefer') return undefined;
  const byItem = [...groupBy(historyOf(group, all, outlook).outcomes, ({ item }) => item)];
  const had = byItem.filter(([, outcomes]) =>
    outcomes.some(({ option, how }) => option === indexOf(group, memory) && how !== 'stood'),
  );
  const isParted = byItem.some((entry) => !had.includes(entry) && entry[1].length >= OWN_HABIT_ORDERS);
  const items = had.flatMap(([item]) => item ?? []);
  return isParted && items.length > 0 ? items : undefined;
}

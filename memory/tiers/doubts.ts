import { localTime } from '../../shop/calendar.js';
import type { Shop } from '../../shop/shop.js';
import type { Allowance } from '../store/repositories/counters.js';
import type { Repositories } from '../store/repositories/index.js';
import { certaintyOf, DAY_MS, doubtOf, type DoubtReason, type Memory, type Outlook } from './belief.js';
import type { CustomerMemories } from './customer-memories.js';
import { groupOf } from './learning.js';

/** A customer who has not written for this long has stopped coming, and their doubts no longer matter. */
const STILL_COMES_MS = 60 * DAY_MS;

/** A conflict will probably settle itself at the next order. A complaint will not. */
const URGENCY: Readonly<Record<DoubtReason, number>> = { blamed: 3, tool_changed: 2, faded: 1, conflicted: 1 };

/** P10: only memories in doubt, of customers who still come, about options still on the menu. Most valuable first. */
export async function doubtsByValue(db: Repositories, shop: Shop, outlook: Outlook): Promise<Memory[]> {
  const since = outlook.now - STILL_COMES_MS;
  const due = await db.memories.inDoubt(since, outlook.now);
  const valued = due.flatMap((memory) => {
    const doubt = groupOf(shop, memory.subject) && doubtOf(memory, outlook);
    if (!doubt) return [];
    // An answer is worth more the more often the memory is used, and the nearer it is to a coin toss.
    const uncertainty = 1 - Math.abs(2 * certaintyOf(memory, outlook) - 1);
    return { memory, value: URGENCY[doubt] * (memory.positive + memory.negative) * uncertainty };
  });
  return valued.sort((a, b) => b.value - a.value).map(({ memory }) => memory);
}

/** When a customer comes back after a long time, doubts that had dropped out of the queue matter again. */
export function resurfaceDoubts(customerMemories: CustomerMemories): void {
  const { now } = customerMemories.outlook;
  for (const memory of customerMemories.all) {
    if (memory.doubtAt !== undefined && memory.doubtAt < now - STILL_COMES_MS)
      customerMemories.keep({ ...memory, doubtAt: now });
  }
}

export function reviewAllowance(shop: Shop, now: number): Allowance {
  return {
    id: `review:${localTime(shop.timezone, now).date}`,
    limit: shop.memory.reviewsPerDay,
    expiresAt: now + 2 * DAY_MS,
  };
}

/**
 * Queues for review exactly the memories bound to a tool whose meaning has changed since the last call.
 * Whether a memory is used never waits for this: that is worked out whenever it is read.
 */
export async function noteToolChanges(db: Repositories, tools: readonly string[], outlook: Outlook): Promise<void> {
  const before = ((await db.settings.get('meanings')) ?? {}) as Record<string, string>;
  for (const [tool, meaning] of Object.entries(before)) {
    if (outlook.meaningOf(tool) === meaning) continue;
    await db.memories.doubtBoundTo(tool, meaning, outlook.now);
  }
  await db.settings.set('meanings', Object.fromEntries(tools.map((tool) => [tool, outlook.meaningOf(tool)])));
}

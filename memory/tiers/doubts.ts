import { localTime } from '../../shop/calendar.js';
import type { Shop } from '../../shop/shop.js';
import type { Allowance } from '../store/counters.js';
import type { Sql } from '../store/sql.js';
import { certaintyOf, DAY_MS, doubtOf, type DoubtReason, type Memory, type Outlook } from './belief.js';
import type { CustomerMemories } from './customer-memories.js';
import { groupOf } from './learning.js';

/** A customer who has not written for this long has stopped coming, and their doubts no longer matter. */
const STILL_COMES_MS = 60 * DAY_MS;

/** A conflict will probably settle itself at the next order. A complaint will not. */
const URGENCY: Readonly<Record<DoubtReason, number>> = { blamed: 3, tool_changed: 2, faded: 1, conflicted: 1 };

/** P10: only memories in doubt, of customers who still come, about options still on the menu. Most valuable first. */
export async function doubtsByValue(sql: Sql, shop: Shop, outlook: Outlook): Promise<Memory[]> {
  const since = outlook.now - STILL_COMES_MS;
  const due = await sql.all(
    'memory',
    `m WHERE doubtAt > ? AND doubtAt <= ?
      AND EXISTS (SELECT 1 FROM continuum_thread t WHERE t.personId = m.personId AND t.activeAt > ?)
      ORDER BY doubtAt DESC LIMIT 200`,
    since,
    outlook.now,
    since,
  );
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
export async function noteToolChanges(sql: Sql, tools: readonly string[], outlook: Outlook): Promise<void> {
  const before = ((await sql.one('setting', 'WHERE id = ?', 'meanings'))?.value ?? {}) as Record<string, string>;
  for (const [tool, meaning] of Object.entries(before)) {
    if (outlook.meaningOf(tool) === meaning) continue;
    await sql.update('memory', { doubtAt: outlook.now }, ...boundTo(tool, meaning));
  }
  await sql.upsert('setting', [
    { id: 'meanings', value: Object.fromEntries(tools.map((tool) => [tool, outlook.meaningOf(tool)])) },
  ]);
}

/** The clause for the memories that the owner would be asked about if this tool stopped meaning this. */
export function boundTo(tool: string, meaning: string): [clause: string, binding: string] {
  return [
    "WHERE trusted = 1 AND subject LIKE 'option:%' AND INSTR(tools, ?) > 0",
    JSON.stringify({ [tool]: meaning }).slice(1, -1),
  ];
}

import { localTime } from '../../shop/calendar.js';
import { groupBy } from '../../shop/group-by.js';
import type { Shop } from '../../shop/shop.js';
import type { Allowance } from '../store/repositories/counters.js';
import type { Repositories } from '../store/repositories/index.js';
import { DAY_MS, doubtOf, type Memory, type Outlook } from './belief.js';
import type { CustomerMemories } from './customer-memories.js';
import { costOfGap, isBarred } from './filling.js';
import { forecastAfter, historyOf } from './history.js';
import { groupOf } from './rivals.js';

/** A customer who has not written for this long has stopped coming, and their doubts no longer matter. */
const STILL_COMES_MS = 60 * DAY_MS;

/** In questions, beyond what the forecast sees: a complaint is worth settling for the customer's sake. */
const COMPLAINT_VALUE = 20;
/** An answer serves for about this long, and a customer's recent orders show how often they will come in that time. */
const HORIZON_MS = 30 * DAY_MS;

/** P10: only memories in doubt, of customers who still come, about options still on the menu. */
export async function openDoubts(db: Repositories, shop: Shop, outlook: Outlook): Promise<Memory[]> {
  const due = await db.memories.inDoubt(outlook.now - STILL_COMES_MS, outlook.now);
  return due.filter((memory) => groupOf(shop, memory.subject) && doubtOf(memory, outlook));
}

/** The doubt whose answer is worth most. */
export async function bestDoubt(db: Repositories, shop: Shop, outlook: Outlook): Promise<Memory | undefined> {
  const doubts = await openDoubts(db, shop, outlook);
  const known = await db.memories.ofPeople([...new Set(doubts.map(({ personId }) => personId))]);
  const byPerson = groupBy(known, ({ personId }) => personId);
  const valued = doubts.map((memory) => ({
    memory,
    value: valueOfAnswer(memory, byPerson.get(memory.personId) ?? [], shop, outlook),
  }));
  return valued.sort((a, b) => b.value - a.value)[0]?.memory;
}

/** In questions: what knowing the customer's habit would save on their coming orders. `all` is all their memories. */
export function valueOfAnswer(memory: Memory, all: readonly Memory[], shop: Shop, outlook: Outlook): number {
  const complaint = memory.flag === 'blamed' ? COMPLAINT_VALUE : 0;
  const group = groupOf(shop, memory.subject);
  // The forecast has no view of a topping, or of what came through a tool that has changed: its own use must do.
  const history = group && group.choose !== 'any' ? historyOf(group, all, outlook) : undefined;
  if (!history?.outcomes.length) return complaint + memory.positive / 2;
  const recent = history.outcomes.filter(({ at }) => at > outlook.now - HORIZON_MS);
  const orders = groupBy([...recent, ...history.outcomes.slice(-1)], ({ item }) => item ?? '');
  return [...orders].reduce((value, [item, { length }]) => {
    const forecast = forecastAfter(history, { ...outlook.settings, prior: outlook.prior }, item);
    forecast.advanceTo(outlook.now);
    const cost = isBarred(memory, outlook) ? 1 : costOfGap(Math.max(...forecast.chances(item)));
    return value + length * (cost - forecast.costIfTold(item, costOfGap));
  }, complaint);
}

/** When a customer comes back after a long time, doubts that had dropped out of the queue matter again. */
export function resurfaceDoubts(customerMemories: CustomerMemories): void {
  const { now } = customerMemories.outlook;
  for (const memory of customerMemories.all) {
    if (memory.doubtAt !== undefined && memory.doubtAt < now - STILL_COMES_MS)
      customerMemories.keep({ ...memory, doubtAt: now });
  }
}

/** Counts the owner's answers today, which are never refused. */
export function answerCounter(shop: Shop, now: number): Allowance {
  return {
    id: `review:${localTime(shop.timezone, now).date}`,
    limit: Infinity,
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

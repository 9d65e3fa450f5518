import { daySuffix, stockFor, type Holding } from '../shop/daily-stock.js';
import type { Portions } from '../shop/stock.js';
import type { Turn } from '../turn/turn.js';

/**
 * Gives back what an order holds and takes what it wants instead, as one difference. The commit checks it again.
 * An order holds uncounted things too, so that they stay its own when they sell out later.
 */
export function moveStock(turn: Turn, from: Holding, to: Holding = { held: {}, dueAt: turn.now }): Portions {
  const { shop, shopState, now } = turn;
  const counts = new Map<string, number>();

  const fromDay = daySuffix(shop, from.dueAt, now);
  for (const [key, count] of Object.entries(from.held)) {
    if (fromDay !== undefined && shopState.stock.has(key + fromDay)) counts.set(key + fromDay, -count);
  }
  const toDay = daySuffix(shop, to.dueAt, now) ?? '';
  const stock = stockFor(shop, shopState.stock, to.dueAt, now);
  for (const [key, count] of Object.entries(to.held)) {
    const [id, entry] = [key + toDay, stock.get(key)];
    if (!entry) continue;
    const { remaining } = entry;
    if (!shopState.stock.has(id))
      turn.change({ kind: 'ensure', table: 'stock', row: { id, remaining, cell: remaining, soldOut: false } });
    counts.set(id, (counts.get(id) ?? 0) + count);
  }
  for (const [key, count] of counts) if (count !== 0) turn.change({ kind: 'take_stock', key, count });
  return to.held;
}

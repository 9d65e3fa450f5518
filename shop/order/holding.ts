import { capacityTakenBy } from '../capacity.js';
import type { Shop } from '../shop.js';
import { portionsOf, type Holding } from '../stock.js';
import { tradingDay } from '../trading-day.js';
import type { Order } from './order.js';
import { isAccepted } from './status.js';

/** Many shops never say that an order was handed over, so what is ready is taken to be gone after this long. */
export const COLLECTED_WITHIN_MS = 12 * 60 * 60_000;

/** What the order takes from stock. Nothing before the shop accepts it, or once it is called off. */
export function holdingOf(shop: Shop, order: Order): Holding {
  const { lines } = order.quote;
  const leftAt = order.marks.flatMap(({ move, at }) =>
    move === 'pay' ? [] : move === 'done' ? at : Math.max(at, order.dueAt) + COLLECTED_WITHIN_MS,
  );
  return {
    portions: isAccepted(order) ? { ...portionsOf(lines), ...capacityTakenBy(shop, lines) } : {},
    day: tradingDay(shop, order.dueAt).date,
    onShelfUntil: Math.min(...leftAt),
  };
}

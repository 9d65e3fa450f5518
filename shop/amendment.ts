import type { Continuation } from '../judge/facts/reference.js';
import type { OrderReading } from '../judge/understanding.js';
import { stillOnMenu, type Draft } from './draft.js';
import { may, type Order } from './order/index.js';
import type { Shop } from './shop.js';

/** An order for now is soon made and gone. One for later can be added to until it is due. */
const JUST_PLACED_MS = 30 * 60_000;

/** A draft that starts as a copy of the placed order which it would change. */
export function draftToChange(
  shop: Shop,
  { number, draft, quote }: Order & { readonly number: number },
  id: string,
): Draft {
  return { ...draft, id, lines: stillOnMenu(shop, quote.lines), replaces: number, repeated: true };
}

/** It says where, when or to whom, whatever it says of the goods. */
export function isAboutArrangements({ when, handover, address, recipient, phone }: OrderReading): boolean {
  return [when, handover, address, recipient, phone].some((detail) => detail !== undefined);
}

/** Whether words that read as a new order carry on the one that is in: more for the same trip, or a new address for it. */
export function continuesOrder(order: Order, reading: OrderReading, cues: Continuation, now: number): boolean {
  if (cues.isApart || !may(order, 'change')) return false;
  const isJustPlaced = now - order.placedAt < JUST_PLACED_MS;
  if (reading.lines.length === 0 && !reading.ambiguity)
    return cues.changes || (isJustPlaced && reading.when === undefined && isAboutArrangements(reading));
  // Goods with a time or a place of their own are another order.
  if (isAboutArrangements(reading)) return false;
  // Nobody who is waiting for a delivery means to fetch the rest.
  return cues.adds ? isJustPlaced || now < order.dueAt : isJustPlaced && order.draft.delivery;
}

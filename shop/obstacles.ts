import type { Line } from '../judge/line.js';
import { closingBefore, waitAt } from './busy.js';
import { dayOf, type Draft } from './draft.js';
import { nextOpening } from './hours.js';
import { holdingOf, soldFor, takesCash, type Order, type Terms } from './order/index.js';
import type { Obstacle, Proposal, Trading } from './obstacle.js';
import type { Quote } from './quote.js';
import type { Shop } from './shop.js';
import { stockOn } from './stock-counts.js';
import { leftOf, portionsOf, shortOf, type Stock } from './stock.js';
import { awaitsTime, scheduleObstacle, waitObstacle } from './time-obstacles.js';
import { hasZones, kilometresTo, zoneAt } from './zones.js';

export const MAX_QUANTITY = 999;
export const MAX_LINES = 50;

export function orderObstacle(shop: Shop, trading: Trading, proposal: Proposal, now: number): Obstacle | undefined {
  const { draft, quote, changed } = proposal;
  if (isOversized(draft)) return { why: 'too_many' };
  const stock = stockForDraft(shop, trading, draft, now, changed);
  const isForTheKitchen = !changed && !draft.post && !awaitsTime(shop, draft);
  return (
    stockObstacle(stock, quote.lines) ??
    choiceObstacle(shop, stock, quote) ??
    (asksNoMore(shop, proposal, changed) ? undefined : scheduleObstacle(shop, trading, proposal, now)) ??
    (isForTheKitchen ? busyObstacle(shop, trading, draft, now) : undefined) ??
    waitObstacle(trading, proposal, now) ??
    handoverObstacle(shop, proposal)
  );
}

export function isOversized({ lines }: Draft): boolean {
  return lines.length > MAX_LINES || lines.some(({ quantity }) => quantity > MAX_QUANTITY);
}

/** What the draft can have, counting what the order that it changes already holds. */
export function stockForDraft(shop: Shop, { stockCounts }: Trading, draft: Draft, now: number, changed?: Order): Stock {
  return stockOn(stockCounts, dayOf(shop, draft, now), changed && holdingOf(shop, changed));
}

/** A change that adds nothing and keeps its time needs no open kitchen. */
export function asksNoMore(shop: Shop, { draft, quote }: Terms, changed?: Order): boolean {
  if (!changed || draft.due !== changed.draft.due || (draft.delivery && !changed.draft.delivery)) return false;
  const { portions } = holdingOf(shop, changed);
  return Object.entries(portionsOf(quote.lines)).every(([key, wanted]) => wanted <= (portions[key] ?? 0));
}

export function stockObstacle(stock: Stock, lines: readonly Line[]): Obstacle | undefined {
  const lacking = shortOf(stock, portionsOf(lines)).map((key) => ({ key, left: leftOf(stock, key) }));
  const gone = lacking.filter(({ left }) => left === 0).map(({ key }) => key);
  if (gone.length > 0) return { why: 'sold_out', keys: gone };
  return lacking[0] && { why: 'short', key: lacking[0].key, left: lacking[0].left };
}

/** An item is as good as sold out when every option of a choice that it needs is. */
function choiceObstacle(shop: Shop, stock: Stock, { gaps, lines }: Quote): Obstacle | undefined {
  const hopeless = gaps.filter(({ group }) =>
    shop.groups.get(group)?.options.every(({ id }) => leftOf(stock, `option:${id}`) === 0),
  );
  return hopeless.length > 0
    ? { why: 'sold_out', keys: [...new Set(hopeless.map(({ line }) => `item:${lines[line]?.item}`))] }
    : undefined;
}

/** The wait would outlast today's hours. */
function busyObstacle(shop: Shop, { busy }: Trading, { due }: Draft, now: number): Obstacle | undefined {
  const minutes = waitAt(busy, now);
  const closes = closingBefore(shop, now + minutes * 60_000, now);
  if (closes === undefined || (due ?? now) > closes) return undefined;
  return { why: 'too_busy', minutes, closes, opens: nextOpening(shop, closes) };
}

/** Whether it can reach the customer, and be paid for, in the way that they ask. */
export function handoverObstacle(shop: Shop, { draft, quote, changed }: Proposal): Obstacle | undefined {
  if (!draft.delivery && !shop.pickup && changed?.draft.delivery !== false) return { why: 'no_pickup' };
  const isAgreed = changed?.draft.inCash && changed.draft.post === draft.post;
  if (draft.inCash && !isAgreed && !takesCash(shop, draft))
    return { why: draft.post ? 'no_cash_on_delivery' : 'no_cash' };
  if (!draft.delivery || (draft.post && shop.post)) return undefined;
  if (draft.post || !shop.delivery) return { why: 'no_delivery' };
  const isSameTrip = changed?.draft.address === draft.address && !changed?.draft.post;
  const kilometres = hasZones(shop) && !isSameTrip ? kilometresTo(shop, draft.address) : undefined;
  if (kilometres !== undefined && !zoneAt(shop, kilometres)) return { why: 'too_far', kilometres };
  const settled = quote.gaps.length === 0 && quote.lines.length > 0;
  const { minimum } = shop.delivery;
  const missing = minimum - soldFor(quote);
  return settled && missing > 0 ? { why: 'below_minimum', minimum, missing } : undefined;
}

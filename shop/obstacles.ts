import type { Line } from '../judge/line.js';
import type { AllergenHit, UnknownAllergens } from './allergy-check.js';
import { closingBefore, waitAt, type Busy } from './busy.js';
import { dayOf, type Draft } from './draft.js';
import { GRACE_MS } from './due.js';
import { closesAt, nextOpening } from './hours.js';
import { goodsOf, holdingOf, type Order } from './order/index.js';
import type { Quote } from './quote.js';
import type { Money, Shop } from './shop.js';
import { stockOn, type StockCounts } from './stock-counts.js';
import { leftOf, portionsOf, shortOf, type Stock } from './stock.js';

export const MAX_QUANTITY = 999;
export const MAX_LINES = 50;

/** Why something that a customer asked for cannot be done. */
export type Obstacle =
  | { readonly why: 'allergy'; readonly hits: readonly AllergenHit[] }
  | ({ readonly why: 'allergens_unknown' } & UnknownAllergens)
  | { readonly why: 'sold_out'; readonly keys: readonly string[] }
  | { readonly why: 'short'; readonly key: string; readonly left: number }
  | { readonly why: 'closed'; readonly opens: number | undefined }
  | { readonly why: 'too_busy'; readonly minutes: number; readonly closes: number; readonly opens: number | undefined }
  | { readonly why: 'closed_then' | 'full'; readonly at: number }
  | { readonly why: 'below_minimum'; readonly minimum: Money; readonly missing: Money }
  | {
      readonly why:
        'past' | 'too_many' | 'no_delivery' | 'no_bookings' | 'not_allowed' | 'already_waiting' | 'too_late';
    };

/** What has become of the shop since its files were read. */
export interface Trading {
  readonly stockCounts: StockCounts;
  /** Set by `/close`. */
  readonly closedUntil: number;
  readonly busy: Busy;
}

/** `changed`: the order that the draft would replace. */
export function orderObstacle(
  shop: Shop,
  trading: Trading,
  { draft, quote, changed }: { draft: Draft; quote: Quote; changed?: Order },
  now: number,
): Obstacle | undefined {
  if (draft.lines.length > MAX_LINES || draft.lines.some((line) => line.quantity > MAX_QUANTITY)) {
    return { why: 'too_many' };
  }
  // A day with no time yet is not "now": the time is asked for first.
  const awaitsTime = draft.when?.date !== undefined && draft.due === undefined;
  const stock = stockForDraft(shop, trading, draft, now, changed);
  return (
    stockObstacle(stock, quote.lines) ??
    choiceObstacle(shop, stock, quote) ??
    (awaitsTime || asksNoMore(shop, { draft, quote }, changed)
      ? undefined
      : (timeObstacle(shop, trading, draft.due, now) ??
        (changed ? undefined : busyObstacle(shop, trading, draft, now)))) ??
    deliveryObstacle(shop, draft, quote)
  );
}

/** What the draft can have, counting what the order that it changes already holds. */
export function stockForDraft(shop: Shop, { stockCounts }: Trading, draft: Draft, now: number, changed?: Order): Stock {
  return stockOn(stockCounts, dayOf(shop, draft, now), changed && holdingOf(shop, changed));
}

/** A change that adds nothing and keeps its time needs no open kitchen. */
export function asksNoMore(shop: Shop, { draft, quote }: { draft: Draft; quote: Quote }, changed?: Order): boolean {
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

export function timeObstacle(shop: Shop, trading: Trading, due: number | undefined, now: number): Obstacle | undefined {
  if (due !== undefined) {
    if (due < now - GRACE_MS) return { why: 'past' };
    return due >= trading.closedUntil && closesAt(shop, due) !== undefined
      ? undefined
      : { why: 'closed_then', at: due };
  }
  const closing = now < trading.closedUntil ? undefined : closesAt(shop, now);
  if (closing !== undefined && now < closing - shop.lastOrderMinutes * 60_000) return undefined;
  const from = Math.max(closing ?? now, trading.closedUntil);
  return { why: 'closed', opens: closesAt(shop, from) === undefined ? nextOpening(shop, from) : from };
}

/** The wait would outlast today's hours. */
function busyObstacle(shop: Shop, { busy }: Trading, { due }: Draft, now: number): Obstacle | undefined {
  const minutes = waitAt(busy, now);
  const closes = closingBefore(shop, now + minutes * 60_000, now);
  if (closes === undefined || (due ?? now) > closes) return undefined;
  return { why: 'too_busy', minutes, closes, opens: nextOpening(shop, closes) };
}

function deliveryObstacle(shop: Shop, draft: Draft, quote: Quote): Obstacle | undefined {
  if (!draft.delivery) return undefined;
  if (!shop.delivery) return { why: 'no_delivery' };
  const settled = quote.gaps.length === 0 && quote.lines.length > 0;
  const { minimum } = shop.delivery;
  const missing = minimum - goodsOf(quote);
  return settled && missing > 0 ? { why: 'below_minimum', minimum, missing } : undefined;
}

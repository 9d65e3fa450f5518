import type { Line } from '../judge/line.js';
import type { AllergenHit, UnknownAllergens } from './allergy-check.js';
import { stockForDraft, type Holding } from './daily-stock.js';
import type { Draft } from './draft.js';
import { GRACE_MS } from './due.js';
import { closesAt, nextOpening } from './hours.js';
import { goodsOf, type Quote } from './quote.js';
import type { Money, Shop } from './shop.js';
import { leftOf, portionsOf, type Stock } from './stock.js';

export const MAX_QUANTITY = 999;
export const MAX_LINES = 50;

/** Why something that a customer asked for cannot be done. */
export type Obstacle =
  | { readonly why: 'allergy'; readonly hits: readonly AllergenHit[] }
  | ({ readonly why: 'allergens_unknown' } & UnknownAllergens)
  | { readonly why: 'sold_out'; readonly keys: readonly string[] }
  | { readonly why: 'short'; readonly key: string; readonly left: number }
  | { readonly why: 'closed'; readonly opens: number | undefined }
  | { readonly why: 'closed_then' | 'full'; readonly at: number }
  | { readonly why: 'below_minimum'; readonly minimum: Money; readonly missing: Money }
  | {
      readonly why:
        'past' | 'too_many' | 'no_delivery' | 'no_bookings' | 'not_allowed' | 'already_waiting' | 'too_late';
    };

/** What has become of the shop since its files were read. */
export interface Trading {
  readonly stock: Stock;
  /** Set by `/close`. */
  readonly closedUntil: number;
}

/** `changed`: the order that the draft would replace. */
export function orderObstacle(
  shop: Shop,
  trading: Trading,
  { draft, quote, changed }: { draft: Draft; quote: Quote; changed?: Holding },
  now: number,
): Obstacle | undefined {
  if (draft.lines.length > MAX_LINES || draft.lines.some((line) => line.quantity > MAX_QUANTITY)) {
    return { why: 'too_many' };
  }
  // A day with no time yet is not "now": the time is asked for first.
  const awaitsTime = draft.when?.date !== undefined && draft.due === undefined;
  const stock = stockForDraft(shop, trading.stock, draft, now, changed);
  return (
    stockObstacle(stock, quote.lines) ??
    choiceObstacle(shop, stock, quote) ??
    (awaitsTime ? undefined : timeObstacle(shop, trading, draft.due, now)) ??
    deliveryObstacle(shop, draft, quote)
  );
}

export function stockObstacle(stock: Stock, lines: readonly Line[]): Obstacle | undefined {
  const lacking = Object.entries(portionsOf(lines))
    .map(([key, wanted]) => ({ key, wanted, left: leftOf(stock, key) }))
    .filter(({ wanted, left }) => wanted > left);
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

function deliveryObstacle(shop: Shop, draft: Draft, quote: Quote): Obstacle | undefined {
  if (!draft.delivery) return undefined;
  if (!shop.delivery) return { why: 'no_delivery' };
  const settled = quote.gaps.length === 0 && quote.lines.length > 0;
  const { minimum } = shop.delivery;
  const missing = minimum - goodsOf(quote);
  return settled && missing > 0 ? { why: 'below_minimum', minimum, missing } : undefined;
}

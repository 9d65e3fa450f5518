import { includedOptions, type Line } from '../../judge/line.js';
import type { Draft } from '../draft.js';
import type { FilledDraft, Quote } from '../quote.js';
import type { Money, Shop } from '../shop.js';
import { adjustedBy, billOf, goodsOf, isGranted, unpriced, type Adjustment, type PricedLine } from './bill.js';

/** The placed order that a draft would change. */
interface Agreed {
  readonly draft: Draft;
  readonly quote: Quote;
}

interface Pricing {
  readonly shop: Shop;
  readonly draft: Draft;
  readonly lines: readonly PricedLine[];
  readonly agreed: Agreed | undefined;
}

/** Each gives the adjustments that one of the shop's rules calls for. */
const RULES: readonly ((pricing: Pricing) => Adjustment[])[] = [deliveryFee];

/** From the shop's files alone (P2), but for what was `agreed` before, which keeps its price. */
export function quoteOf(shop: Shop, draft: Draft, filled: FilledDraft, agreed?: Agreed): Quote {
  const lines = priceLines(shop, filled.lines, agreed?.quote.lines ?? []);
  const byRule = RULES.flatMap((rule) => rule({ shop, draft, lines, agreed }));
  return withGrants({ ...filled, ...billOf(lines, byRule) }, draft, agreed);
}

/** The quote with what has been granted by now, on the draft and on the order that it changes. */
export function withGrants(quote: Quote, draft: Draft, agreed: Agreed | undefined): Quote {
  const byRule = quote.adjustments.filter((adjustment) => !isGranted(adjustment));
  const granted = [...(agreed?.quote.adjustments.filter(isGranted) ?? []), ...(draft.discounts ?? [])];
  return { ...quote, ...billOf(quote.lines, [...byRule, ...granted]) };
}

/** An option that is named twice is charged twice. */
export function unitPrice(shop: Shop, line: Line): Money {
  const base = shop.items.get(line.item)?.price ?? 0;
  return includedOptions(line).reduce((sum, id) => sum + (shop.options.get(id)?.price ?? 0), base);
}

/** As much of a dish as was agreed keeps its price. Any more of it costs what the menu says today. */
function priceLines(shop: Shop, lines: readonly Line[], agreed: readonly PricedLine[]): PricedLine[] {
  const unclaimed = agreed.map((line) => ({
    dish: dishOf(line),
    left: line.quantity,
    each: line.amount / line.quantity,
  }));
  return lines.map((line) => {
    let [wanted, amount] = [line.quantity, 0];
    for (const earlier of unclaimed.filter(({ dish }) => dish === dishOf(line))) {
      const kept = Math.min(wanted, earlier.left);
      earlier.left -= kept;
      wanted -= kept;
      amount += kept * earlier.each;
    }
    return { ...unpriced(line), amount: Math.round(amount + wanted * unitPrice(shop, line)) };
  });
}

function dishOf(line: Line): string {
  return JSON.stringify([line.item, includedOptions(line).sort()]);
}

function deliveryFee({ shop: { delivery }, draft, lines, agreed }: Pricing): Adjustment[] {
  if (!draft.delivery) return [];
  const goods = goodsOf({ lines });
  if (goods >= (delivery?.freeFrom ?? Infinity)) return [{ kind: 'delivery', amount: 0 }];
  const sameTrip = agreed?.draft.delivery && agreed.draft.address === draft.address ? agreed.quote : undefined;
  const before = sameTrip && adjustedBy(sameTrip, 'delivery');
  // A delivery that was free for the size of the order is not free for a smaller one.
  const stands = sameTrip && (before !== 0 || goods >= goodsOf(sameTrip));
  return [{ kind: 'delivery', amount: (stands ? before : delivery?.fee) ?? 0 }];
}

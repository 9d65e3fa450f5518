import { includedOptions, toTheGram, type Line } from '../../judge/line.js';
import type { Draft } from '../draft.js';
import type { FilledDraft, Quote } from '../quote.js';
import type { Money, Shop } from '../shop.js';
import { hasZones, kilometresTo, zoneAt } from '../zones.js';
import { awaitsFee, billOf, soldFor, sumOf, unpriced, type Adjustment, type Bill, type PricedLine } from './bill.js';
import { withGrants } from './order.js';
import { depositFor } from './paying.js';
import { bestSavings, covers, promotionsAt, type Deal, type Savings } from './promotions.js';

/** The placed order that a draft would change. */
interface Agreed {
  readonly draft: Draft;
  readonly quote: Quote;
  readonly placedAt: number;
}

/** A part of a line that has one price. */
interface Share {
  readonly line: Line;
  readonly quantity: number;
  readonly each: number;
  readonly isAgreed: boolean;
}

/** From the shop's files alone (P2), but for what was `agreed` before, which keeps its price. */
export function quoteOf(shop: Shop, draft: Draft, filled: FilledDraft, now: number, agreed?: Agreed): Quote {
  const shares = sharesOf(shop, filled.lines, agreed?.quote.lines ?? []);
  const lines = filled.lines.map((line, index) => ({ ...unpriced(line), amount: amountOf(shares[index] ?? []) }));
  const { byDeal, isBest } = savingsOn(shop, shares.flat(), now, agreed);
  const offs = [...byDeal].map(([deal, saved]): Adjustment => ({ kind: 'promotion', amount: -saved, deal }));
  const byRule = [
    ...offs,
    ...carriage(shop, draft, sumOf([...lines, ...offs]), agreed),
    ...cashFee(shop, draft, agreed),
  ];
  const quote = withGrants(
    { ...filled, ...billOf(lines, byRule), ...(!isBest && { mayCostLess: true }) },
    draft,
    agreed,
  );
  const deposit = depositFor(shop, draft, quote.total, agreed?.placedAt ?? now);
  return deposit === undefined ? quote : { ...quote, deposit };
}

/** An option that is named twice is charged twice. */
export function unitPrice(shop: Shop, line: Line): Money {
  return (shop.items.get(line.item)?.price ?? 0) + extrasOn(shop, line);
}

function extrasOn(shop: Shop, line: Line): Money {
  return includedOptions(line).reduce((sum, id) => sum + (shop.options.get(id)?.price ?? 0), 0);
}

/** As much of a dish as was agreed keeps its price. Any more of it costs what the menu says today. */
function sharesOf(shop: Shop, lines: readonly Line[], agreed: readonly PricedLine[]): Share[][] {
  const unclaimed = agreed.map((line) => ({
    dish: dishOf(line),
    left: line.quantity,
    each: line.amount / line.quantity,
  }));
  return lines.map((line) => {
    let wanted = line.quantity;
    const kept = unclaimed
      .filter(({ dish }) => dish === dishOf(line))
      .map((earlier): Share => {
        const quantity = Math.min(wanted, earlier.left);
        earlier.left = toTheGram(earlier.left - quantity);
        wanted = toTheGram(wanted - quantity);
        return { line, quantity, each: earlier.each, isAgreed: true };
      });
    return [...kept, { line, quantity: wanted, each: unitPrice(shop, line), isAgreed: false }];
  });
}

function amountOf(shares: readonly Share[]): Money {
  return Math.round(shares.reduce((sum, { quantity, each }) => sum + quantity * each, 0));
}

function dishOf(line: Line): string {
  return JSON.stringify([line.item, includedOptions(line).sort()]);
}

/** What was agreed keeps the promotions of its time, and may help to fill one of today's bundles. */
function savingsOn(shop: Shop, shares: readonly Share[], now: number, agreed: Agreed | undefined): Savings {
  const running = promotionsAt(shop, now);
  const applied = agreed?.quote.adjustments.flatMap(({ deal }) => deal ?? []) ?? [];
  const earlier = agreed ? [...promotionsAt(shop, agreed.placedAt), ...applied] : [];
  if (running.length + earlier.length === 0) return { byDeal: new Map(), isBest: true };
  const ordered = [...new Set(shares.map(({ line }) => line.item))];
  const keys = new Map([...earlier, ...running].map((one) => [one, JSON.stringify([one.name, one.offer])]));
  const deals = new Map<string | undefined, Deal>();
  for (const one of [...earlier, ...running]) {
    const { name, nameEn, offer } = one;
    deals.set(keys.get(one), { name, nameEn, offer, items: ordered.filter((id) => covers(one, id)) });
  }
  const forAgreed = [...earlier, ...running.filter(({ offer }) => offer.kind === 'bundle')];
  // Changing how an item is made does not make it a new one.
  const heldOf = (id: string, lines: readonly Line[] = []): number =>
    lines.reduce((sum, { item, quantity }) => sum + (item === id ? quantity : 0), 0);
  const allLines = [...new Set(shares.map(({ line }) => line))];
  const lots = shares
    .filter(({ quantity }) => quantity > 0)
    .map(({ line, quantity, each, isAgreed }) => {
      const isKept = isAgreed || heldOf(line.item, allLines) <= heldOf(line.item, agreed?.quote.lines);
      const covering = (isKept ? forAgreed : running).filter((one) => covers(one, line.item));
      const own = new Set(covering.map((one) => deals.get(keys.get(one))));
      return { quantity, each, extras: Math.max(0, extrasOn(shop, line)), deals: [...own].filter((deal) => !!deal) };
    });
  return bestSavings(lots);
}

/** The fee for delivery or for post. `goods` is after promotions. */
function carriage(shop: Shop, draft: Draft, goods: Money, agreed: Agreed | undefined): Adjustment[] {
  if (!draft.delivery) return [];
  const [kind, terms] = draft.post ? (['post', shop.post] as const) : (['delivery', shop.delivery] as const);
  const isSameTrip = agreed !== undefined && agreed.draft.address === draft.address;
  const before = isSameTrip ? agreed.quote.adjustments.find((one) => one.kind === kind && !one.isUnset) : undefined;
  const fee = feeFor(shop, draft);
  const unknown = !before && fee === undefined ? { isUnset: true as const } : {};
  if (goods >= (terms?.freeFrom ?? Infinity)) return [{ kind, amount: 0, ...unknown }];
  // A delivery that was free for the size of the order is not free for a smaller one.
  const wasFreeForSize =
    agreed && before?.amount === 0 && terms?.freeFrom !== undefined && goods < soldFor(agreed.quote);
  if (before && !wasFreeForSize) return [before];
  return [fee === undefined ? { kind, amount: 0, isUnset: true } : { kind, amount: fee }];
}

/** The owner has yet to set the delivery fee, and the order is too small to go free whatever the distance. */
export function needsFee(shop: Shop, bill: Bill): boolean {
  return awaitsFee(bill) && soldFor(bill) < (shop.delivery?.freeFrom ?? Infinity);
}

/** Undefined while no zone is known to hold the address. */
function feeFor(shop: Shop, { post, address }: Draft): Money | undefined {
  if (post || !hasZones(shop)) return (post ? shop.post : shop.delivery)?.fee ?? 0;
  const kilometres = kilometresTo(shop, address);
  return kilometres === undefined ? undefined : zoneAt(shop, kilometres)?.fee;
}

function cashFee({ payment }: Shop, { post, inCash }: Draft, agreed: Agreed | undefined): Adjustment[] {
  if (!post || !inCash) return [];
  const before = agreed?.quote.adjustments.find(({ kind }) => kind === 'cash_on_delivery');
  const amount = before?.amount ?? payment.cashOnDeliveryFee;
  return amount ? [{ kind: 'cash_on_delivery', amount }] : [];
}

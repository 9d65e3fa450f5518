import { includedOptions, toTheGram, type Line } from '../../judge/line.js';
import type { Draft } from '../draft.js';
import type { FilledDraft, Quote } from '../quote.js';
import type { Money, Shop } from '../shop.js';
import { hasZones, kilometresTo, zoneAt } from '../zones.js';
import {
  awaitsFee,
  billOf,
  isGranted,
  soldFor,
  sumOf,
  unpriced,
  type Adjustment,
  type Bill,
  type PricedLine,
} from './bill.js';
import { depositFor } from './paying.js';
import { bestSavings, promotionsAt, type Deal } from './promotions.js';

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
  const offs = promotions(shop, shares.flat(), now, agreed);
  const byRule = [
    ...offs,
    ...carriage(shop, draft, sumOf([...lines, ...offs]), agreed),
    ...cashFee(shop, draft, agreed),
  ];
  const quote = withGrants({ ...filled, ...billOf(lines, byRule) }, draft, agreed);
  const deposit = depositFor(shop, draft, quote.total, agreed?.placedAt ?? now);
  return deposit === undefined ? quote : { ...quote, deposit };
}

/** The quote with what has been granted by now, on the draft and on the order that it changes. */
export function withGrants(quote: Quote, draft: Draft, agreed: Agreed | undefined): Quote {
  const byRule = quote.adjustments.filter((adjustment) => !isGranted(adjustment));
  const granted = [...(agreed?.quote.adjustments.filter(isGranted) ?? []), ...(draft.discounts ?? [])];
  return { ...quote, ...billOf(quote.lines, [...byRule, ...granted]) };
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
function promotions(shop: Shop, shares: readonly Share[], now: number, agreed: Agreed | undefined): Adjustment[] {
  const running = promotionsAt(shop, now);
  const applied = agreed?.quote.adjustments.flatMap(({ deal }) => deal ?? []) ?? [];
  const earlier = agreed ? [...promotionsAt(shop, agreed.placedAt), ...applied] : [];
  if (running.length + earlier.length === 0) return [];
  const keyOf = ({ name, offer }: Deal): string => JSON.stringify([name, offer]);
  const ordered = new Set(shares.map(({ line }) => line.item));
  const deals = new Map(
    [...earlier, ...running].map(({ name, nameEn, offer, items }): [string, Deal] => {
      const deal = { name, nameEn, offer, items: items.filter((id) => ordered.has(id)) };
      return [keyOf(deal), deal];
    }),
  );
  const forAgreed = [...earlier, ...running.filter(({ offer }) => offer.kind === 'bundle')];
  // Changing how an item is made does not make it a new one.
  const heldOf = (id: string, lines: readonly Line[] = []): number =>
    lines.reduce((sum, { item, quantity }) => sum + (item === id ? quantity : 0), 0);
  const allLines = [...new Set(shares.map(({ line }) => line))];
  const lots = shares.map(({ line, quantity, each, isAgreed }) => {
    const isKept = isAgreed || heldOf(line.item, allLines) <= heldOf(line.item, agreed?.quote.lines);
    const keys = (isKept ? forAgreed : running).filter(({ items }) => items.includes(line.item)).map(keyOf);
    const extras = Math.max(0, extrasOn(shop, line));
    return { quantity, each, extras, deals: [...new Set(keys)].flatMap((key) => deals.get(key) ?? []) };
  });
  const savings = bestSavings(lots.filter(({ quantity }) => quantity > 0));
  return [...savings].map(([deal, saved]) => ({ kind: 'promotion', amount: -saved, deal }));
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

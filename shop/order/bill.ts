import type { Line } from '../../judge/line.js';
import { toMinor } from '../money.js';
import type { Money } from '../shop.js';
import type { Deal } from './promotions.js';

export interface PricedLine extends Line {
  readonly amount: Money;
}

/** One that follows a `rule` of the shop's is worked out afresh when the order changes. One that was `granted` stays. */
const ADJUSTMENT_KINDS = {
  promotion: 'rule',
  delivery: 'rule',
  post: 'rule',
  cash_on_delivery: 'rule',
  discount: 'granted',
  correction: 'granted',
} as const satisfies Record<string, 'rule' | 'granted'>;

export type AdjustmentKind = keyof typeof ADJUSTMENT_KINDS;

/** A row of the bill that is not goods. */
export interface Adjustment {
  readonly kind: AdjustmentKind;
  /** Negative when it takes money off. */
  readonly amount: Money;
  /** Shown in place of the kind's own name. */
  readonly label?: string;
  /** It holds only while the goods come to at least this (P2). */
  readonly onGoods?: Money;
  readonly deal?: Deal;
  /** The distance is not known, so the owner has yet to set this fee. */
  readonly isUnset?: true;
}

/** Made by `billOf` alone, so that the total is always the lines plus the adjustments. */
export interface Bill {
  readonly lines: readonly PricedLine[];
  readonly adjustments: readonly Adjustment[];
  readonly total: Money;
}

/** Reductions are cut short where they would take the total below zero. */
export function billOf(lines: readonly PricedLine[], wanted: readonly Adjustment[]): Bill {
  const goods = goodsOf({ lines });
  const holding = wanted.filter(({ onGoods = 0 }) => goods >= onGoods);
  let total = goods + sumOf(holding.filter(({ amount }) => amount > 0));
  const adjustments = holding.flatMap((adjustment) => {
    if (adjustment.amount >= 0) return adjustment;
    const off = Math.min(-adjustment.amount, total);
    total -= off;
    return off > 0 ? { ...adjustment, amount: -off } : [];
  });
  return { lines, adjustments, total };
}

export function goodsOf({ lines }: Pick<Bill, 'lines'>): Money {
  return sumOf(lines);
}

/** The goods, after promotions. */
export function soldFor(bill: Bill): Money {
  return goodsOf(bill) + adjustedBy(bill, 'promotion');
}

export function awaitsFee({ adjustments }: Bill): boolean {
  return adjustments.some(({ isUnset }) => isUnset);
}

/** With the delivery fee that the owner has set. */
export function withFee<T extends Bill>(bill: T, amount: Money): T {
  const adjustments = bill.adjustments.map((one) => (one.isUnset ? { kind: one.kind, amount } : one));
  return { ...bill, ...billOf(bill.lines, adjustments) };
}

/** What the adjustments of one kind come to. */
export function adjustedBy({ adjustments }: Bill, kind: AdjustmentKind): Money {
  return sumOf(adjustments.filter((adjustment) => adjustment.kind === kind));
}

export function isGranted({ kind }: Adjustment): boolean {
  return ADJUSTMENT_KINDS[kind] === 'granted';
}

export function discountOn(bill: Bill, off: Money): Adjustment {
  return { kind: 'discount', amount: -off, onGoods: goodsOf(bill) };
}

/** What "20 off", "make it 100" or "10%" comes to. The figures are as typed, in baht or the like. */
export function discountAsked(
  { total }: Bill,
  { off, to, percent }: { readonly off?: number; readonly to?: number; readonly percent?: number },
  currency: string,
): Money | undefined {
  const typed = off === undefined ? undefined : toMinor(off, currency);
  const amount =
    typed ?? (to === undefined ? Math.round((total * (percent ?? 0)) / 100) : total - toMinor(to, currency));
  return amount > 0 ? amount : undefined;
}

/** The size of a further discount as the Mandate sees it, and whether it leaves more than half the bill to pay. */
export function withEarlierDiscounts(bill: Bill, off: Money): { readonly size: Money; readonly isModest: boolean } {
  const size = off - adjustedBy(bill, 'discount');
  return { size, isModest: size < bill.total - off };
}

export function sumOf(rows: readonly { readonly amount: Money }[]): Money {
  return rows.reduce((sum, { amount }) => sum + amount, 0);
}

/** What was ordered, without its price. */
export function unpriced({ item, quantity, options, note }: Line): Line {
  return note === undefined ? { item, quantity, options } : { item, quantity, options, note };
}

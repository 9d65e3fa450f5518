import { toTheGram } from '../../judge/line.js';
import { localTime } from '../calendar.js';
import {
  awaitsOwner,
  balanceOf,
  isAccepted,
  type AdjustmentKind,
  type LedgerEntry,
  type Order,
  type PaymentMethod,
} from '../order/index.js';
import type { Money, Shop } from '../shop.js';
import { isWithin, type Bounds } from './period.js';

/** Payments by how they came, and what went back. Version 0.1.0 recorded no method. */
export type Flows = Record<PaymentMethod | 'unrecorded' | 'paidBack', Money>;

export type BookedOrder = Pick<Order, 'status' | 'quote' | 'ledger' | 'dueAt'> & { readonly currency: string };

const noFlows = (): Flows => ({ cash: 0, transfer: 0, unrecorded: 0, paidBack: 0 });

/** What some days came to. An order counts on the day when it is served, whenever it was placed or paid for. */
export class Takings {
  orders = 0;
  sales: Money = 0;
  received: Money = 0;
  owed: Money = 0;
  refunded: Money = 0;
  /** Orders that are in none of the sales. */
  readonly leftOut = { unapproved: 0, calledOff: 0, otherCurrency: 0 };
  /** Of these days' orders. */
  readonly payments = noFlows();
  /** What changed hands on these days, for any day's order. The drawer and the bank should agree with this. */
  readonly till = noFlows();
  readonly items = new Map<string, { readonly quantity: number; readonly amount: Money }>();
  readonly adjustments = new Map<AdjustmentKind, Money>();
  readonly ordersByHour = Array<number>(24).fill(0);

  constructor(
    private readonly shop: Shop,
    private readonly bounds: Bounds,
  ) {}

  /** Takes any order, once, and counts whatever of it falls within the bounds. */
  add(order: BookedOrder): void {
    const isServed = isWithin(this.bounds, order.dueAt);
    if (order.currency !== this.shop.currency) {
      if (isServed) this.leftOut.otherCurrency++;
      return;
    }
    for (const entry of order.ledger) {
      if (isServed) this.payments[flowOf(entry)] += entry.amount;
      if (isWithin(this.bounds, entry.at)) this.till[flowOf(entry)] += entry.amount;
    }
    if (!isServed) return;
    const balance = balanceOf(order);
    this.received += balance.received;
    this.refunded += balance.refunded;
    if (!isAccepted(order)) {
      this.leftOut[awaitsOwner(order) ? 'unapproved' : 'calledOff']++;
      return;
    }
    this.sales += balance.sale;
    this.owed += balance.owed;
    this.count(order);
  }

  private count({ quote, dueAt }: BookedOrder): void {
    this.orders++;
    const hour = Math.floor(localTime(this.shop.timezone, dueAt).minutes / 60);
    this.ordersByHour[hour] = (this.ordersByHour[hour] ?? 0) + 1;
    for (const line of quote.lines) {
      const { quantity = 0, amount = 0 } = this.items.get(line.item) ?? {};
      this.items.set(line.item, { quantity: toTheGram(quantity + line.quantity), amount: amount + line.amount });
    }
    for (const { kind, amount } of quote.adjustments)
      this.adjustments.set(kind, (this.adjustments.get(kind) ?? 0) + amount);
  }
}

export function flowsOf(ledger: readonly LedgerEntry[]): Flows {
  const flows = noFlows();
  for (const entry of ledger) flows[flowOf(entry)] += entry.amount;
  return flows;
}

function flowOf(entry: LedgerEntry): keyof Flows {
  return entry.kind === 'payment' ? (entry.method ?? 'unrecorded') : 'paidBack';
}

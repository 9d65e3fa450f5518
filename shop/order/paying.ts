import type { Draft } from '../draft.js';
import type { Money, Shop } from '../shop.js';
import { tradingDay } from '../trading-day.js';
import { owedFor, receivedFor, type PaymentMethod } from './ledger.js';
import type { Order } from './order.js';
import { awaitsOwner, isInHand } from './status.js';

/** What is to be paid when, and in which way. */

/** Undefined where the shop takes transfers and says nothing of cash. */
export function takesCash({ payment, promptpay }: Shop, { post }: Pick<Draft, 'post'>): boolean | undefined {
  return post ? payment.cashOnDeliveryFee !== undefined : (payment.cash ?? (promptpay ? undefined : true));
}

/** Undefined where none is asked for. */
export function depositFor(shop: Shop, { due, when }: Draft, total: Money, placedAt: number): Money | undefined {
  const { deposit } = shop.payment;
  if (!deposit || total === 0 || total < deposit.from) return undefined;
  const day = due === undefined ? (when?.date ?? '') : tradingDay(shop, due).date;
  return day > tradingDay(shop, placedAt).date ? Math.round((total * deposit.percent) / 100) : undefined;
}

/** What is left to pay of the deposit. Once the order is made there is only the bill. */
export function depositOwed(order: Order): Money {
  if (!isInHand(order) && !awaitsOwner(order)) return 0;
  const owed = owedFor(order);
  return Math.max(0, Math.min(owed, (order.quote.deposit ?? 0) - (order.quote.total - owed)));
}

/** What a payment code is for: the deposit while that is owed, and then the rest, unless that is to be paid in cash. */
export function dueByTransfer(order: Order): Money {
  return depositOwed(order) || (order.draft.inCash ? 0 : owedFor(order));
}

/** The shop does not start on it yet. With a deposit, the deposit is what comes first. */
export function awaitsPayment({ payFirst, payment }: Shop, order: Order): boolean {
  if (!payFirst) return false;
  if (order.quote.deposit !== undefined) return depositOwed(order) > 0;
  const paysOnReceipt = order.draft.inCash && (order.draft.post || payment.cash);
  return !paysOnReceipt && owedFor(order) > 0;
}

/** Nothing has been paid, and the customer has been asked to transfer something. Only such an order can lapse. */
export function awaitsTransfer(order: Order, promptpay: string | undefined): boolean {
  const isAsked = promptpay !== undefined || order.draft.post || depositOwed(order) > 0;
  return isAsked && isInHand(order) && receivedFor(order) === 0 && dueByTransfer(order) > 0;
}

/** Where the owner does not say, a payment came in the way that the bot asked the customer to pay. */
export function usualMethod({ promptpay }: Shop, order: Order): PaymentMethod {
  return promptpay && dueByTransfer(order) > 0 ? 'transfer' : 'cash';
}

import type { Money } from '../shop.js';
import { sumOf, type Bill } from './bill.js';
import { isCalledOff, type HasStatus } from './status.js';

export type PaymentMethod = 'cash' | 'transfer';

/**
 * Money that changed hands, or that the shop has promised to pay back: the bot moves none itself.
 * A `return` gives back what was paid beyond the bill. A `refund` makes amends, and is not asked for again.
 */
export type LedgerEntry = { readonly amount: Money; readonly at: number } &
  /** Version 0.1.0 recorded no `method`. */
  ({ readonly kind: 'payment'; readonly method?: PaymentMethod } | { readonly kind: 'return' | 'refund' });

export interface Account extends HasStatus {
  readonly quote: Bill;
  readonly ledger: readonly LedgerEntry[];
}

export interface Balance {
  readonly total: Money;
  /** What the shop holds of the customer's money: payments, less all that went back. */
  readonly received: Money;
  readonly owed: Money;
  /** All that went back, for whatever reason. */
  readonly refunded: Money;
  /** What the shop earns by it: nothing once it is called off, and otherwise the total less refunds. */
  readonly sale: Money;
  readonly payment: 'unpaid' | 'part_paid' | 'paid' | 'refunded';
}

export function balanceOf(account: Account): Balance {
  const { total } = account.quote;
  const [payments, returns, refunds] = [
    entered(account, 'payment'),
    entered(account, 'return'),
    entered(account, 'refund'),
  ];
  const due = isCalledOff(account) ? 0 : total;
  // A shop that marks no payments may still promise a refund.
  const received = Math.max(0, payments - returns - refunds);
  // Nobody is asked to pay a bill that has been refunded whole.
  const owed = payments === 0 && refunds >= due ? 0 : Math.max(0, due - (payments - returns));
  const refunded = returns + refunds;
  const settled = received === 0 && refunded > 0 ? 'refunded' : payments > 0 || due === total ? 'paid' : 'unpaid';
  const payment = owed === 0 ? settled : received > 0 ? 'part_paid' : 'unpaid';
  return { total, received, owed, refunded, sale: Math.max(0, due - refunds), payment };
}

export function owedFor(account: Account): Money {
  return balanceOf(account).owed;
}

export function receivedFor(account: Account): Money {
  return balanceOf(account).received;
}

export function lastPayment({ ledger }: Account): Extract<LedgerEntry, { kind: 'payment' }> | undefined {
  return ledger.findLast((entry) => entry.kind === 'payment');
}

export function isPaid(account: Account): boolean {
  return balanceOf(account).payment === 'paid';
}

/** The most that can still be refunded. Where no payment was marked, the bill is the only guide. */
export function refundableOf(account: Account): Money {
  if (entered(account, 'payment') > 0) return receivedFor(account);
  return Math.max(0, account.quote.total - entered(account, 'refund'));
}

/** What a move has obliged the shop to pay back. */
export function paidBackBetween(before: Account, after: Account): Money {
  return balanceOf(after).refunded - balanceOf(before).refunded;
}

/** The ledger once anything paid beyond the bill has been given back. No more goes back than the shop holds. */
export function withExcessReturned(account: Account, at: number): readonly LedgerEntry[] {
  const due = isCalledOff(account) ? 0 : account.quote.total;
  const amount = Math.min(entered(account, 'payment') - entered(account, 'return') - due, receivedFor(account));
  return amount > 0 ? [...account.ledger, { kind: 'return', amount, at }] : account.ledger;
}

function entered({ ledger }: Account, kind: LedgerEntry['kind']): Money {
  return sumOf(ledger.filter((entry) => entry.kind === kind));
}

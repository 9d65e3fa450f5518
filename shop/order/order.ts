import type { Draft } from '../draft.js';
import type { Quote } from '../quote.js';
import type { Money } from '../shop.js';
import { billOf, isGranted, unpriced, type Adjustment } from './bill.js';
import {
  lastPayment,
  owedFor,
  receivedFor,
  withExcessReturned,
  type LedgerEntry,
  type PaymentMethod,
} from './ledger.js';
import { FIRST_STATUS, isPending, may, moved, type Status } from './status.js';

/** Something that the shop marked, and may take back. */
export interface Mark {
  readonly move: 'pay' | 'ready' | 'done';
  readonly from: Status;
  readonly at: number;
  /** How many entries the ledger had just before. */
  readonly entries: number;
}

/** Every change to an order's state or money is one of the functions in this file. */
export interface Order {
  readonly status: Status;
  /** What the customer asked for, and how they are to get it. */
  readonly draft: Draft;
  readonly quote: Quote;
  readonly ledger: readonly LedgerEntry[];
  /** Oldest first. */
  readonly marks: readonly Mark[];
  /** What the shop said when it was ready, such as a tracking number. */
  readonly readyNote?: string;
  /** Not yet handed over, or not yet paid for. It stays on every list until this is false (P12). */
  readonly isOpen: boolean;
  /** The draft's time, or else when it was placed. */
  readonly dueAt: number;
  readonly placedAt: number;
  readonly updatedAt: number;
}

export type Terms = Pick<Order, 'draft' | 'quote'>;

export function newOrder({ draft, quote }: Terms, now: number): Order {
  const times = { dueAt: draft.due ?? now, placedAt: now, updatedAt: now };
  return { status: FIRST_STATUS, draft: asPlaced(draft), quote, ledger: [], marks: [], isOpen: true, ...times };
}

export function accept<T extends Order>(order: T, now: number): T {
  return settled({ ...moved(order, 'accept'), dueAt: order.draft.due ?? now, placedAt: now }, now);
}

/** Payments and grants are counted now, since some may have come while the change waited. */
export function change<T extends Order>(order: T, { draft, quote }: Terms, now: number): T {
  const terms = { draft: asPlaced(draft), quote: withGrants(quote, draft, order), dueAt: draft.due ?? now };
  return settled({ ...moved(order, 'change'), ...terms }, now);
}

/** The quote with what has been granted by now, on the draft and on the order that it changes. */
export function withGrants(quote: Quote, draft: Draft, agreed: Terms | undefined): Quote {
  const byRule = quote.adjustments.filter((adjustment) => !isGranted(adjustment));
  const granted = [...(agreed?.quote.adjustments.filter(isGranted) ?? []), ...(draft.discounts ?? [])];
  return { ...quote, ...billOf(quote.lines, [...byRule, ...granted]) };
}

export function adjust<T extends Order>(order: T, adjustment: Adjustment, now: number): T {
  const { quote } = order;
  const bill = billOf(quote.lines, [...quote.adjustments, adjustment]);
  return settled({ ...moved(order, 'adjust'), quote: { ...quote, ...bill } }, now);
}

/** For a way of paying that leaves the bill as it is. */
export function payIn<T extends Order>(order: T, inCash: boolean, now: number): T {
  return settled({ ...order, draft: { ...order.draft, inCash } }, now);
}

export function takesPayment(order: Order): boolean {
  return may(order, 'pay') && owedFor(order) > 0;
}

export function pay<T extends Order>(order: T, amount: Money, method: PaymentMethod, now: number): T {
  const payment: LedgerEntry = { kind: 'payment', amount, method, at: now };
  return settled({ ...marked(order, 'pay', now), ledger: [...order.ledger, payment] }, now);
}

export function withLastPaymentBy<T extends Order>(order: T, method: PaymentMethod, now: number): T {
  const last = lastPayment(order);
  return settled(
    { ...order, ledger: order.ledger.map((entry) => (entry === last ? { ...last, method } : entry)) },
    now,
  );
}

export function markReady<T extends Order>(order: T, readyNote: string | undefined, now: number): T {
  return settled({ ...marked(order, 'ready', now), readyNote }, now);
}

export function renote<T extends Order>(order: T, readyNote: string | undefined, now: number): T {
  return settled({ ...moved(order, 'renote'), readyNote }, now);
}

export function markDone<T extends Order>(order: T, now: number): T {
  return settled(marked(order, 'done', now), now);
}

/** An order for which the shop keeps none of the money is over. */
export function refund<T extends Order>(order: T, amount: Money, now: number): T {
  const refunded = { ...order, ledger: [...order.ledger, { kind: 'refund', amount, at: now }] };
  const isWhole = amount >= (receivedFor(order) || order.quote.total) && may(order, 'refund_all');
  if (!isWhole) return settled(refunded, now);
  // With only a deposit paid it has not been collected, and the rest must not be asked for.
  const isUncollected = receivedFor(order) > 0 && owedFor(order) > 0 && may(order, 'cancel');
  return settled(moved(refunded, isUncollected ? 'cancel' : 'refund_all'), now);
}

/** Whatever was paid goes back. */
export function callOff<T extends Order>(order: T, how: 'cancel' | 'reject' | 'lapse', now: number): T {
  return settled(moved(order, how), now);
}

/** The mark that `undo` would take back. There is none once the order has moved on, or money has gone back. */
export function undoable(order: Order): Mark | undefined {
  const mark = order.marks.at(-1);
  if (!mark || moved({ status: mark.from }, mark.move).status !== order.status) return undefined;
  return order.ledger.length === mark.entries + (mark.move === 'pay' ? 1 : 0) ? mark : undefined;
}

export function undo<T extends Order>(order: T, now: number): T {
  const mark = undoable(order);
  if (!mark) return order;
  const ledger = mark.move === 'pay' ? order.ledger.slice(0, -1) : order.ledger;
  const readyNote = mark.move === 'ready' ? undefined : order.readyNote;
  return settled({ ...order, status: mark.from, marks: order.marks.slice(0, -1), ledger, readyNote }, now);
}

/** Takes an old order as paid and handed over when it was due, so that today's takings do not count it. */
export function closeAsServed<T extends Order>(order: T, method: PaymentMethod): T {
  const { dueAt, updatedAt } = order;
  const paid = takesPayment(order) ? pay(order, owedFor(order), method, dueAt) : order;
  return { ...(may(paid, 'done') ? markDone(paid, dueAt) : paid), updatedAt };
}

/** What stays in the books once its customer is erased (P11). */
export function anonymous<T extends Order>(order: T): T {
  const { draft, quote } = order;
  const lines = quote.lines.map((line) => ({ ...line, note: undefined }));
  const adjustments = quote.adjustments.map((one) => (one.kind === 'correction' ? { ...one, label: undefined } : one));
  return {
    ...order,
    draft: {
      ...draft,
      lines: lines.map(unpriced),
      notes: [],
      cleared: [],
      address: undefined,
      phone: undefined,
      recipient: undefined,
    },
    quote: { ...quote, lines, adjustments, recalled: [] },
    readyNote: undefined,
  };
}

function marked<T extends Order>(order: T, move: Mark['move'], at: number): T {
  return {
    ...moved(order, move),
    marks: [...order.marks, { move, from: order.status, at, entries: order.ledger.length }],
  };
}

/** Ends every move. */
function settled<T extends Order>(order: T, now: number): T {
  const balanced = { ...order, ledger: withExcessReturned(order, now) };
  return { ...balanced, isOpen: isPending(balanced) || owedFor(balanced) > 0, updatedAt: now };
}

/** From here on its discounts are on the bill. */
function asPlaced(draft: Draft): Draft {
  return { ...draft, replaces: undefined, discounts: undefined, pinAsked: undefined };
}

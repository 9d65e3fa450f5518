import { wishToActOn } from '../../judge/intent/bars.js';
import type { Finding } from '../../judge/understanding.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { findReference } from '../../judge/facts/reference.js';
import { discountAsked, isCalledOff, isPending, may } from '../../shop/order/index.js';
import { toMinor } from '../../shop/money.js';
import { currentBookings, currentOrders, mentionable, openBookings, openOrders } from '../open-work.js';
import type { Task, TaskOf } from '../task.js';
import type { Turn } from '../turn.js';

/** Which of the customer's orders and bookings a wish is about. */

export const IN_GROUP: Task = { kind: 'notice', about: 'placed_in_group' };
export const UNKNOWN_NUMBER: Task = { kind: 'notice', about: 'unknown_number' };

/** The one whose number the message gives, and then no other. With no number, the one `inMind`, else the first. */
export function meant<Row extends { readonly number: number }>(
  turn: Turn,
  rows: readonly Row[],
  inMind?: number,
): Row | undefined {
  const numbered = (wanted: number | undefined): Row | undefined => rows.find(({ number }) => number === wanted);
  const named = findReference(turn.text).number;
  return named === undefined ? (numbered(inMind) ?? rows[0]) : numbered(named);
}

/** Of these orders, the only one that holds an item which the message names. */
function namedByGoods({ interpreter, text }: Turn, orders: readonly OrderRow[]): OrderRow | undefined {
  const { items } = orders.length > 1 ? interpreter.mentions(text) : { items: [] as readonly string[] };
  const [only, other] = orders.filter(({ quote }) => quote.lines.some(({ item }) => items.includes(item)));
  return other ? undefined : only;
}

/**
 * Words are read against the latest order. This is an earlier one that they name, by its number or by goods of which
 * that reading could make nothing.
 */
export async function otherOrderNamed(turn: Turn, findings: readonly Finding[]): Promise<OrderRow | undefined> {
  const wish = findings.length === 1 && findings[0] ? wishToActOn(findings[0]) : undefined;
  const lines = wish && 'reading' in wish ? (wish.reading?.lines ?? []) : [];
  const inMind = turn.drafts.orderInMind?.number;
  const isLost =
    inMind !== undefined && lines.length === 0 && ['unknown', 'start_order', 'order'].includes(wish?.kind ?? '');
  if (turn.manifest.draft || (wish?.kind !== 'change' && !isLost)) return undefined;
  const orders = (await currentOrders(turn)).filter((order) => may(order, 'change'));
  const { number } = findReference(turn.text);
  const order = number === undefined ? namedByGoods(turn, orders) : orders.find((one) => one.number === number);
  const isAdded = number === undefined && lines.some(({ item }) => order?.quote.lines.some((one) => one.item === item));
  return order?.number === inMind || isAdded ? undefined : order;
}

/** The message gives a number that is none of this customer's, or none that may be spoken of here. */
export async function namesUnknown(turn: Turn): Promise<boolean> {
  const { number } = findReference(turn.text);
  if (number === undefined) return false;
  const placed = (await turn.customerOrders.order(number)) ?? meant(turn, await turn.customerOrders.bookings());
  return !placed || mentionable(turn, [placed]).length === 0;
}

/** Only its own Thread changes an order or a booking, but the customer must not be told in private that there is none. */
export function isInGroup(turn: Turn, open: readonly { readonly threadId: string }[]): boolean {
  return !turn.isGroup && open.some(({ threadId }) => threadId !== turn.address.threadId);
}

export async function cancel(turn: Turn, onlyBookings: boolean): Promise<Task> {
  const { draft, booking, questions } = turn.manifest;
  const { number, toOrder } = findReference(turn.text);
  const orders = onlyBookings && number === undefined ? [] : (await currentOrders(turn)).filter(isPending);
  const bookings = toOrder && orders.length > 0 && number === undefined ? [] : await currentBookings(turn);
  const placed = [
    ...orders.map((order) => ({ kind: 'withdraw', of: 'order', number: order.number }) as const),
    ...bookings.map((one) => ({ kind: 'withdraw', of: 'booking', number: one.number }) as const),
  ];
  // During a change, a bare "cancel" drops the change, and "cancel the order" means the order.
  const changing = onlyBookings ? booking?.replaces : toOrder ? draft?.replaces : undefined;
  const named = placed.find((one) => one.number === (number ?? changing));
  if (named) return named;

  if (number === undefined) {
    const bookingInFocus = onlyBookings || !draft || questions[0]?.asked?.about === 'booking';
    if (booking && bookingInFocus) return { kind: 'drop_booking' };
    if (draft && !onlyBookings) return { kind: 'drop_draft' };
    const [newest] = placed.sort((a, b) => b.number - a.number);
    const byGoods = namedByGoods(turn, orders)?.number;
    if (newest) return placed.find((one) => one.number === byGoods) ?? newest;
  }
  const open = [...(onlyBookings ? [] : await openOrders(turn)), ...(await openBookings(turn))];
  return isInGroup(turn, open) ? IN_GROUP : { kind: 'notice', about: 'nothing_to_cancel' };
}

export async function discount(turn: Turn, wish: TaskOf<'discount'>): Promise<Task> {
  const isAboutDraft = turn.manifest.draft && findReference(turn.text).number === undefined;
  const order = isAboutDraft
    ? undefined
    : meant(
        turn,
        (await currentOrders(turn)).filter((one) => may(one, 'adjust')),
      );
  const bill = order?.quote ?? turn.state.order?.quote;
  return {
    kind: 'give_discount',
    amount: bill && discountAsked(bill, wish, turn.shop.currency),
    number: order?.number,
  };
}

export async function refund(turn: Turn, { amount }: TaskOf<'refund'>): Promise<Task> {
  const orders = mentionable(turn, await turn.customerOrders.orders());
  // One that came to nothing is meant only when it is named, or when money went through it.
  const likeliest = orders.find((order) => !isCalledOff(order) || order.ledger.length > 0);
  const order = meant(turn, orders, likeliest?.number);
  return {
    kind: 'give_refund',
    number: order?.number,
    amount: amount ? toMinor(amount, turn.shop.currency) : undefined,
  };
}

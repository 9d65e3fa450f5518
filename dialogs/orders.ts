import type { Reply } from '../memory/messages.js';
import type { BookingRow, OrderRow } from '../memory/store/rows.js';
import { allAllergies } from '../shop/allergy-check.js';
import { sittingOf, type BookingDraft } from '../shop/booking.js';
import { isoTime } from '../shop/calendar.js';
import type { Draft } from '../shop/draft.js';
import { rule } from '../shop/mandate.js';
import { toMajor } from '../shop/money.js';
import type { Quote } from '../shop/quote.js';
import { portionsOf } from '../shop/stock.js';
import { knownAllergies, owedFor, receivedFor, settlementOf } from '../turn/open-work.js';
import type { Turn } from '../turn/turn.js';
import { alertOwner, answerDecider } from './alerts.js';
import { bookingChoices, orderChoices, ticketCard } from './cards.js';
import { closeRequest, type RequestDetails } from './requests.js';
import { moveStock } from './stock.js';
import { sentences, Voice } from './wording/voice.js';

/** What becomes of orders and bookings, the same whether the Mandate or the owner allowed it. */

/** Takes the stock, tells the kitchen, and gives what to tell the customer. */
export async function placeOrder(
  turn: Turn,
  voice: Voice,
  wanted: OrderRow,
  how: 'add' | 'approve' | 'change',
): Promise<Reply> {
  const { shop, now } = turn;
  const { prepaid = 0 } = wanted.draft;
  const { overpaid, ...settled } = settlementOf(wanted);
  const order: OrderRow = {
    ...wanted,
    status: 'placed',
    ...settled,
    description: descriptionOf(turn, wanted.quote),
    held: moveStock(turn, wanted, { held: portionsOf(wanted.quote.lines), dueAt: wanted.draft.due ?? now }),
    placedAt: how === 'change' ? wanted.placedAt : now,
    dueAt: wanted.draft.due ?? now,
  };
  await turn.customerOrders.saveOrder(order, how === 'add' ? 'add' : 'put');
  keepInMind(turn, order);
  turn.did(how === 'change' ? 'changed' : 'placed', order.number);
  const balance = (owners: Voice): string | false =>
    overpaid > 0
      ? owners.owner.payBack(owners.money(overpaid))
      : prepaid > 0 && !order.paid && owners.words.stillToPay(owners.money(owedFor(order)));
  answerDecider(turn, balance);
  await alertOwner(turn, (owners, who) => ({
    text: sentences(
      (how === 'change' ? owners.owner.orderChanged : owners.owner.newOrder)(who),
      shop.payFirst && !order.paid && owners.owner.payFirst,
      balance(owners),
    ),
    card: ticketCard(owners, order),
    choices: orderChoices(owners, order),
  }));
  runOrderTools(turn, order);

  const { words } = voice;
  const payment = order.paid ? undefined : howToPay(turn, voice, order);
  const headline = (how === 'change' ? words.changed : words.placed)(order.number, voice.money(order.quote.total));
  return {
    ...payment,
    text: sentences(
      headline,
      overpaid > 0 ? words.refundGiven(voice.money(overpaid)) : balance(voice),
      waitFor(turn, voice, order.draft),
      payment?.text,
    ),
  };
}

export function keepInMind(turn: Turn, { number, status, quote, dueAt }: OrderRow): void {
  turn.requests.knowAs(number);
  turn.drafts.keepInMind({ number, lines: quote.lines, dueAt }, { isTakenOn: status !== 'awaiting_owner' });
}

/** What `/busy` has to say about an order for now, or for sooner than the kitchen can manage. */
export function waitFor(
  { shopState: { busy }, now }: Turn,
  { words }: Voice,
  { due = now }: Pick<Draft, 'due'> = {},
): string | undefined {
  return busy.until > now && due < now + busy.minutes * 60_000 ? words.busy(busy.minutes) : undefined;
}

export function descriptionOf({ shop, now }: Turn, { lines }: Quote): string {
  return new Voice(shop, shop.languages[0], now).lines(lines);
}

export function howToPay({ shop, context, address }: Turn, { words }: Voice, order?: OrderRow): Reply {
  if (order?.quote.total === 0) return { text: words.payAtCounter };
  if (!shop.promptpay) return { text: shop.payFirst ? words.payFirstAtCounter : words.payAtCounter };
  const text = (shop.payFirst ? words.payFirst : words.payByPromptPay)(shop.promptpay);
  return { text, imageUrl: order && context.links.paymentQr(owedFor(order), address.channel) };
}

function runOrderTools(turn: Turn, { number, draft, quote }: OrderRow): void {
  const { shop } = turn;
  for (const tool of turn.context.tools.values()) {
    if (!tool.onOrder || rule(shop.mandate.tools.get(tool.name)) === 'never') continue;
    const lines = quote.lines.map(({ item, quantity, options }) => ({ item, quantity, options }));
    const due = draft.due === undefined ? undefined : isoTime(shop.timezone, draft.due);
    const order = {
      number,
      lines,
      total: toMajor(quote.total, shop.currency),
      due,
      address: draft.address,
      notes: draft.notes,
    };
    // The host's code runs in a Parcel of its own, where it cannot fail the order.
    turn.followUp({
      kind: 'tool',
      name: tool.name,
      call: { trigger: { kind: 'order', order } },
      parent: turn.parcel.id,
    });
  }
}

/** A booking has no ticket, so its alerts say what the customer and their party are allergic to. */
export function allergyLine(turn: Turn, owners: Voice, unkept: readonly string[] = []): string | undefined {
  return owners.allergyMark([...new Set([...allAllergies(knownAllergies(turn)), ...unkept])]);
}

export async function placeBooking(
  turn: Turn,
  voice: Voice,
  wanted: BookingRow,
  how: 'add' | 'approve' | 'change',
  { said = [], allergies }: Pick<BookingDraft, 'said' | 'allergies'> = {},
): Promise<string> {
  const sitting = sittingOf(turn.shop, wanted.at, wanted.people);
  const booking: BookingRow = { ...wanted, ...sitting, status: 'placed' };
  await turn.customerOrders.saveBooking(booking, how === 'add' ? 'add' : 'put');
  turn.change({ kind: 'check_seats', sitting, seats: turn.shop.booking?.seats ?? 0 });
  turn.requests.knowAs(booking.number);
  turn.did(how === 'change' ? 'changed' : 'booked', booking.number);
  await alertOwner(turn, (owners, who) => ({
    text: sentences(
      (how === 'change' ? owners.owner.bookingChanged : owners.owner.newBooking)(
        booking.number,
        who,
        owners.table(booking),
      ),
      allergyLine(turn, owners, allergies),
      said.length > 0 && `“${said.join(' / ')}”`,
    ),
    choices: bookingChoices(owners, booking),
  }));
  return voice.words.booked(booking.number, voice.table(booking));
}

export type Placed =
  { readonly of: 'order'; readonly row: OrderRow } | { readonly of: 'booking'; readonly row: BookingRow };

/** One of this customer's own, however old. */
export async function findPlaced(turn: Turn, number: number): Promise<Placed | undefined> {
  const order = (await turn.customerOrders.orders()).find((one) => one.number === number);
  if (order) return { of: 'order', row: order };
  const booking = (await turn.customerOrders.bookings()).find((one) => one.number === number);
  if (booking) return { of: 'booking', row: booking };
  const older = await turn.context.store.read((sql) =>
    sql.one('order', 'WHERE number = ? AND personId = ?', number, turn.person.id),
  );
  return older && { of: 'order', row: older };
}

/** Gives back its stock or seats. Whatever the owner was being asked about it is moot. */
export async function endPlaced(turn: Turn, placed: Placed, status: 'cancelled' | 'rejected'): Promise<void> {
  const { state } = turn;
  const { number } = placed.row;
  if (placed.of === 'order') {
    const { row } = placed;
    await turn.customerOrders.saveOrder({
      ...row,
      status,
      held: moveStock(turn, row),
      refunded: row.refunded + receivedFor(row),
    });
  } else {
    await turn.customerOrders.saveBooking({ ...placed.row, status });
  }
  turn.drafts.forget(number);
  if (state.request?.about === number) closeRequest(turn);
}

/** What the owner must see before deciding on an order's money: the order, and what has been paid for it. */
export function moneyAtStake(placed: Placed | undefined): Pick<RequestDetails, 'card' | 'extra'> {
  if (placed?.of !== 'order') return {};
  return { card: (owners) => ticketCard(owners, placed.row), extra: (owners) => moneyHeld(owners, placed.row) };
}

export function moneyHeld(owners: Voice, order: OrderRow): string {
  const { owner } = owners;
  if (receivedFor(order) > 0) return owner.received(owners.money(receivedFor(order)));
  return order.refunded > 0 ? owner.promisedBack(owners.money(order.refunded)) : owner.notMarkedPaid;
}

/** For the owner, when an order that was paid for is cancelled. `placed` is the order as it was before. */
export function payBack(voice: Voice, placed: Placed): string | false {
  return (
    placed.of === 'order' && receivedFor(placed.row) > 0 && voice.owner.payBack(voice.money(receivedFor(placed.row)))
  );
}

/** The same for the customer. */
export function moneyBack(voice: Voice, placed: Placed): string | false {
  return (
    placed.of === 'order' &&
    receivedFor(placed.row) > 0 &&
    voice.words.refundGiven(voice.money(receivedFor(placed.row)))
  );
}

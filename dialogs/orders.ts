import type { Reply } from '../memory/messages.js';
import type { BookingRow, OrderRow } from '../memory/store/rows.js';
import { allAllergies } from '../shop/allergy-check.js';
import { sittingOf, type BookingDraft } from '../shop/booking.js';
import { isoTime } from '../shop/calendar.js';
import type { Draft } from '../shop/draft.js';
import { GRACE_MS } from '../shop/due.js';
import { rule } from '../shop/mandate.js';
import { toMajor } from '../shop/money.js';
import {
  accept,
  adjustedBy,
  balanceOf,
  callOff,
  change,
  goodsOf,
  isAccepted,
  moved,
  newOrder,
  depositOwed,
  awaitsPayment,
  paidBackBetween,
  unpriced,
  type Terms,
} from '../shop/order/index.js';
import type { Quote } from '../shop/quote.js';
import type { Money } from '../shop/shop.js';
import { hasZones } from '../shop/zones.js';
import { knownAllergies } from '../turn/open-work.js';
import { tradingDay } from '../shop/trading-day.js';
import type { Turn } from '../turn/turn.js';
import { alertOwner, answerDecider } from './alerts.js';
import { bookingChoices, orderChoices, ticketCard } from './cards.js';
import { waitFor } from './delays.js';
import { howToPay, watchPayment } from './paying.js';
import { closeOvertaken, closeWhere, type RequestDetails } from './requests.js';
import { sentences, Voice } from './wording/voice.js';

/** What becomes of orders and bookings, the same whether the Mandate or the owner allowed it. */

/** An order of this Thread's customer, not yet accepted or stored. */
export async function newOrderRow(turn: Turn, terms: Terms, allergies: readonly string[]): Promise<OrderRow> {
  const { threadId, personId } = turn.address;
  const { currency, timezone } = turn.shop;
  return {
    number: await turn.context.store.drawNumber(),
    threadId,
    personId,
    draftId: terms.draft.id,
    currency,
    timezone,
    description: descriptionOf(turn, terms.quote),
    allergies,
    ...newOrder(terms, turn.now),
  };
}

/** Accepts an order, or changes one to new `terms`. Tells the kitchen, and gives what to tell the customer. */
export async function placeOrder(turn: Turn, voice: Voice, before: OrderRow, terms?: Terms): Promise<Reply> {
  const { shop, now } = turn;
  const how = terms ? 'change' : 'accept';
  const placed = terms ? change(before, terms, now) : accept(before, now);
  const order = { ...placed, description: descriptionOf(turn, placed.quote) };
  await turn.customerOrders.saveOrder(order);
  if (terms) closeOvertaken(turn, order.number, { hasShrunk: goodsOf(order.quote) < goodsOf(before.quote) });
  keepInMind(turn, order);
  watchPayment(turn, order);
  turn.did(how === 'change' ? 'changed' : 'placed', order.number);
  const balance = (owners: Voice): string | false => payBack(owners, before, order) || stillToPay(owners, order);
  answerDecider(turn, balance);
  await alertOwner(turn, (owners, who) => ({
    text: sentences(
      (how === 'change' ? owners.owner.orderChanged : owners.owner.newOrder)(who),
      depositOwed(order) > 0 && owners.selling.owner.depositFirst(owners.money(depositOwed(order))),
      awaitsPayment(shop, order) && owners.owner.payFirst,
      balance(owners),
    ),
    card: ticketCard(owners, order),
    choices: orderChoices(owners, order),
  }));
  runOrderTools(turn, order);

  const { words } = voice;
  const payment = howToPay(turn, voice, order);
  const headline = (how === 'change' ? words.changed : words.placed)(order.number, voice.money(order.quote.total));
  return {
    ...payment,
    text: sentences(
      headline,
      turn.form.kind === 'decision' && hasZones(shop) && feeIn(voice, order),
      moneyBack(voice, before, order) || stillToPay(voice, order),
      !order.draft.post && waitFor(turn, voice, order),
      payment?.text,
    ),
  };
}

/** The owner may have set it, and then the customer has not seen it. */
function feeIn(voice: Voice, { quote }: OrderRow): string | false {
  const fee = adjustedBy(quote, 'delivery');
  return fee > 0 && voice.selling.includesFee(voice.money(fee));
}

/** When an order that awaits the owner lapses. A parcel is as good tomorrow as today. */
export function approvalDeadline({ shop, now }: Turn, { due, post }: Draft): number | undefined {
  const tooLate = due ?? (post ? undefined : tradingDay(shop, now).endsAt);
  return tooLate && Math.max(tooLate, now) + GRACE_MS;
}

export function keepInMind(turn: Turn, order: OrderRow): void {
  const { number, quote, dueAt } = order;
  turn.requests.knowAs(number);
  turn.drafts.keepInMind(
    { number, lines: quote.lines, dueAt, isDelivery: order.draft.delivery },
    { isTakenOn: isAccepted(order) },
  );
}

/** It outlives erasure, so it has no notes. */
export function descriptionOf({ shop, now }: Turn, { lines }: Quote): string {
  return new Voice(shop, shop.languages[0], now).lines(lines.map((line) => ({ ...line, note: undefined })));
}

function runOrderTools(turn: Turn, { number, draft, quote }: OrderRow): void {
  const { shop } = turn;
  for (const tool of turn.context.tools.values()) {
    if (!tool.onOrder || rule(shop.mandate.tools.get(tool.name)) === 'never') continue;
    const lines = quote.lines.map(unpriced);
    const due = draft.due === undefined ? undefined : isoTime(shop.timezone, draft.due);
    const order = {
      number,
      lines,
      total: toMajor(quote.total, shop.currency),
      due,
      recipient: draft.recipient,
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
  return owners.allergyMark(partyAllergies(turn, unkept));
}

export function partyAllergies(turn: Turn, unkept: readonly string[] = []): string[] {
  return [...new Set([...allAllergies(knownAllergies(turn)), ...unkept])];
}

export async function placeBooking(
  turn: Turn,
  voice: Voice,
  wanted: BookingRow,
  how: 'add' | 'approve' | 'change',
  { said = [], allergies }: Pick<BookingDraft, 'said' | 'allergies'> = {},
): Promise<string> {
  const sitting = sittingOf(turn.shop, wanted.at, wanted.people);
  const booking: BookingRow = moved(
    { ...wanted, ...sitting, allergies: partyAllergies(turn, [...(wanted.allergies ?? []), ...(allergies ?? [])]) },
    how === 'change' ? 'change' : 'accept',
  );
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
      owners.allergyMark(booking.allergies ?? []),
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
  const order = await turn.customerOrders.order(number);
  if (order) return { of: 'order', row: order };
  const booking = (await turn.customerOrders.bookings()).find((one) => one.number === number);
  return booking && { of: 'booking', row: booking };
}

/** Gives back its stock or seats, and gives it as it is afterwards. */
export async function endPlaced(
  turn: Turn,
  placed: Placed,
  how: 'cancel' | 'reject' | 'lapse',
): Promise<OrderRow | BookingRow> {
  const ended = placed.of === 'order' ? callOff(placed.row, how, turn.now) : moved(placed.row, how);
  await ('ledger' in ended ? turn.customerOrders.saveOrder(ended) : turn.customerOrders.saveBooking(ended));
  forgetPlaced(turn, ended.number);
  return ended;
}

/** It is over, so whatever the customer was drafting or the owner was being asked about it is moot. */
export function forgetPlaced(turn: Turn, number: number): void {
  turn.drafts.forget(number);
  turn.transfers.forget(number);
  closeWhere(turn, ({ about }) => about === number);
}

/** What the owner must see before deciding on an order's money: the order, and what has been paid for it. */
export function moneyAtStake(placed: Placed | undefined): Pick<RequestDetails, 'card' | 'extra'> {
  if (placed?.of !== 'order') return {};
  return { card: (owners) => ticketCard(owners, placed.row), extra: (owners) => moneyHeld(owners, placed.row) };
}

export function moneyHeld(owners: Voice, order: OrderRow): string {
  const { owner } = owners;
  const { received, refunded } = balanceOf(order);
  if (received > 0) return owner.received(owners.money(received));
  return refunded > 0 ? owner.promisedBack(owners.money(refunded)) : owner.notMarkedPaid;
}

function paidBack(before: OrderRow | BookingRow, after: OrderRow | BookingRow): Money {
  return 'ledger' in before && 'ledger' in after ? paidBackBetween(before, after) : 0;
}

/** For the owner, when a move has left the shop with money to give back. */
export function payBack(voice: Voice, before: OrderRow | BookingRow, after: OrderRow | BookingRow): string | false {
  const amount = paidBack(before, after);
  return amount > 0 && voice.owner.payBack(voice.money(amount));
}

/** The same for the customer. */
export function moneyBack(voice: Voice, before: OrderRow | BookingRow, after: OrderRow | BookingRow): string | false {
  const amount = paidBack(before, after);
  return amount > 0 && voice.words.refundGiven(voice.money(amount));
}

/** Said only where it differs from the total. */
export function stillToPay(voice: Voice, order: OrderRow): string | false {
  const { owed, total } = balanceOf(order);
  return owed > 0 && owed < total && voice.words.stillToPay(voice.money(owed));
}

/** Tells the customer of a new total: what goes back to them, or else what is left and how to pay it. */
export function newBill(turn: Turn, voice: Voice, news: string, before: OrderRow, after: OrderRow): Reply {
  const payment = howToPay(turn, voice, after);
  const total = voice.words.newTotal(after.number, voice.money(after.quote.total));
  return {
    ...payment,
    text: sentences(news, total, moneyBack(voice, before, after), stillToPay(voice, after), payment?.text),
  };
}

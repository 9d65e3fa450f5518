import type { Card, CardRow, Choice } from '../memory/messages.js';
import type { BookingRow, OrderRow } from '../memory/store/rows.js';
import { draftAllergyObstacle } from '../shop/allergy-check.js';
import type { Draft } from '../shop/draft.js';
import { toMajor } from '../shop/money.js';
import type { Obstacle } from '../shop/obstacle.js';
import {
  awaitsFee,
  awaitsOwner,
  depositOwed,
  balanceOf,
  isInHand,
  may,
  owedFor,
  takesPayment,
  undoable,
  type Adjustment,
} from '../shop/order/index.js';
import type { Quote } from '../shop/quote.js';
import { zoneFees } from '../shop/zones.js';
import type { CommandName } from '../turn/commands.js';
import { pinLink } from './shortcuts.js';
import type { Voice } from './wording/voice.js';

/** What memory supplied looks like any other part of the order (P6). */
export function summaryCard(
  voice: Voice,
  title: string,
  draft: Draft,
  quote: Quote,
  warnings: readonly string[] = [],
): Card {
  const { words } = voice;
  const rows: CardRow[] = quote.lines.map((line) => ({
    label: voice.counted(line, voice.items([line.item])),
    detail: voice.particulars(line) || undefined,
    amount: voice.money(line.amount),
  }));
  rows.push(...quote.adjustments.map((adjustment) => adjustmentRow(voice, adjustment)));
  const footnotes = [...warnings, ...arrangements(voice, draft), ...paymentNotes(voice, draft, quote)];
  const label = awaitsFee(quote) ? voice.selling.totalBeforeFee : words.total;
  return { title, rows, total: { label, amount: voice.money(quote.total) }, footnotes };
}

export function adjustmentRow(voice: Voice, { kind, label, amount, deal, isUnset }: Adjustment): CardRow {
  if (isUnset) return { label: voice.words.adjustments[kind], amount: voice.selling.feeToCome };
  return {
    label: label ?? voice.words.adjustments[kind],
    ...(deal && { detail: voice.name(deal) }),
    amount: amount === 0 ? voice.selling.free : (amount < 0 ? '−' : '') + voice.money(Math.abs(amount)),
  };
}

function paymentNotes(voice: Voice, { inCash, post }: Draft, { deposit, total, mayCostLess }: Quote): string[] {
  const { selling } = voice;
  return [
    ...(mayCostLess ? [selling.mayCostLess] : []),
    ...(deposit === undefined ? [] : [selling.depositNote(voice.money(Math.min(deposit, total)))]),
    ...(inCash ? [post ? selling.cashOnDeliveryNote : selling.cashNote] : []),
  ];
}

/** What has been paid, paid back and is still owed. Nothing while no money has moved. */
export function balanceLine(voice: Voice, order: OrderRow): string | undefined {
  const { received, refunded, owed } = balanceOf(order);
  if (received + refunded === 0) return undefined;
  const parts = Object.entries({ received, refunded, owed }) as ['received' | 'refunded' | 'owed', number][];
  return parts
    .flatMap(([name, amount]) => (amount > 0 ? voice.words.balance[name](voice.money(amount)) : []))
    .join(' · ');
}

/** A placed order, with its money. */
export function orderCard(voice: Voice, order: OrderRow, warnings: readonly string[] = []): Card {
  const card = summaryCard(voice, voice.words.orderTitle(order.number), order.draft, order.quote, warnings);
  return { ...card, footnotes: [...(card.footnotes ?? []), ...[balanceLine(voice, order) ?? []].flat()] };
}

/** For where a card has no room. */
export function summaryLine(voice: Voice, draft: Draft, { lines, total }: Quote): string {
  return [voice.lines(lines), voice.money(total), ...arrangements(voice, draft)].join(' · ');
}

export function arrangements(voice: Voice, draft: Draft): string[] {
  const { words } = voice;
  return [
    handoverOf(voice, draft),
    ...(draft.recipient ? [words.recipient(draft.recipient)] : []),
    ...(draft.phone ? [words.phone(draft.phone)] : []),
    ...draft.notes.map(words.note),
  ];
}

function handoverOf(voice: Voice, { delivery, post, address = '…', due, when }: Draft): string {
  if (post) return voice.selling.postTo(address, when?.date && voice.day(when.date));
  const time = due === undefined ? undefined : voice.appointment(due);
  return delivery ? voice.words.deliverTo(address, time) : voice.words.pickUp(time);
}

export function allergyWarnings(voice: Voice, obstacle: Obstacle | undefined): string[] {
  return (obstacle?.why === 'allergy' ? obstacle.hits : []).map(
    ({ item, allergen }) => `⚠ ${voice.words.allergyWarning(voice.items([item]), voice.allergens([allergen]))}`,
  );
}

export function ticketWarnings(voice: Voice, { draft, quote, allergies }: OrderRow): string[] {
  const mark = voice.allergyMark(allergies);
  // By today's files, since the menu may have gained the allergen after the order was placed (P9).
  const risk = draftAllergyObstacle(voice.shop, draft, quote.lines, { allergies, companionAllergies: [] });
  return mark ? [mark, ...allergyWarnings(voice, risk)] : [];
}

/** An order as the kitchen sees it. */
export function ticketCard(voice: Voice, order: OrderRow): Card {
  return { ...orderCard(voice, order, ticketWarnings(voice, order)), link: pinLink(voice, order.draft.address) };
}

/** Every button of the owner's is one of their commands. */
export function command(label: string, name: CommandName, ...parts: readonly (string | number)[]): Choice {
  return { label, value: [`/${name}`, ...parts].join(' ') };
}

export function approvalChoices({ owner: { buttons } }: Voice, number: number): Choice[] {
  return [command(buttons.approve, 'approve', number), command(buttons.reject, 'reject', number)];
}

/** It carries what is owed, so that it cannot mark paid an order that has grown since. */
export function paidChoice({ owner, shop }: Voice, order: OrderRow): Choice {
  return command(owner.buttons.paid, 'paid', order.number, `=${toMajor(owedFor(order), shop.currency)}`);
}

/** A second tap finds another amount owed, and so records nothing. */
function depositChoice(voice: Voice, order: OrderRow): Choice {
  const [deposit, owed] = [depositOwed(order), owedFor(order)].map((amount) => toMajor(amount, voice.shop.currency));
  return command(voice.selling.owner.depositPaid, 'paid', order.number, `${deposit} =${owed}`);
}

/** An approval at each zone's fee. */
export function feeChoices(voice: Voice, number: number): Choice[] {
  const { shop, selling, owner } = voice;
  const approvals = zoneFees(shop).map((fee) =>
    command(selling.owner.approveWithFee(voice.money(fee)), 'approve', number, toMajor(fee, shop.currency)),
  );
  return [...approvals, command(owner.buttons.reject, 'reject', number)];
}

export function orderChoices(voice: Voice, order: OrderRow): Choice[] {
  const { number } = order;
  const { buttons } = voice.owner;
  if (awaitsOwner(order)) return awaitsFee(order.quote) ? feeChoices(voice, number) : approvalChoices(voice, number);
  const deposit = depositOwed(order);
  return [
    deposit > 0 && deposit < owedFor(order) && depositChoice(voice, order),
    may(order, 'ready') && command(buttons.ready, 'ready', number),
    takesPayment(order) && paidChoice(voice, order),
    may(order, 'done') && !isInHand(order) && command(buttons.done, 'done', number),
    isInHand(order) && command(buttons.hold, 'hold', number),
    may(order, 'cancel') && command(buttons.cancel, 'cancel', number),
  ].filter((choice) => choice !== false);
}

/** It carries the mark's place, so that a second tap does not take back the mark before it. */
export function undoChoices({ owner }: Voice, order: OrderRow): Choice[] {
  return undoable(order) ? [command(owner.buttons.undo, 'undo', order.number, `=${order.marks.length}`)] : [];
}

export function bookingChoices(voice: Voice, booking: BookingRow): Choice[] {
  const { number } = booking;
  const { buttons } = voice.owner;
  if (awaitsOwner(booking)) return approvalChoices(voice, number);
  return [command(buttons.hold, 'hold', number), command(buttons.cancelBooking, 'cancel', number)];
}

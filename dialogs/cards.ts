import type { Card, CardRow, Choice } from '../memory/messages.js';
import type { BookingRow, OrderRow } from '../memory/store/rows.js';
import { draftAllergyObstacle } from '../shop/allergy-check.js';
import type { Draft } from '../shop/draft.js';
import { toMajor } from '../shop/money.js';
import type { Obstacle } from '../shop/obstacles.js';
import {
  awaitsOwner,
  balanceOf,
  isInHand,
  may,
  owedFor,
  takesPayment,
  undoable,
  type Adjustment,
} from '../shop/order/index.js';
import type { Quote } from '../shop/quote.js';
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
    label: `${line.quantity} × ${voice.nameOf(`item:${line.item}`)}`,
    detail: voice.particulars(line) || undefined,
    amount: voice.money(line.amount),
  }));
  rows.push(...quote.adjustments.map((adjustment) => adjustmentRow(voice, adjustment)));
  const footnotes = [...warnings, ...arrangements(voice, draft)];
  return { title, rows, total: { label: words.total, amount: voice.money(quote.total) }, footnotes };
}

export function adjustmentRow(voice: Voice, { kind, label, amount }: Adjustment): CardRow {
  return {
    label: label ?? voice.words.adjustments[kind],
    amount: (amount < 0 ? '−' : '') + voice.money(Math.abs(amount)),
  };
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

function arrangements(voice: Voice, draft: Draft): string[] {
  const { words } = voice;
  const due = draft.due === undefined ? undefined : voice.appointment(draft.due);
  return [
    draft.delivery ? words.deliverTo(draft.address ?? '…', due) : words.pickUp(due),
    ...(draft.recipient ? [words.recipient(draft.recipient)] : []),
    ...(draft.phone ? [words.phone(draft.phone)] : []),
    ...draft.notes.map(words.note),
  ];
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

export function orderChoices(voice: Voice, order: OrderRow): Choice[] {
  const { number } = order;
  const { buttons } = voice.owner;
  if (awaitsOwner(order)) return approvalChoices(voice, number);
  return [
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

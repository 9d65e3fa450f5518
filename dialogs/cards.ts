import type { Card, CardRow, Choice } from '../memory/messages.js';
import type { BookingRow, OrderRow } from '../memory/store/rows.js';
import { draftAllergyObstacle } from '../shop/allergy-check.js';
import type { Draft } from '../shop/draft.js';
import { toMajor } from '../shop/money.js';
import type { Obstacle } from '../shop/obstacles.js';
import type { Quote } from '../shop/quote.js';
import type { CommandName } from '../turn/commands.js';
import { isLive, owedFor } from '../turn/open-work.js';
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
    detail: voice.options(line) || undefined,
    amount: voice.money(line.amount),
  }));
  if (draft.delivery) rows.push({ label: words.delivery, amount: voice.money(quote.deliveryFee) });
  if (quote.discount > 0) rows.push({ label: words.discount, amount: `−${voice.money(quote.discount)}` });
  const footnotes = [...warnings, ...arrangements(voice, draft)];
  return { title, rows, total: { label: words.total, amount: voice.money(quote.total) }, footnotes };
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
  return summaryCard(
    voice,
    voice.words.orderTitle(order.number),
    order.draft,
    order.quote,
    ticketWarnings(voice, order),
  );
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
  return command(owner.buttons.paid, 'paid', order.number, toMajor(owedFor(order), shop.currency));
}

export function orderChoices(voice: Voice, order: OrderRow): Choice[] {
  const { number, status, paid } = order;
  const { buttons } = voice.owner;
  return [
    ...(status === 'awaiting_owner' ? approvalChoices(voice, number) : []),
    ...(status === 'placed' ? [command(buttons.ready, 'ready', number)] : []),
    ...(isLive(order) && !paid ? [paidChoice(voice, order)] : []),
    ...(status === 'placed' ? [command(buttons.hold, 'hold', number), command(buttons.cancel, 'cancel', number)] : []),
  ];
}

export function bookingChoices(voice: Voice, { number, status }: BookingRow): Choice[] {
  const { buttons } = voice.owner;
  if (status === 'awaiting_owner') return approvalChoices(voice, number);
  return [command(buttons.hold, 'hold', number), command(buttons.cancelBooking, 'cancel', number)];
}

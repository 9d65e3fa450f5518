import { readBoard } from '../../memory/board.js';
import { awaitsDecision } from '../../memory/matter.js';
import { MAX_CHOICES, type CardRow } from '../../memory/messages.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { nameOf } from '../alerts.js';
import { command, ticketWarnings } from '../cards.js';
import { requestText } from '../requests.js';
import type { Voice } from '../wording/voice.js';
import type { Handler } from './handler.js';

const BOARD_ROWS = 40;
const UNDELIVERED_SHOWN = 5;

/** `/orders`: the desk's board, as a card. */
export const board: Handler = async (_, { context, shopState, now }, voice) => {
  const { owner } = voice;
  const { bookings, requests, undelivered, people, ...all } = await context.store.read((sql) =>
    readBoard(sql, shopState, now),
  );
  const orders = all.orders.filter(({ status }) => status === 'placed' || status === 'awaiting_owner').reverse();
  const who = ({ personId = '' }: { readonly personId?: string }): string => nameOf(voice, people.get(personId));
  const rows: CardRow[] = [
    ...requests
      .filter(({ matter }) => matter.kind !== 'order' && matter.kind !== 'booking')
      .map((request) => ({ label: requestText(voice, request, who(request)) })),
    ...orders.map((order) => orderRow(voice, order, who(order))),
    ...bookings.map((booking) => ({
      label: dotted(
        `#${booking.number} ${who(booking)}`,
        booking.status !== 'placed' && owner.statuses[booking.status],
      ),
      detail: dotted(voice.allergyMark(booking.allergies), voice.table(booking)),
    })),
    ...undelivered.slice(0, UNDELIVERED_SHOWN).map((row) => ({
      label: owner.undelivered(who(row)),
      detail: row.replies.at(-1)?.text.slice(0, 200),
    })),
  ];
  if (rows.length === 0) return { say: owner.boardEmpty };
  const choices = [
    ...requests
      .filter(({ matter }) => awaitsDecision(matter))
      .map(({ number }) => command(`${owner.buttons.approve} #${number}`, 'approve', number)),
    ...orders
      .filter(({ status }) => status === 'placed')
      .map(({ number }) => command(`${owner.buttons.ready} #${number}`, 'ready', number)),
  ];
  const footnotes = rows.length > BOARD_ROWS ? [owner.andMore(rows.length - BOARD_ROWS)] : undefined;
  const card = { title: owner.board, rows: rows.slice(0, BOARD_ROWS), footnotes };
  return { say: { text: '', card, choices: choices.slice(0, MAX_CHOICES) } };
};

function orderRow(voice: Voice, order: OrderRow, who: string): CardRow {
  const { number, status, paid, draft, quote } = order;
  const { owner } = voice;
  return {
    label: dotted(`#${number} ${who}`, owner.statuses[status], paid && owner.paidMark),
    detail: dotted(
      ...ticketWarnings(voice, order),
      voice.lines(quote.lines),
      draft.due !== undefined && voice.moment(draft.due),
      draft.address,
      ...draft.notes,
    ),
    amount: voice.money(quote.total),
  };
}

function dotted(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

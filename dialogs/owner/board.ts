import { readBoard } from '../../memory/board.js';
import { awaitsDecision } from '../../memory/matter.js';
import { MAX_CHOICES, type CardRow, type Choice } from '../../memory/messages.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { awaitsOwner, balanceOf, stageOf } from '../../shop/order/index.js';
import { tradingDay } from '../../shop/trading-day.js';
import { leadingNumber } from '../../turn/commands.js';
import { nameOf } from '../alerts.js';
import { balanceLine, command, orderChoices, ticketWarnings } from '../cards.js';
import { requestText } from '../requests.js';
import { dotted, type Voice } from '../wording/voice.js';
import type { Handler } from './handler.js';

/** Few enough that a page fits in one card on every channel. */
const ROWS_PER_PAGE = 20;

interface Entry {
  readonly row: CardRow;
  /** Its next step. */
  readonly choice?: Choice | false;
}

/** `/orders [PAGE]`: all that is open, as a card (P12). */
export const board: Handler = async (argument, { context, shop, shopState, now }, voice) => {
  const { owner } = voice;
  const { bookings, requests, undelivered } = await context.store.read((db) => readBoard(db, shopState, now));
  const orders = await context.store.read((db) => db.orders.open());
  const people = await context.store.read((db) =>
    db.people.namedBy([...orders, ...bookings, ...requests, ...undelivered]),
  );
  const { startsAt } = tradingDay(shop, now);
  const isOverdue = ({ dueAt }: OrderRow): boolean => dueAt < startsAt;
  const who = ({ personId = '' }: { readonly personId?: string }): string => nameOf(voice, people.get(personId));
  // Earlier days' orders come last, so that a shop which leaves them open still sees today's work first.
  const entries: (Entry | OrderRow)[] = [
    ...requests
      .filter(({ matter }) => matter.kind !== 'order' && matter.kind !== 'booking')
      .map((request) => ({
        row: { label: requestText(voice, request, who(request)) },
        choice: awaitsDecision(request.matter) && approval(voice, request),
      })),
    ...orders.filter((order) => !isOverdue(order)),
    ...bookings.map((booking) => ({
      row: {
        label: dotted(`#${booking.number} ${who(booking)}`, awaitsOwner(booking) && owner.stages[stageOf(booking)]),
        detail: dotted(voice.allergyMark(booking.allergies), voice.table(booking)),
      },
      choice: awaitsOwner(booking) && approval(voice, booking),
    })),
    ...undelivered.map((row) => ({
      row: { label: owner.undelivered(who(row)), detail: row.replies.at(-1)?.text.slice(0, 200) },
    })),
    ...orders.filter(isOverdue).reverse(),
  ];
  if (entries.length === 0) return { say: owner.boardEmpty };

  const pages = Math.ceil(entries.length / ROWS_PER_PAGE);
  const page = Math.min(pages, leadingNumber(argument).number || 1);
  const shown = entries
    .slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE)
    .map((entry) => ('row' in entry ? entry : orderEntry(voice, entry, who(entry), isOverdue(entry))));
  const onward = [
    page < pages && command(owner.nextPage, 'orders', page + 1),
    orders.some(isOverdue) && command(owner.clearOld, 'clear'),
  ].filter((choice) => choice !== false);
  const actions = shown.flatMap(({ choice }) => choice || []).slice(0, MAX_CHOICES - onward.length);
  const card = {
    title: owner.board,
    rows: shown.map(({ row }) => row),
    footnotes: pages > 1 ? [owner.page(page, pages)] : undefined,
  };
  return { say: { text: '', card, choices: [...actions, ...onward] } };
};

function orderEntry(voice: Voice, order: OrderRow, who: string, isOverdue: boolean): Entry {
  const { number, draft, quote } = order;
  const { owner, shop } = voice;
  const { payment } = balanceOf(order);
  const row = {
    label: dotted(`#${number} ${who}`, owner.stages[stageOf(order)], !awaitsOwner(order) && owner.payments[payment]),
    detail: dotted(
      ...ticketWarnings(voice, order),
      voice.lines(quote.lines),
      draft.due === undefined
        ? isOverdue && owner.overdue(voice.day(tradingDay(shop, order.dueAt).date))
        : voice.moment(draft.due),
      draft.address,
      ...draft.notes,
      balanceLine(voice, order),
    ),
    amount: voice.money(quote.total),
  };
  const [next] = orderChoices(voice, order);
  return { row, choice: next && { ...next, label: `${next.label} #${number}` } };
}

function approval({ owner }: Voice, { number }: { readonly number: number }): Choice {
  return command(`${owner.buttons.approve} #${number}`, 'approve', number);
}

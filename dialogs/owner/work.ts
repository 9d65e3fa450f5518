import type { CardRow } from '../../memory/messages.js';
import { comingBookings, currentOrders, openRequests, peopleById } from '../../memory/store/queries.js';
import type { OrderRow, RequestRow } from '../../memory/store/rows.js';
import { awaitsDecision } from '../../memory/thread.js';
import type { Turn } from '../../memory/turn.js';
import { leadingNumber, type CommandName } from '../../shop/commands.js';
import { parseMoney } from '../../shop/money.js';
import { nameOf } from '../alerts.js';
import { command } from '../cards.js';
import { requestText } from '../requests.js';
import type { Resolution } from '../resolver.js';
import { moveStock } from '../stock.js';
import type { Voice } from '../wording/voice.js';
import { awaiting, decide, type Handler } from './handler.js';
import { byNumber, theOnly, type Target } from './targets.js';

const BOARD_ROWS = 40;

/** Working through requests and orders. */
export const workCommands = {
  approve: (argument, turn, voice) =>
    onRequest({ turn, voice, name: 'approve' }, argument, ({ number, threadId, matter }, rest) => {
      const takesAmount = matter.kind === 'discount' || matter.kind === 'refund';
      const amount = rest ? parseMoney(rest, turn.shop.currency) : undefined;
      if (amount !== undefined && !takesAmount) return { say: voice.owner.takesNoAmount(number) };
      const needsAmount = takesAmount && amount === undefined && (matter.kind === 'discount' || rest !== '');
      return needsAmount
        ? awaiting(voice.owner.typeAmount, 'approve', number)
        : decide(turn, threadId, { type: 'approve', number, amount });
    }),

  reject: (argument, turn, voice) =>
    onRequest({ turn, voice, name: 'reject' }, argument, ({ number, threadId }, reason) =>
      decide(turn, threadId, { type: 'reject', number, reason }),
    ),

  ready: (argument, turn, voice) =>
    onOrder({ turn, voice, name: 'ready' }, argument, ({ status }) => status === 'placed'),
  paid: (argument, turn, voice) =>
    onOrder(
      { turn, voice, name: 'paid' },
      argument,
      ({ status, paid }) => !paid && (status === 'placed' || status === 'ready'),
    ),
  cancel: (argument, turn, voice) =>
    onOrder(
      { turn, voice, name: 'cancel' },
      argument,
      ({ status }) => status === 'placed' || status === 'awaiting_owner',
    ),

  orders: async (_, turn, voice) => {
    const { owner } = voice;
    const { orders, bookings, requests, people } = await turn.context.store.read(async (sql) => {
      const open = (await currentOrders(sql, turn.now))
        .filter(({ status }) => status === 'placed' || status === 'awaiting_owner')
        .reverse();
      const found = { orders: open, bookings: await comingBookings(sql, turn.now), requests: await openRequests(sql) };
      return { ...found, people: await peopleById(sql, Object.values(found).flat()) };
    });
    const who = ({ personId = '' }: Target): string => nameOf(voice, people.get(personId));
    const rows: CardRow[] = [
      ...requests
        .filter(({ matter }) => matter.kind !== 'order' && matter.kind !== 'booking')
        .map((request) => ({ label: requestText(voice, request, who(request)) })),
      ...orders.map((order) => ({
        label: [`#${order.number} ${who(order)}`, owner.statuses[order.status], order.paid && owner.paidMark]
          .filter(Boolean)
          .join(' · '),
        detail: [
          voice.lines(order.quote.lines),
          order.draft.due && voice.moment(order.draft.due),
          order.draft.address,
          ...order.draft.notes,
        ]
          .filter(Boolean)
          .join(' · '),
        amount: voice.money(order.quote.total),
      })),
      ...bookings.map((booking) => ({
        label: `#${booking.number} ${who(booking)}${booking.status === 'placed' ? '' : ` · ${owner.statuses[booking.status]}`}`,
        detail: voice.table(booking),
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
    return {
      say: {
        text: '',
        card: { title: owner.board, rows: rows.slice(0, BOARD_ROWS), footnotes },
        choices: choices.slice(0, 12),
      },
    };
  },
} satisfies Partial<Record<CommandName, Handler>>;

interface Call<Name extends CommandName = CommandName> {
  readonly turn: Turn;
  readonly voice: Voice;
  readonly name: Name;
}

async function onRequest(
  call: Call,
  argument: string,
  act: (request: RequestRow, rest: string) => Resolution,
): Promise<Resolution> {
  const { turn, voice, name } = call;
  const { store } = turn.context;
  const { number, rest } = leadingNumber(argument);
  const open = await store.read(openRequests);
  const decidable = open.filter(({ matter }) => awaitsDecision(matter));
  if (number === undefined)
    return theOnly({ ...call, rest }, decidable.length > 0 || name === 'approve' ? decidable : open, (request) =>
      act(request, rest),
    );

  // A request to change or cancel an order also answers to that order's number.
  const request =
    (await store.read((sql) => sql.one('request', 'WHERE number = ? AND isOpen = 1', number))) ??
    decidable.find(({ matter }) => 'number' in matter && matter.number === number);
  if (request && (name === 'reject' || awaitsDecision(request.matter))) return act(request, rest);
  if (request)
    return {
      say: { text: voice.owner.needsReply(number), choices: [command(voice.owner.buttons.reply, 'reply', number)] },
    };
  if (await store.read((sql) => byNumber(sql, number))) return { say: voice.owner.alreadySettled(number) };
  // With one discount waiting, "/approve 20" names the amount.
  const [only, other] = decidable;
  const namesAmount = name === 'approve' && !other && rest === '' && only?.matter.kind === 'discount';
  return namesAmount ? act(only, argument) : { say: voice.owner.noSuchNumber(number) };
}

async function onOrder(
  call: Call<'ready' | 'paid' | 'cancel'>,
  argument: string,
  fits: (order: OrderRow) => boolean,
): Promise<Resolution> {
  const { turn, voice, name } = call;
  const { store } = turn.context;
  const { number, rest } = leadingNumber(argument);
  const act = (target: Target & { number: number }): Promise<Resolution> | Resolution =>
    target.personId
      ? decide(
          turn,
          target.threadId,
          name === 'cancel'
            ? { type: name, number: target.number, reason: rest }
            : { type: name, number: target.number },
        )
      : onNobodysOrder(call, target.number, fits);
  if (number !== undefined) {
    const target = await store.read((sql) => byNumber(sql, number));
    return target ? act(target) : { say: voice.owner.noSuchNumber(number) };
  }
  const orders = (await store.read((sql) => currentOrders(sql, turn.now))).filter(fits).reverse();
  const bookings = name === 'cancel' ? await store.read((sql) => comingBookings(sql, turn.now)) : [];
  return theOnly({ ...call, rest }, [...orders, ...bookings], act);
}

/** An erased customer has no Thread in which to carry a decision out, and nobody to tell. */
async function onNobodysOrder(
  { turn, voice, name }: Call<'ready' | 'paid' | 'cancel'>,
  number: number,
  fits: (order: OrderRow) => boolean,
): Promise<Resolution> {
  const order = await turn.context.store.read((sql) => sql.one('order', 'WHERE number = ?', number));
  if (order ? !fits(order) : name !== 'cancel') return { say: voice.owner.alreadySettled(number) };
  const status = name === 'cancel' ? 'cancelled' : 'ready';
  if (!order) turn.change({ kind: 'update', table: 'booking', where: { number }, set: { status } });
  else if (name === 'paid') turn.change({ kind: 'update', table: 'order', where: { number }, set: { paid: true } });
  else
    turn.change({
      kind: 'update',
      table: 'order',
      where: { number },
      set: { status, held: name === 'cancel' ? moveStock(turn, order) : order.held },
    });
  turn.did(name === 'cancel' ? 'cancelled' : name, number, turn.manifest.role);
  return { say: voice.owner.updated(number) };
}

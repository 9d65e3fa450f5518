import { awaitsDecision, type Matter } from '../../memory/matter.js';
import { comingBookings, currentOrders, openRequests } from '../../memory/store/queries.js';
import type { OrderRow, RequestRow } from '../../memory/store/rows.js';
import { parseMoney } from '../../shop/money.js';
import { leadingNumber, type CommandName } from '../../turn/commands.js';
import { isLive } from '../../turn/open-work.js';
import { command } from '../cards.js';
import type { Resolution } from '../resolver.js';
import { moveStock } from '../stock.js';
import { awaiting, decide, type Call, type Handler } from './handler.js';
import { asQuoted, byNumber, theOnly, type Target } from './targets.js';

/** Working through requests and orders. */
export const workCommands = {
  approve: (argument, turn, voice) =>
    onRequest({ turn, voice, name: 'approve' }, argument, ({ number, threadId, matter }, rest) => {
      const amount = rest ? parseMoney(rest, turn.shop.currency) : undefined;
      if (amount !== undefined && !takesAmount(matter)) return { say: voice.owner.takesNoAmount(number) };
      const needsAmount = takesAmount(matter) && amount === undefined && (matter.kind === 'discount' || rest !== '');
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
    onOrder({ turn, voice, name: 'paid' }, argument, (order) => isLive(order) && !order.paid),
  cancel: (argument, turn, voice) =>
    onOrder(
      { turn, voice, name: 'cancel' },
      argument,
      ({ status }) => status === 'placed' || status === 'awaiting_owner',
    ),
} satisfies Partial<Record<CommandName, Handler>>;

function takesAmount({ kind }: Matter): boolean {
  return kind === 'discount' || kind === 'refund';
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
  // With one discount or refund waiting, "/approve 20" names the amount.
  const {
    candidates: [only, other],
    isSure,
  } = await asQuoted(turn, decidable);
  const namesAmount =
    name === 'approve' && isSure && !other && rest === '' && only !== undefined && takesAmount(only.matter);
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
            : { type: name, number: target.number, amount: parseMoney(rest, turn.shop.currency) },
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

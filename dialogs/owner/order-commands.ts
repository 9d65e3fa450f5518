import type { OrderDecision } from '../../memory/form.js';
import type { Choice } from '../../memory/messages.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { parseMoney, toMajor, toMinor } from '../../shop/money.js';
import {
  isAccepted,
  lastPayment,
  may,
  owedFor,
  takesPayment,
  undoable,
  type PaymentMethod,
} from '../../shop/order/index.js';
import type { CommandName } from '../../turn/commands.js';
import { command } from '../cards.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { unlessOnlyCourtesy, withoutCourtesies } from './courtesies.js';
import { decide, type Handler } from './handler.js';
import { workOnNobodys } from './order-decisions.js';
import { aimOf, oneAtATime, severalOf, theOnly, type Target } from './targets.js';

const MAX_NOTE = 500;
const MAX_REASON = 100;
/** Spares most commands the reading of every open order. */
const MAY_BE_NUMBERS = /^#?\p{Nd}+[^\p{Nd}=]{1,7}\p{Nd}[^=]*$/u;

const METHOD_WORDS: Readonly<Record<PaymentMethod, RegExp>> = {
  cash: /\b(?:in |by )?cash\b|(?:เงิน)?สด/i,
  transfer: /\b(?:by )?(?:transfer|promptpay)\b|(?:เงิน)?โอน|พร้อมเพย์/i,
};

type Unnumbered<Decision> = Decision extends OrderDecision ? Omit<Decision, 'number'> : never;

/** Reads what follows the number. A string says what is wrong with it. */
type Reader = (rest: string, voice: Voice) => Unnumbered<OrderDecision> | string;

/** Working through orders. The test picks those that a command with no number may mean. */
export const orderCommands = {
  ready: onOrder(
    'ready',
    (order) => may(order, 'ready'),
    (note, { owner }) =>
      note.length > MAX_NOTE ? owner.tooLong(MAX_NOTE) : { type: 'ready', note: note || undefined },
  ),
  paid: onOrder('paid', takesPayment, readPayment),
  method: onOrder(
    'method',
    (order) => lastPayment(order) !== undefined,
    (rest, { owner }) => {
      const method = methodIn(rest);
      return method ? { type: 'method', method } : owner.howToCorrectMethod;
    },
  ),
  done: onOrder(
    'done',
    (order) => may(order, 'done'),
    (rest, { owner }) => (rest ? owner.howToMarkDone : { type: 'done' }),
  ),
  undo: onOrder(
    'undo',
    (order) => undoable(order) !== undefined,
    (rest) => ({
      type: 'undo',
      shown: rest.startsWith('=') ? Number(rest.slice(1)) : undefined,
    }),
  ),
  adjust: onOrder('adjust', (order) => order.isOpen && isAccepted(order), readAdjustment),
  cancel: onOrder(
    'cancel',
    (order) => may(order, 'cancel'),
    (reason) => ({ type: 'cancel', reason }),
  ),
} satisfies Partial<Record<CommandName, Handler>>;

function methodIn(words: string): PaymentMethod | undefined {
  return (Object.keys(METHOD_WORDS) as PaymentMethod[]).find((one) => METHOD_WORDS[one].test(words));
}

/** `300`, `300 cash`, `โอน`, or from a button `=600` or `300 =600`. */
function readPayment(rest: string, { shop, owner }: Voice): ReturnType<Reader> {
  const method = methodIn(rest);
  const figure = withoutCourtesies(method ? rest.replace(METHOD_WORDS[method], '') : rest);
  const [amount, shown, ...more] = figure
    .split('=')
    .map((part) => (part.trim() ? parseMoney(part.trim(), shop.currency) || NaN : undefined));
  return [amount, shown].some(Number.isNaN) || more.length > 0
    ? owner.howToMarkPaid
    : { type: 'paid', method, amount, shown };
}

/** `+15 gift box`, `-20 baht late`, `+15ค่ากล่อง` */
function readAdjustment(rest: string, { shop, owner }: Voice): ReturnType<Reader> {
  const [, sign, figure = '', reason = ''] =
    /^([-+−–＋])\s*(\p{Sc}?[\p{Nd}.,]+(?:\s*(?:บาท|baht\b))?)\s*(.*)$/isu.exec(rest) ?? [];
  const size = parseMoney(figure, shop.currency);
  if (!sign || !size || reason.trimStart().startsWith('%')) return owner.howToAdjust;
  if (reason.length > MAX_REASON) return owner.tooLong(MAX_REASON);
  return { type: 'adjust', amount: '+＋'.includes(sign) ? size : -size, reason };
}

function onOrder(name: OrderDecision['type'], fits: (order: OrderRow) => boolean, read: Reader): Handler {
  return async (argument, turn, voice) => {
    const { store } = turn.context;
    // Thai adds แล้ว to a command as it does to its button, and that is no word for the customer.
    const typed = argument.replace(/^แล้ว\s*/, '');
    const call = { turn, voice, name };
    const open = name !== 'adjust' && MAY_BE_NUMBERS.test(typed) ? await store.read((db) => db.orders.open()) : [];
    const several = severalOf(typed, open);
    if (several) return oneAtATime(call, several, name === 'paid' ? asAmount(voice, several, open) : []);
    const aim = await aimOf(turn, typed);
    const { number } = aim;
    const rest = unlessOnlyCourtesy(aim.rest);
    const wanted = read(rest, voice);
    if (typeof wanted === 'string') return { say: wanted };
    const act = (target: Target & { number: number }): Promise<Resolution> | Resolution => {
      const decision = { ...wanted, number: target.number };
      return target.personId ? decide(turn, target.threadId, decision) : workOnNobodys(turn, voice, decision);
    };
    if (number !== undefined) {
      const target = await store.read((db) => db.numbers.find(number));
      if (target) return act(target);
      return { say: sentences(voice.owner.noSuchNumber(number), name === 'paid' && voice.owner.numberBeforeAmount) };
    }
    const orders = (await store.read((db) => db.orders.openOrRecent(turn.now))).filter(fits);
    const bookings = name === 'cancel' ? await store.read((db) => db.bookings.open(turn.now)) : [];
    // Only the first few get a button, and an order from last month is seldom the one that is meant.
    const latest = orders.toSorted((a, b) => b.updatedAt - a.updatedAt);
    return theOnly({ ...call, ...aim, rest, isUnclear: name === 'undo' && rest !== '' }, [...latest, ...bookings], act);
  };
}

/** `/paid 98 100` may mean 100 baht after all. */
function asAmount(voice: Voice, [number, amount, ...more]: readonly number[], open: readonly OrderRow[]): Choice[] {
  const order = open.find((one) => one.number === number);
  if (!order || amount === undefined || more.length > 0) return [];
  const label = `#${order.number}: ${voice.money(toMinor(amount, order.currency))}`;
  return [command(label, 'paid', order.number, amount, `=${toMajor(owedFor(order), order.currency)}`)];
}

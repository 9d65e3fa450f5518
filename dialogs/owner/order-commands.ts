import type { OrderDecision } from '../../memory/form.js';
import type { OrderRow } from '../../memory/store/rows.js';
import { parseMoney } from '../../shop/money.js';
import { isAccepted, lastPayment, may, takesPayment, undoable, type PaymentMethod } from '../../shop/order/index.js';
import { leadingNumber, type CommandName } from '../../turn/commands.js';
import type { Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';
import { decide, type Handler } from './handler.js';
import { workOnNobodys } from './order-decisions.js';
import { theOnly, type Target } from './targets.js';

const MAX_NOTE = 500;
const MAX_REASON = 100;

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
  const figure = (method ? rest.replace(METHOD_WORDS[method], '') : rest).trim();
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
    const { number, rest } = leadingNumber(argument.replace(/^แล้ว\s*/, ''));
    const wanted = read(rest.trim(), voice);
    if (typeof wanted === 'string') return { say: wanted };
    const act = (target: Target & { number: number }): Promise<Resolution> | Resolution => {
      const decision = { ...wanted, number: target.number };
      return target.personId ? decide(turn, target.threadId, decision) : workOnNobodys(turn, voice, decision);
    };
    if (number !== undefined) {
      const target = await store.read((db) => db.numbers.find(number));
      return target ? act(target) : { say: voice.owner.noSuchNumber(number) };
    }
    const orders = (await store.read((db) => db.orders.openOrRecent(turn.now))).filter(fits);
    const bookings = name === 'cancel' ? await store.read((db) => db.bookings.open(turn.now)) : [];
    // Only the first few get a button, and an order from last month is seldom the one that is meant.
    const latest = orders.toSorted((a, b) => b.updatedAt - a.updatedAt);
    return theOnly({ turn, voice, name, rest }, [...latest, ...bookings], act);
  };
}

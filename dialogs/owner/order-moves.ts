import type { OrderDecision } from '../../memory/form.js';
import type { OrderRow } from '../../memory/store/rows.js';
import {
  adjust,
  awaitsOwner,
  awaitsPayment,
  depositOwed,
  callOff,
  lastPayment,
  isInHand,
  markDone,
  markReady,
  may,
  owedFor,
  pay,
  renote,
  takesPayment,
  undo,
  undoable,
  usualMethod,
  withLastPaymentBy,
} from '../../shop/order/index.js';
import type { Turn } from '../../turn/turn.js';
import { approvalChoices, paidChoice } from '../cards.js';
import { progressOf } from '../order-progress.js';
import { moneyBack, newBill, payBack, stillToPay } from '../orders.js';
import { howToPay } from '../paying.js';
import { sentences, type Voice } from '../wording/voice.js';
import { edited } from './entered-orders.js';
import type { Moved, Refused } from './moved.js';

type Of<Type> = Extract<OrderDecision, { readonly type: Type }>;

export function moveOrder(turn: Turn, order: OrderRow, decision: OrderDecision): Moved | Refused {
  const { number } = order;
  if (awaitsOwner(order) && !['cancel', 'adjust', 'edit'].includes(decision.type))
    return (owners) => ({ text: owners.owner.notApprovedYet(number), choices: approvalChoices(owners, number) });
  return moveBy(turn, order, decision) ?? (({ owner }) => owner.alreadySettled(number));
}

function moveBy(turn: Turn, order: OrderRow, decision: OrderDecision): Moved | Refused | undefined {
  switch (decision.type) {
    case 'paid':
      return takesPayment(order) ? paid(turn, order, decision) : undefined;
    case 'method':
      return lastPayment(order) && paidOtherwise(turn, order, decision);
    case 'ready':
      return ready(turn, order, decision);
    case 'done':
      return may(order, 'done') ? done(turn, order) : undefined;
    case 'undo':
      return undone(turn, order, decision);
    case 'adjust':
      return may(order, 'adjust') ? adjusted(turn, order, decision) : undefined;
    case 'edit':
      return may(order, 'change') ? edited(turn, order, decision) : undefined;
    case 'cancel':
      return may(order, 'cancel') ? cancelled(turn, order, decision) : undefined;
  }
}

function paid({ shop, now }: Turn, before: OrderRow, decision: Of<'paid'>): Moved | Refused {
  const owed = owedFor(before);
  const { number, shown = owed, amount = owed, method = usualMethod(shop, before) } = decision;
  if (shown !== owed || amount > owed) {
    return (owners) => ({
      text:
        shown === owed
          ? owners.owner.moreThanOwed(number, owners.money(owed))
          : owners.owner.owesOtherwise(number, owners.money(owed), owners.money(shown)),
      choices: [paidChoice(owners, before)],
    });
  }
  const order = pay(before, amount, method, now);
  const rest = owedFor(order);
  return {
    order,
    did: 'paid',
    toOwner: (owners) => {
      const { markedPaid, markedPartPaid, methods } = owners.owner;
      return (rest > 0 ? markedPartPaid : markedPaid)(
        number,
        owners.money(amount),
        methods[method],
        owners.money(rest),
      );
    },
    toCustomer: (voice) =>
      rest > 0
        ? sentences(voice.words.partPaid(number, voice.money(amount)), afterPartPayment(voice, order))
        : voice.words.paid(number),
  };
}

function afterPartPayment(voice: Voice, order: OrderRow): string | false {
  const deposit = depositOwed(order);
  if (deposit > 0) return voice.selling.awaitsDeposit(order.number, voice.money(deposit));
  const canWait = order.quote.deposit !== undefined && isInHand(order);
  return canWait ? voice.selling.restOnTheDay(voice.money(owedFor(order))) : stillToPay(voice, order);
}

function paidOtherwise({ now }: Turn, before: OrderRow, { number, method }: Of<'method'>): Moved {
  const toOwner = ({ owner }: Voice): string => owner.methodCorrected(number, owner.methods[method]);
  return { order: withLastPaymentBy(before, method, now), did: 'adjusted', toOwner };
}

function ready(turn: Turn, before: OrderRow, { number, note }: Of<'ready'>): Moved | Refused | undefined {
  const { shop, now } = turn;
  const isFirst = may(before, 'ready');
  if (isFirst && awaitsPayment(shop, before))
    return (owners) => ({ text: owners.owner.notPaidYet(number), choices: [paidChoice(owners, before)] });
  // A tracking number often comes after the order was marked, or has to be corrected.
  const isNewNote = may(before, 'renote') && note !== undefined && note !== before.readyNote;
  if (!isFirst && !isNewNote) return undefined;
  const order = (isFirst ? markReady : renote)(before, note, now);
  return {
    order,
    did: 'ready',
    toOwner: ({ owner }) => owner.markedReady(number),
    toCustomer: (voice) => {
      // What a deposit left is due now, and so is the courier's cash.
      const isDue = isFirst && (order.quote.deposit !== undefined || order.draft.inCash);
      const payment = isDue ? howToPay(turn, voice, order) : undefined;
      const rest = !(payment && order.draft.inCash) && stillToPay(voice, order);
      return { ...payment, text: sentences(progressOf(voice, order), rest, payment?.text) };
    },
  };
}

/** The customer has it in their hands, so there is nothing to tell them. */
function done({ now }: Turn, before: OrderRow): Moved {
  const order = markDone(before, now);
  const toOwner = (owners: Voice): string =>
    sentences(
      owners.owner.markedDone(order.number),
      order.isOpen && owners.owner.staysListed(owners.money(owedFor(order))),
    );
  return { order, did: 'done', toOwner };
}

function undone(
  { now, heldNews }: Turn,
  before: OrderRow,
  { number, shown = before.marks.length }: Of<'undo'>,
): Moved | Refused {
  const move = undoable(before)?.move;
  if (!move || shown !== before.marks.length) return ({ owner }) => owner.nothingToUndo(number);
  const order = undo(before, now);
  const corrections = {
    pay: (voice: Voice) => voice.words.notPaidAfterAll(number, voice.money(owedFor(order))),
    ready: ({ words }: Voice) => words.notReadyAfterAll(number),
    done: undefined,
  };
  const [unsent] = heldNews.take((news) => news.number === number && news.marks === shown);
  const toCustomer = unsent ? undefined : corrections[move];
  const toOwner = ({ owner }: Voice): string =>
    sentences(owner.undone[move](number), toCustomer && owner.tellingCustomer);
  return { order, did: 'undone', toOwner, toCustomer };
}

function adjusted(turn: Turn, before: OrderRow, { number, amount, reason }: Of<'adjust'>): Moved | Refused {
  const { total } = before.quote;
  if (-amount > total) return (owners) => owners.owner.badAmount(owners.money(total));
  const order = adjust(before, { kind: 'correction', amount, label: reason || undefined }, turn.now);
  return {
    order,
    did: 'adjusted',
    toOwner: (owners) =>
      sentences(
        owners.owner.adjusted(number, owners.money(order.quote.total)),
        payBack(owners, before, order),
        owners.owner.tellingCustomer,
      ),
    toCustomer: (voice) => {
      const news = (amount > 0 ? voice.words.charged : voice.words.takenOff)(voice.money(Math.abs(amount)), reason);
      return newBill(turn, voice, news, before, order);
    },
  };
}

function cancelled(turn: Turn, before: OrderRow, decision: Of<'cancel'>): Moved {
  const order = callOff(before, 'cancel', turn.now);
  const news = cancellationNews(turn, 'order', decision);
  return {
    order,
    did: 'cancelled',
    toOwner: (owners) => sentences(owners.owner.cancelled(order.number), payBack(owners, before, order)),
    toCustomer: (voice) => sentences(news(voice), moneyBack(voice, before, order)),
  };
}

/** There is no apology for a cancellation that the customer asked for. */
export function cancellationNews(
  { state }: Turn,
  of: 'order' | 'booking',
  { number, reason }: Of<'cancel'>,
): (voice: Voice) => string {
  const wasAsked = state.request?.kind === 'cancel' && state.request.about === number;
  return ({ words }) =>
    sentences(
      (wasAsked ? words.cancelled : words.cancelledByShop)(words.subject[of](number)),
      reason && words.reason(reason),
    );
}

import type { OrderDecision } from '../../memory/form.js';
import { asReply, type Choice } from '../../memory/messages.js';
import { replacingOrders } from '../../memory/order-effects.js';
import { anonymous, awaitsOwner, isCalledOff, may, moved } from '../../shop/order/index.js';
import type { Turn } from '../../turn/turn.js';
import { answerDecider } from '../alerts.js';
import { orderChoices, undoChoices } from '../cards.js';
import { approvalDeadline, endPlaced, findPlaced, forgetPlaced, keepInMind, payBack } from '../orders.js';
import { watchPayment } from '../paying.js';
import { closeOvertaken, closeWhere } from '../requests.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { tellHeldNews } from './held-news.js';
import { cancellationNews, moveOrder } from './order-moves.js';
import type { Refused } from './moved.js';

/** Carries out a decision in the Thread of the order's customer. */
export async function workOnOwn(turn: Turn, voice: Voice, decision: OrderDecision): Promise<Resolution> {
  const { number } = decision;
  const placed = await findPlaced(turn, number);
  if (placed?.of === 'booking' && decision.type === 'cancel' && may(placed.row, 'cancel')) {
    const news = cancellationNews(turn, 'booking', decision);
    await endPlaced(turn, placed, 'cancel');
    turn.did('cancelled', number);
    answerDecider(turn, ({ owner }) => owner.cancelled(number));
    return { say: news(voice), urgency: 'outcome' };
  }
  const result = placed?.of === 'order' ? moveOrder(turn, placed.row, decision) : settledAlready(number);
  if (typeof result === 'function') {
    answerDecider(turn, result);
    return {};
  }
  const { order, did, toOwner, toCustomer } = result;
  await turn.customerOrders.saveOrder(order);
  watchPayment(turn, order);
  turn.did(did, number);
  // What the customer was drafting or had asked for was a change to the order as it stood before.
  if (did === 'changed') {
    turn.drafts.forget(number);
    keepInMind(turn, order);
    if (awaitsOwner(order)) turn.requests.moveDeadline(number, approvalDeadline(turn, order.draft));
    else closeOvertaken(turn, number);
  }
  const undo = (owners: Voice): Choice[] =>
    ['adjusted', 'changed', 'undone'].includes(did) ? [] : undoChoices(owners, order);
  answerDecider(turn, (owners) => ({
    text: toOwner(owners),
    choices: [...orderChoices(owners, order), ...undo(owners)],
  }));

  if (isCalledOff(order)) forgetPlaced(turn, number);
  if (!may(order, 'change')) turn.drafts.putOutOfMind(number);
  const isOvertaken = closeWhere(
    turn,
    ({ about, kind }) => about === number && (kind === 'change' || kind === 'cancel') && !may(order, kind),
  );
  const news = asReply(toCustomer?.(voice) ?? '');
  const text = sentences(isOvertaken && voice.words.stands(voice.words.subject.order(number)), news.text);
  if (isCalledOff(order)) turn.heldNews.take((held) => held.number === number);
  if (!text) return {};
  const [reply, urgency] = [{ ...news, text }, did === 'paid' ? 'answer' : 'outcome'] as const;
  const marks = order.marks.length;
  const isNewMark = placed?.of === 'order' && marks > placed.row.marks.length;
  // An undo does not bring back a request that the mark has closed, so the customer hears of that at once.
  if (isNewMark && !isOvertaken && turn.form.kind === 'decision' && turn.form.by.mayUndo) {
    turn.heldNews.hold({ number, marks, reply, urgency });
    return {};
  }
  tellHeldNews(turn);
  return { say: reply, urgency };
}

/** An erased customer has no Thread in which to carry a decision out, and nobody to tell. */
export async function workOnNobodys(turn: Turn, voice: Voice, decision: OrderDecision): Promise<Resolution> {
  const { number } = decision;
  const { shop, context, manifest } = turn;
  const told = voice.owner.nobodyToTell(number);
  const before = await context.store.read((db) => db.orders.byNumber(number));
  if (!before) {
    const booking = await context.store.read((db) => db.bookings.byNumber(number));
    if (!booking || decision.type !== 'cancel' || !may(booking, 'cancel'))
      return { say: settledAlready(number)(voice) };
    turn.change({ kind: 'put', table: 'booking', row: moved(booking, 'cancel') });
    turn.did('cancelled', number, manifest.role);
    return { say: told };
  }
  const result = moveOrder(turn, before, decision);
  if (typeof result === 'function') return { say: result(voice) };
  // No erasure could reach the shop's words on it again.
  const after = anonymous(result.order);
  for (const effect of replacingOrders(shop, [{ before, after }])) turn.change(effect);
  turn.did(result.did, number, manifest.role);
  return { say: { text: sentences(told, payBack(voice, before, after)), choices: orderChoices(voice, after) } };
}

function settledAlready(number: number): Refused {
  return ({ owner }) => owner.alreadySettled(number);
}

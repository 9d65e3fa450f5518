import { newId } from '../../memory/ids.js';
import type { Decision } from '../../memory/parcel.js';
import { awaitsDecision, talkOver, TIMING } from '../../memory/thread.js';
import { applyReview } from '../../memory/tiers/review.js';
import type { Turn } from '../../memory/turn.js';
import { answerDecider, learnName } from '../alerts.js';
import { command, orderChoices } from '../cards.js';
import { erase } from '../customer/privacy.js';
import { endPlaced, findPlaced, payBack } from '../orders.js';
import { closeRequest, conversationNumber, readRequest } from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { approve } from './approvals.js';

type Of<Type extends Decision['type']> = Decision & { readonly type: Type };

/** Runs in the customer's Thread. What it says goes to the customer; `answerDecider` answers the owner. */
export const decisions = new Resolver('decisions', {
  decide: async ({ decision }, turn, voice) => {
    switch (decision.type) {
      case 'approve':
      case 'reject': {
        const open = turn.state.request?.number === decision.number;
        const request = open ? await readRequest(turn, decision.number) : undefined;
        if (!request) return settledAlready(turn, decision.number);
        return decision.type === 'approve'
          ? approve(turn, voice, request, decision.amount)
          : reject(turn, voice, decision.reason);
      }
      case 'cancel':
        return cancel(turn, voice, decision);
      case 'ready':
      case 'paid':
        return mark(turn, voice, decision);
      case 'reply':
        return takeOver(turn, decision.text);
      case 'hold':
        return takeOver(turn);
      case 'release':
        turn.heldUntil = undefined;
        turn.did('released', turn.state.number);
        if (!awaitsDecision(turn.state.request)) closeRequest(turn);
        answerDecider(turn, ({ owner }, who) => owner.released(who));
        return {};
      case 'block':
      case 'unblock':
        return block(turn, decision.type === 'block');
      case 'erase':
        await erase(turn);
        answerDecider(turn, ({ owner }) => owner.erased, true);
        return {};
      case 'review':
        await applyReview(turn, decision);
        answerDecider(turn, ({ owner }) => ({
          text: owner.reviewed[decision.verdict],
          choices: [command(owner.buttons.next, 'review')],
        }));
        return {};
    }
  },
});

function settledAlready(turn: Turn, number: number): Resolution {
  answerDecider(turn, ({ owner }) => owner.alreadySettled(number));
  return {};
}

async function reject(turn: Turn, { words }: Voice, reason: string): Promise<Resolution> {
  const { request } = turn.state;
  if (!request) return {};
  const placed = request.about === undefined ? undefined : await findPlaced(turn, request.about);
  const subject = placed && words.subject[placed.of](placed.row.number);
  const refused = placed?.row.number === request.number ? placed : undefined;
  if (refused) await endPlaced(turn, refused, 'rejected');
  if (request.kind === 'conversation') turn.heldUntil = undefined;
  closeRequest(turn);
  turn.did('rejected', request.number);
  answerDecider(turn, ({ owner }) => owner.rejected(request.number));
  const news = subject ? (refused ? words.rejected(subject) : words.stands(subject)) : words.declined;
  const stillOrdering = request.kind === 'discount' && turn.state.order;
  return {
    say: sentences(news, reason && words.reason(reason)),
    urgency: 'outcome',
    propose: stillOrdering ? [{ kind: 'draft' }] : [],
  };
}

async function cancel(turn: Turn, { words }: Voice, { number, reason }: Of<'cancel'>): Promise<Resolution> {
  const placed = await findPlaced(turn, number);
  if (!placed || placed.row.status === 'cancelled' || placed.row.status === 'rejected')
    return settledAlready(turn, number);
  const asked = turn.state.request?.kind === 'cancel' && turn.state.request.about === number;
  await endPlaced(turn, placed, 'cancelled');
  turn.did('cancelled', number);
  answerDecider(turn, (owners) => sentences(owners.owner.cancelled(number), payBack(owners, placed)));
  const news = (asked ? words.cancelled : words.cancelledByShop)(words.subject[placed.of](number));
  return { say: sentences(news, reason && words.reason(reason)), urgency: 'outcome' };
}

async function mark(turn: Turn, { words }: Voice, { type, number }: Of<'ready' | 'paid'>): Promise<Resolution> {
  const placed = await findPlaced(turn, number);
  const order = placed?.of === 'order' ? placed.row : undefined;
  const fits = order?.status === 'placed' || (type === 'paid' && order?.status === 'ready');
  if (!order || !fits || (type === 'paid' && order.paid)) return settledAlready(turn, number);
  if (type === 'ready' && turn.shop.payFirst && !order.paid) {
    answerDecider(turn, ({ owner }) => ({
      text: owner.notPaidYet(number),
      choices: [command(owner.buttons.paid, 'paid', number)],
    }));
    return {};
  }
  const marked = type === 'paid' ? { ...order, paid: true } : { ...order, status: 'ready' as const };
  await turn.saveOrder(marked);
  turn.did(type, number);
  if (type === 'ready' && turn.state.placed?.number === number) turn.state.placed = undefined;
  answerDecider(turn, (owners) => ({
    text: (type === 'paid' ? owners.owner.markedPaid : owners.owner.markedReady)(number),
    choices: orderChoices(owners, marked),
  }));
  if (type === 'paid') return { say: words.paid(number) };
  return { say: order.draft.delivery ? words.onItsWay(number) : words.status.ready(number), urgency: 'outcome' };
}

async function takeOver(turn: Turn, text?: string): Promise<Resolution> {
  const { state, address, now } = turn;
  await learnName(turn);
  const number = await conversationNumber(turn);
  const keepable = text !== undefined && state.request?.kind === 'question';
  turn.heldUntil = now + TIMING.holdIdles;
  talkOver(state);
  Object.assign(state, { number, misses: undefined, unanswered: undefined });
  if (!awaitsDecision(state.request)) closeRequest(turn, keepable ? text : undefined);
  turn.did(text === undefined ? 'held' : 'replied', number);
  if (text !== undefined) {
    const row = {
      id: newId(),
      threadId: address.threadId,
      personId: address.personId,
      author: 'owner',
      text,
      at: now,
    } as const;
    turn.change({ kind: 'add', table: 'observation', row });
  }
  answerDecider(turn, ({ owner }, who) => ({
    text: (text === undefined ? owner.held : owner.replied)(who, number),
    choices: [
      command(owner.buttons.release, 'release', number),
      ...(keepable ? [command(owner.buttons.keep, 'keep', number)] : []),
    ],
  }));
  return { say: text };
}

function block(turn: Turn, blocked: boolean): Resolution {
  turn.changePerson({ blocked });
  answerDecider(turn, ({ owner }, who) =>
    blocked
      ? { text: owner.blocked(who), choices: [command(owner.buttons.unblock, 'unblock', `@${turn.person.id}`)] }
      : owner.unblocked(who),
  );
  return {};
}

import type { OwnerDecision } from '../../memory/form.js';
import { awaitsDecision, type Matter } from '../../memory/matter.js';
import { owedFor } from '../../turn/open-work.js';
import type { Turn } from '../../turn/turn.js';
import { answerDecider, learnName } from '../alerts.js';
import { approvalChoices, command, orderChoices, paidChoice } from '../cards.js';
import { erase } from '../customer/privacy.js';
import { endPlaced, findPlaced, moneyBack, payBack } from '../orders.js';
import { closeRequest, conversationNumber, readRequest } from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { approve } from './approvals.js';
import { applyReview } from './memory-review.js';

type Of<Type extends OwnerDecision['type']> = OwnerDecision & { readonly type: Type };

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
          : reject(turn, voice, request.matter, decision.reason);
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
        turn.hold.release();
        turn.did('released', turn.state.number);
        turn.requests.dropParked();
        if (!awaitsDecision(turn.state.request)) closeRequest(turn);
        answerDecider(turn, ({ owner }, who) => owner.released(who));
        return {};
      case 'block':
      case 'unblock':
        return block(turn, decision.type === 'block');
      case 'erase':
        await erase(turn);
        answerDecider(turn, ({ owner }, who) => owner.erased(who), 'farewell');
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

async function reject(turn: Turn, voice: Voice, matter: Matter, reason: string): Promise<Resolution> {
  const { words } = voice;
  const { request } = turn.state;
  if (!request) return {};
  const placed = request.about === undefined ? undefined : await findPlaced(turn, request.about);
  const subject = placed && words.subject[placed.of](placed.row.number);
  const refused = placed?.row.number === request.number ? placed : undefined;
  if (refused) await endPlaced(turn, refused, 'rejected');
  else closeRequest(turn);
  if (request.kind === 'conversation') turn.hold.release();
  const unsafe = matter.kind === 'allergens' ? matter.items : [];
  const open = unsafe.length > 0 ? turn.state.order : undefined;
  const rest = open?.draft.lines.filter(({ item }) => !unsafe.includes(item)) ?? [];
  if (rest.length > 0) turn.drafts.amendOrder({ lines: rest, refused: [] });
  else if (open) turn.drafts.endOrder();
  turn.did('rejected', request.number);
  answerDecider(turn, ({ owner }) => owner.rejected(request.number));
  const declined = matter.kind === 'allergens' ? words.notVouchedFor(voice.unvouched(matter)) : words.declined;
  const news = subject ? (refused ? words.rejected(subject) : words.stands(subject)) : declined;
  const stillOrdering = (request.kind === 'discount' || open) && turn.state.order;
  return {
    say: sentences(news, reason && words.reason(reason)),
    urgency: 'outcome',
    propose: stillOrdering ? [{ kind: 'draft' }] : [],
  };
}

async function cancel(turn: Turn, voice: Voice, { number, reason }: Of<'cancel'>): Promise<Resolution> {
  const { words } = voice;
  const placed = await findPlaced(turn, number);
  if (!placed || placed.row.status === 'cancelled' || placed.row.status === 'rejected')
    return settledAlready(turn, number);
  const asked = turn.state.request?.kind === 'cancel' && turn.state.request.about === number;
  await endPlaced(turn, placed, 'cancelled');
  turn.did('cancelled', number);
  answerDecider(turn, (owners) => sentences(owners.owner.cancelled(number), payBack(owners, placed)));
  const news = (asked ? words.cancelled : words.cancelledByShop)(words.subject[placed.of](number));
  return { say: sentences(news, reason && words.reason(reason), moneyBack(voice, placed)), urgency: 'outcome' };
}

async function mark(turn: Turn, { words }: Voice, { type, number, amount }: Of<'ready' | 'paid'>): Promise<Resolution> {
  const placed = await findPlaced(turn, number);
  const order = placed?.of === 'order' ? placed.row : undefined;
  if (order?.status === 'awaiting_owner') {
    answerDecider(turn, (owners) => ({
      text: owners.owner.notApprovedYet(number),
      choices: approvalChoices(owners, number),
    }));
    return {};
  }
  const fits = order?.status === 'placed' || (type === 'paid' && order?.status === 'ready');
  if (!order || !fits || (type === 'paid' && order.paid)) return settledAlready(turn, number);
  const owed = owedFor(order);
  const unpaid = type === 'ready' && turn.shop.payFirst && !order.paid;
  if (unpaid || (type === 'paid' && amount !== undefined && amount !== owed)) {
    answerDecider(turn, (owners) => ({
      text: unpaid
        ? owners.owner.notPaidYet(number)
        : owners.owner.owesOtherwise(number, owners.money(owed), owners.money(amount ?? 0)),
      choices: [paidChoice(owners, order)],
    }));
    return {};
  }
  const marked = type === 'paid' ? { ...order, paid: true } : { ...order, status: 'ready' as const };
  await turn.customerOrders.saveOrder(marked);
  turn.did(type, number);
  if (type === 'ready') turn.drafts.putOutOfMind(number);
  const overtaken = type === 'ready' && turn.state.request?.kind === 'change' && turn.state.request.about === number;
  if (overtaken) closeRequest(turn);
  answerDecider(turn, (owners) => ({
    text: type === 'paid' ? owners.owner.markedPaid(number, owners.money(owed)) : owners.owner.markedReady(number),
    choices: orderChoices(owners, marked),
  }));
  if (type === 'paid') return { say: words.paid(number) };
  const news = order.draft.delivery ? words.onItsWay(number) : words.status.ready(number);
  return { say: sentences(overtaken && words.stands(words.subject.order(number)), news), urgency: 'outcome' };
}

async function takeOver(turn: Turn, text?: string): Promise<Resolution> {
  const { state } = turn;
  await learnName(turn);
  const number = await conversationNumber(turn);
  // An answer that names the customer is no answer for anybody else (P11).
  const personal =
    !!turn.person.name && !!text?.toLowerCase().includes(turn.person.name.toLowerCase()) && turn.person.name.length > 2;
  const question =
    text !== undefined && state.request?.keepable && !personal ? (await readRequest(turn, number))?.text : undefined;
  turn.hold.takeOver();
  turn.questions.talkOver();
  turn.requests.knowAs(number);
  turn.requests.dropParked();
  turn.conversation.clearMisses();
  turn.conversation.takeUnanswered();
  const undecided = awaitsDecision(state.request);
  // The customer has heard from a person, so must not be told that nobody has answered.
  if (undecided) turn.requests.update({ next: 'lapse' });
  else closeRequest(turn, question ? text : undefined);
  turn.did(text === undefined ? 'held' : 'replied', number);
  answerDecider(turn, (owners, who) => {
    const { held, replied, keepFor, buttons } = owners.owner;
    const choices = [
      command(buttons.release, 'release', number),
      ...(undecided ? approvalChoices(owners, number) : []),
    ];
    if (question) choices.push(command(buttons.keep, 'keep', number));
    return {
      text: sentences((text === undefined ? held : replied)(who, number), question && keepFor(question)),
      choices,
    };
  });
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

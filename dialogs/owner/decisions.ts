import { awaitsDecision, isTrouble, type Matter } from '../../memory/matter.js';
import { DESK_CHANNEL } from '../../memory/messages.js';
import type { Turn } from '../../turn/turn.js';
import { answerDecider, learnName } from '../alerts.js';
import { approvalChoices, command } from '../cards.js';
import { backUnanswered } from '../customer/catching-up.js';
import { erase } from '../customer/privacy.js';
import { endPlaced, findPlaced } from '../orders.js';
import { closeRequest, closeWhere, conversationNumber, isComplaint, readRequest } from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { approve } from './approvals.js';
import { enter } from './entered-orders.js';
import { tellHeldNews } from './held-news.js';
import { noteReply } from './kept-answers.js';
import { applyReview } from './memory-review.js';
import { workOnOwn } from './order-decisions.js';

/** Runs in the customer's Thread. What it says goes to the customer; `answerDecider` answers the owner. */
export const decisions = new Resolver('decisions', {
  held_news: (_, turn) => tellHeldNews(turn),

  decide: async ({ decision }, turn, voice) => {
    // A decision about an order may hold or stop news, and sees to that itself.
    if (decision.type === 'approve' || decision.type === 'reject' || decision.type === 'reply') tellHeldNews(turn);
    switch (decision.type) {
      case 'approve':
      case 'reject': {
        turn.requests.bringForward(decision.number);
        const open = turn.state.request?.number === decision.number;
        const request = open ? await readRequest(turn, decision.number) : undefined;
        if (!request) return settledAlready(turn, decision.number);
        return decision.type === 'approve'
          ? approve(turn, voice, request, decision.amount)
          : reject(turn, voice, request.matter, decision.reason);
      }
      case 'done':
        return closeComplaint(turn, decision.number) ?? workOnOwn(turn, voice, decision);
      case 'cancel':
      case 'ready':
      case 'paid':
      case 'method':
      case 'undo':
      case 'adjust':
      case 'edit':
        return workOnOwn(turn, voice, decision);
      case 'enter':
        return enter(turn, voice, decision);
      case 'reply':
        return takeOver(turn, decision.text);
      case 'hold':
        return takeOver(turn);
      case 'release':
        return handBack(turn, voice);
      case 'block':
      case 'unblock':
        return block(turn, decision.type === 'block');
      case 'erase':
        await erase(turn);
        answerDecider(turn, ({ owner }, who) => owner.erased(who), 'farewell');
        return {};
      case 'review':
        await applyReview(turn, decision);
        return {};
    }
  },
});

function settledAlready(turn: Turn, number: number): Resolution {
  answerDecider(turn, ({ owner }) => owner.alreadySettled(number));
  return {};
}

/** For one that the shop has dealt with outside the chat. The customer is told nothing. */
function closeComplaint(turn: Turn, number: number): Resolution | undefined {
  if (!closeWhere(turn, (one) => isComplaint(one) && one.number === number)) return undefined;
  answerDecider(turn, ({ owner }) => owner.complaintClosed(number));
  return {};
}

async function reject(turn: Turn, voice: Voice, matter: Matter, reason: string): Promise<Resolution> {
  const { words } = voice;
  const { request } = turn.state;
  if (!request) return {};
  const placed = request.about === undefined ? undefined : await findPlaced(turn, request.about);
  const subject = placed && words.subject[placed.of](placed.row.number);
  const refused = placed?.row.number === request.number ? placed : undefined;
  if (refused) await endPlaced(turn, refused, 'reject');
  else closeRequest(turn);
  if (request.kind === 'conversation') turn.hold.release();
  const unsafe = matter.kind === 'allergens' ? matter.items : [];
  const open = unsafe.length > 0 ? turn.state.order : undefined;
  const rest = open?.draft.lines.filter(({ item }) => !unsafe.includes(item)) ?? [];
  if (rest.length > 0) turn.drafts.amendOrder({ lines: rest, refused: [] });
  else if (open) turn.drafts.endOrder();
  turn.did('rejected', request.number);
  answerDecider(turn, ({ owner }) => (request.isUnasked ? owner.toolRejected : owner.rejected)(request.number));
  if (request.isUnasked) return {};
  const declined = matter.kind === 'allergens' ? words.notVouchedFor(voice.unvouched(matter)) : words.declined;
  const news = subject ? (refused ? words.rejected(subject) : words.stands(subject)) : declined;
  const stillOrdering = (request.kind === 'discount' || open) && turn.state.order;
  return {
    say: sentences(news, reason && words.reason(reason)),
    urgency: 'outcome',
    propose: stillOrdering ? [{ kind: 'draft' }] : [],
  };
}

async function takeOver(turn: Turn, text?: string): Promise<Resolution> {
  const { state } = turn;
  await learnName(turn);
  const number = await conversationNumber(turn);
  const question = await noteReply(turn, number, text);
  turn.hold.takeOver();
  turn.questions.talkOver();
  turn.requests.knowAs(number);
  turn.requests.dropParked();
  turn.conversation.clearMisses();
  turn.conversation.takeUnanswered();
  if (text !== undefined) turn.hold.takeMissed();
  else if (awaitsWords(turn)) turn.hold.noteMissed({ parcelId: turn.parcel.id });
  closeWhere(turn, isTrouble);
  const undecided = awaitsDecision(state.request);
  // The customer has heard from a person, so must not be told that nobody has answered.
  if (undecided) turn.requests.update({ next: 'lapse' });
  else closeRequest(turn);
  // The desk offers that under each reply.
  const isAtDesk = turn.form.kind === 'decision' && turn.form.by.channel === DESK_CHANNEL;
  turn.did(text === undefined ? 'held' : 'replied', number);
  answerDecider(turn, (owners, who) => {
    const { held, replied, keepFor, buttons } = owners.owner;
    const choices = [
      command(buttons.release, 'release', number),
      ...(undecided ? approvalChoices(owners, number) : []),
    ];
    if (question) choices.push(command(buttons.keep, 'keep', number));
    return {
      text: sentences((text === undefined ? held : replied)(who, number), question && !isAtDesk && keepFor(question)),
      choices,
    };
  });
  return { say: text };
}

/** P3: a customer who was still waiting for a word is told that the bot is back. After a pause, `/resume` does that. */
function handBack(turn: Turn, voice: Voice): Resolution {
  const wasAsking = awaitsWords(turn);
  turn.hold.release();
  turn.did('released', turn.state.number);
  turn.requests.dropParked();
  closeWhere(turn, isTrouble);
  if (!awaitsDecision(turn.state.request)) closeRequest(turn);
  answerDecider(turn, ({ owner }, who) => owner.released(who));
  if (wasAsking && !turn.state.missed) turn.hold.noteMissed({ parcelId: turn.parcel.id });
  return !turn.shopState.paused && turn.hold.takeMissed().length > 0 ? backUnanswered(voice) : {};
}

/** The customer has asked something that a yes or a no would not settle. */
function awaitsWords({ requests, state: { parked } }: Turn): boolean {
  return [...requests.all, parked].some((one) => one && !awaitsDecision(one));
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

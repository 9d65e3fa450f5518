import { awaitsDecision, isAside } from '../../memory/matter.js';
import { awaitsOwner } from '../../shop/order/index.js';
import { choicesOf, standing } from '../../turn/buttons.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner } from '../alerts.js';
import { endPlaced, findPlaced } from '../orders.js';
import { closeRequest, readRequest, requestChoices, requestText } from '../requests.js';
import type { Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';

/** Puts a dialog's open question again, unless the customer is waiting on a person. */
export function remind({ requests, questions, isHeld, shopState }: Turn, dialog: string, text: string): Resolution {
  const question = questions.askedBy(dialog);
  if (isHeld || shopState.paused || !requests.all.every(isAside) || !question) return {};
  return { say: { text, choices: choicesOf(question) }, urgency: 'passing' };
}

/** The owner is reminded after five minutes, the customer is told after fifteen, and it lapses if its time passes. */
export async function chase(turn: Turn, voice: Voice): Promise<Resolution> {
  const { state, now } = turn;
  const open = state.request;
  const request = open && (await readRequest(turn, open.number));
  if (!open || !request || now >= (open.lapsesAt ?? Infinity)) return lapse(turn, voice);
  if (open.next === 'remindOwner') {
    // A customer who was promised no answer is not told that none has come.
    turn.requests.update({ next: isAside(open) ? 'lapse' : 'tellCustomer' });
    await alertOwner(
      turn,
      (owners, who) => ({
        text: owners.owner.reminder(requestText(owners, request, who)),
        choices: requestChoices(owners, request),
      }),
      {
        about: { personId: turn.person.id, messageId: request.messageId },
      },
    );
    return {};
  }
  turn.requests.update({ next: 'lapse' });
  if (turn.shopState.paused) return {};
  const choices = turn.isHeld ? [standing(voice.words.buttons.backToBot, 'back_to_bot')] : undefined;
  return { say: { text: voice.words.stillWaiting, choices } };
}

async function lapse(turn: Turn, { words }: Voice): Promise<Resolution> {
  const { request } = turn.state;
  if (!request) return {};
  turn.did('lapsed', request.number);
  const placed = await findPlaced(turn, request.number);
  if (placed && awaitsOwner(placed.row)) await endPlaced(turn, placed, 'lapse');
  else closeRequest(turn);
  return awaitsDecision(request) ? { say: words.lapsed(request.number), urgency: 'outcome' } : {};
}

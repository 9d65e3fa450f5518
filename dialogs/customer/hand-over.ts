import { newId } from '../../memory/ids.js';
import type { Task } from '../../memory/manifest.js';
import { MAX_TEXT_LENGTH } from '../../memory/messages.js';
import type { Urgency } from '../../memory/store/rows.js';
import { quotedText } from '../../memory/tasks/hearing.js';
import { standing } from '../../memory/tasks/taps.js';
import { awaitsDecision, stillFresh, TIMING } from '../../memory/thread.js';
import type { Turn } from '../../memory/turn.js';
import { alertOwner } from '../alerts.js';
import { command } from '../cards.js';
import { endPlaced, findPlaced } from '../orders.js';
import {
  closeRequest,
  conversationNumber,
  openRequest,
  readRequest,
  requestChoices,
  requestText,
} from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { passPhoto } from './payment.js';

/** P3: whatever the bot cannot answer reaches a person. */
export const handOver = new Resolver('person', {
  ask_owner: ({ text }, turn, voice) => askOwner(turn, voice, text),

  unlisted: async ({ words: names }, turn, { words }) => {
    await passToOwner(turn, turn.text);
    return { say: words.unlisted(names.join(', ').slice(0, 200)) };
  },

  guess: ({ text, guesses }, turn, voice) => {
    const offers = guesses.flatMap((guess) => {
      const label = labelOf(turn, voice, guess.wish);
      return label ? { label, task: { kind: 'guessed', guess, text } satisfies Task } : [];
    });
    if (offers.length === 0) return askOwner(turn, voice, text);
    turn.state.misses = { count: 1, at: turn.now };
    turn.state.unanswered = { text, messageId: turn.message?.messageId, at: turn.now };
    const toOwner = { label: voice.words.buttons.askShop, task: { kind: 'ask_owner', text: '' } } as const;
    const yes = offers.length === 1 ? offers[0]?.task : undefined;
    return { say: voice.words.guess, ask: { id: newId(), yes, no: toOwner.task, offers: [...offers, toOwner] } };
  },

  /** The tap is a label for the judge. What was guessed is resolved next, as its own Task. */
  guessed: ({ guess, text }, turn) => {
    const messageId = turn.state.unanswered?.messageId;
    turn.state.unanswered = undefined;
    if (!turn.person.profile.optedOut) {
      turn.change({
        kind: 'add',
        table: 'lesson',
        row: { id: newId(), text, label: guess.label, at: turn.now, personId: turn.person.id, messageId },
      });
    }
    return {};
  },

  unanswered: async (_, turn) => {
    await passToOwner(turn, '');
    return {};
  },

  person: async (_, turn, voice) => {
    await hold(turn, turn.text);
    return { say: voice.words.handedOver };
  },

  forward: async (_, turn, voice) => {
    const { state, message, now } = turn;
    turn.manifest.resolver = 'person';
    if (turn.isHeld) turn.heldUntil = now + TIMING.holdIdles;
    state.misses = undefined;
    if (message?.content.kind === 'image') await passPhoto(turn, voice);
    // During a pause the owner is reading the chats in LINE's own screen, so these are not worth many pushes.
    else await relay(turn, await wordsOf(turn), turn.isHeld ? 'alert' : 'passing');
    return {};
  },

  back_to_bot: (_, turn, { words }) => {
    turn.heldUntil = undefined;
    turn.state.misses = undefined;
    return { say: { text: words.botIsBack, choices: [standing(words.buttons.menu, 'menu')] } };
  },

  idle_hold: (_, turn) => {
    turn.heldUntil = undefined;
    turn.did('released', turn.state.number);
    return {};
  },

  idle_request: (_, turn, voice) => chase(turn, voice),
});

function labelOf({ shop, shopState }: Turn, { words, language }: Voice, wish: Task): string | undefined {
  if (wish.kind !== 'faq') return (words.guesses as Partial<Record<Task['kind'], string>>)[wish.kind];
  // A kept FAQ's question is another customer's words, so its answer labels it (P11).
  const questions =
    shop.faqs.get(wish.id)?.questions ??
    shopState.teachings.faqs.flatMap(({ id, answer }) => (id === wish.id ? answer.slice(0, 40) : []));
  return questions.find((question) => /\p{Script=Thai}/u.test(question) === (language === 'th')) ?? questions[0];
}

/** The first miss asks the owner and carries on. The second in a row hands the conversation over. */
export async function askOwner(turn: Turn, { words }: Voice, text: string): Promise<Resolution> {
  const { state, now } = turn;
  const typed = text !== '' && turn.text !== '';
  const count = (stillFresh(state.misses, now)?.count ?? 0) + (typed ? 1 : 0);
  state.misses = { count, at: now };
  if (typed && count >= 2 && turn.manifest.tasks.length === 1) {
    await hold(turn, text);
    return { say: words.handedOver };
  }
  await passToOwner(turn, text);
  return { say: words.passedOn };
}

/** Puts words before the owner, with any that were left waiting on guesses, under the Thread's one request. */
export async function passToOwner(turn: Turn, text: string): Promise<void> {
  const { state } = turn;
  const { unanswered } = state;
  state.unanswered = undefined;
  const words = sentences(unanswered?.text, text);
  turn.manifest.resolver = 'person';
  if (!state.request) await openRequest(turn, { kind: 'question' }, { text: words, messageId: unanswered?.messageId });
  else if (words) await relay(turn, () => words, 'alert');
}

async function hold(turn: Turn, text: string): Promise<void> {
  const { state, now } = turn;
  turn.heldUntil = now + TIMING.holdIdles;
  state.misses = undefined;
  if (state.request || state.unanswered) await passToOwner(turn, text);
  else await openRequest(turn, { kind: 'conversation' }, { text });
  turn.did('held', state.request?.number, 'customer');
}

async function relay(turn: Turn, words: (voice: Voice) => string, urgency: Urgency): Promise<void> {
  const number = await conversationNumber(turn);
  await alertOwner(
    turn,
    (owners, who) => {
      const { buttons, wrote } = owners.owner;
      const toggle = turn.isHeld ? command(buttons.release, 'release', number) : command(buttons.hold, 'hold', number);
      return {
        text: `#${number} ${wrote(who, words(owners))}`,
        choices: [command(buttons.reply, 'reply', number), toggle],
      };
    },
    { urgency },
  );
}

/** The message in hand, as a person would want to read it. */
export async function wordsOf(turn: Turn): Promise<(voice: Voice) => string> {
  const content = turn.message?.content;
  const quoted = content?.kind === 'text' && content.quotes ? await quotedText(turn, content.quotes) : undefined;
  return ({ owner }) => {
    if (turn.text) return sentences(turn.text.slice(0, MAX_TEXT_LENGTH), quoted && owner.quoting(quoted.slice(0, 200)));
    if (content?.kind === 'location')
      return sentences(content.address, `https://maps.google.com/?q=${content.latitude},${content.longitude}`);
    return content?.kind === 'sticker' || content?.kind === 'tap' || content?.kind === 'image'
      ? owner.sent[content.kind]
      : owner.sent.other;
  };
}

/** The owner is reminded after five minutes, the customer is told after fifteen, and in the end it lapses. */
async function chase(turn: Turn, voice: Voice): Promise<Resolution> {
  const { state, now } = turn;
  const open = state.request;
  const request = open && (await readRequest(turn, open.number));
  if (!open || !request || now >= open.openedAt + TIMING.requestLapses) return lapse(turn, voice);
  if (open.next === 'remindOwner') {
    state.request = { ...open, next: 'tellCustomer' };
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
  state.request = { ...open, next: 'requestLapses' };
  if (turn.shopState.paused) return {};
  const choices = turn.isHeld ? [standing(voice.words.buttons.backToBot, 'back_to_bot')] : undefined;
  return { say: { text: voice.words.stillWaiting, choices } };
}

async function lapse(turn: Turn, { words }: Voice): Promise<Resolution> {
  const { request } = turn.state;
  closeRequest(turn);
  if (!request) return {};
  turn.did('lapsed', request.number);
  const placed = await findPlaced(turn, request.number);
  if (placed?.row.status === 'awaiting_owner') await endPlaced(turn, placed, 'rejected');
  return awaitsDecision(request) ? { say: words.lapsed(request.number), urgency: 'outcome' } : {};
}

import { awaitsDecision, isAside } from '../../memory/matter.js';
import { newId } from '../../memory/ids.js';
import { mapLink, MAX_TEXT_LENGTH, type Reply } from '../../memory/messages.js';
import { messageKey } from '../../memory/message-ids.js';
import { offerOf, standing } from '../../turn/buttons.js';
import { quotedBy, quotedId } from '../../turn/observations.js';
import type { Turn } from '../../turn/turn.js';
import { alertOwner } from '../alerts.js';
import { command } from '../cards.js';
import { conversationNumber, openRequest, parkRequest } from '../requests.js';
import { Resolver, type Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { catchUp } from './catching-up.js';
import { passPhoto } from './payment.js';
import { chase } from './reminders.js';
import { noteEchoes } from './unsending.js';

/** P3: whatever the bot cannot answer reaches a person. */
export const handOver = new Resolver('person', {
  ask_owner: ({ text }, turn, voice) => askOwner(turn, voice, text),

  unlisted: async ({ words: names }, turn, { words }) => {
    noteUnanswered(turn, { text: turn.text, dish: names[0] });
    await passToOwner(turn, turn.text);
    return { say: words.unlisted(names.join(', ').slice(0, 200)) };
  },

  person: async (_, turn, voice) => {
    await hold(turn, turn.text, 'conversation');
    return { say: voice.words.handedOver };
  },

  forward: async (_, turn, voice) => {
    const { message } = turn;
    turn.manifest.resolver = 'person';
    if (turn.isHeld) turn.hold.extend();
    turn.conversation.clearMisses();
    // An emergency has reached the owner already, words and all.
    if (turn.manifest.tasks.some(({ kind }) => kind === 'emergency')) {
      turn.hold.takeMissed();
      return {};
    }
    if (message?.content.kind === 'image') await passPhoto(turn, voice);
    else await relay(turn, await wordsOf(turn), 'relay');
    turn.sendUndelivered();
    return {};
  },

  back_to_bot: (_, turn, voice) => {
    turn.hold.release();
    turn.hold.takeMissed();
    turn.conversation.clearMisses();
    return botIsBack(voice);
  },

  idle_hold: async (_, turn, voice) => {
    const isUnanswered = !turn.shopState.paused && (turn.hold.takeMissed().length > 0 || turn.hold.isAtLimit);
    const leftWaiting = isUnanswered && !turn.person.blocked;
    turn.hold.release();
    turn.did('released', turn.state.number);
    if (!leftWaiting) return {};
    const number = await conversationNumber(turn);
    const news = ({ owner }: Voice, who: string): Reply => ({
      text: `#${number} ${owner.holdRanOut(who)}`,
      choices: [command(owner.buttons.reply, 'reply', number), command(owner.buttons.hold, 'hold', number)],
    });
    await alertOwner(turn, news, { urgency: 'tip' });
    return botIsBack(voice);
  },

  catch_up: (_, turn, voice) => catchUp(turn, voice),

  idle_request: (_, turn, voice) => chase(turn, voice),
});

function botIsBack({ words }: Voice): Resolution {
  return { say: { text: words.botIsBack, choices: [standing(words.buttons.menu, 'menu')] } };
}

/** The first miss asks the owner and carries on. The second in a row hands the conversation over. */
export async function askOwner(turn: Turn, { words }: Voice, text: string): Promise<Resolution> {
  const typed = text !== '' && turn.text !== '';
  if (typed) noteUnanswered(turn, { text });
  const count = turn.conversation.addMisses(typed ? 1 : 0);
  if (typed && count >= 2 && turn.manifest.tasks.length === 1) {
    await hold(turn, text, 'question');
    return { say: words.handedOver };
  }
  await passToOwner(turn, text, { keepable: typed });
  return { say: words.passedOn };
}

/** Puts words before the owner, with any that were left waiting on guesses, under the Thread's one request. */
export async function passToOwner(
  turn: Turn,
  text: string,
  { kind = 'question', keepable = text === '' }: { kind?: 'question' | 'conversation'; keepable?: boolean } = {},
): Promise<void> {
  const { request } = turn.state;
  const unanswered = turn.conversation.takeUnanswered();
  if (unanswered) noteUnanswered(turn, unanswered);
  const details = {
    text: sentences(unanswered?.text, text || (turn.text === '' && wordsMeant(turn))),
    messageId: unanswered?.messageId ?? turn.message?.messageId,
  };
  // The request is filed under the earlier message, and its alert under this one.
  const [earlier, own] = [unanswered?.messageId, turn.message?.messageId];
  if (earlier) noteEchoes(turn, [earlier]);
  if (earlier && own && text) noteEchoes(turn, [own], earlier);
  turn.manifest.resolver = 'person';
  const quiet = ({ owner }: Voice): string => (turn.isHeld ? owner.nowQuiet : '');
  // A complaint keeps its own words.
  if (!request || isAside(request))
    return void (await openRequest(turn, { kind }, { ...details, keepable, extra: quiet }));

  if (awaitsDecision(request)) {
    await parkRequest(turn, kind, details);
  } else {
    // The owner's next reply will be to these words, and reminders that had run out start again.
    if (details.text)
      turn.change({ kind: 'update', table: 'request', where: { number: request.number }, set: details });
    if (request.next === 'lapse') turn.requests.open(request);
    turn.requests.update({ keepable });
  }
  await relay(turn, (owners) => sentences(details.text, quiet(owners)), 'alert');
}

/** For the list from which the owner teaches the bot. */
function noteUnanswered(turn: Turn, said: { text: string; dish?: string; messageId?: string }): void {
  const { text, dish, messageId = turn.message?.messageId } = said;
  const row = { id: newId(), text, dish, at: turn.now, personId: turn.address.personId, messageId };
  if (text) turn.change({ kind: 'add', table: 'unanswered', row });
}

async function hold(turn: Turn, text: string, kind: 'question' | 'conversation'): Promise<void> {
  turn.hold.awaitPerson();
  turn.conversation.clearMisses();
  await passToOwner(turn, text, { kind, keepable: kind === 'question' });
  turn.did('held', turn.state.request?.number, 'customer');
}

async function relay(turn: Turn, words: (voice: Voice) => string, urgency: 'alert' | 'relay'): Promise<void> {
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

/** What was typed or, when the customer picks one of the bot's guesses, the words that it was a guess at. */
export function wordsMeant({ manifest, text }: Turn): string {
  return manifest.tasks.find((task) => task.kind === 'guessed')?.text ?? text;
}

/** The message in hand, as a person would want to read it. */
export async function wordsOf(turn: Turn): Promise<(voice: Voice) => string> {
  const content = turn.message?.content;
  const quoted = await quotedBy(turn);
  if (quoted) noteEchoes(turn, [messageKey(quotedId(turn) ?? '')]);
  const tapped = content?.kind === 'tap' ? offerOf(turn.questions.open, content.value)?.label : undefined;
  return ({ owner }) => {
    if (tapped) return sentences(wordsMeant(turn), `[${tapped}]`);
    if (wordsMeant(turn))
      return sentences(wordsMeant(turn).slice(0, MAX_TEXT_LENGTH), quoted && owner.quoting(quoted.slice(0, 200)));
    if (content?.kind === 'location') return sentences(content.address, mapLink(content));
    return content?.kind === 'sticker' || content?.kind === 'tap' || content?.kind === 'image'
      ? owner.sent[content.kind]
      : owner.sent.other;
  };
}

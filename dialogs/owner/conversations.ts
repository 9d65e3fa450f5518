import { leadingNumber, type CommandName } from '../../turn/commands.js';
import { quotedBy } from '../../turn/observations.js';
import { TIMING } from '../../turn/timing.js';
import type { Turn } from '../../turn/turn.js';
import { nameOf } from '../alerts.js';
import type { Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';
import { withoutCourtesies } from './courtesies.js';
import { awaiting, decide, offer, type Call, type CommandOffer, type Handler } from './handler.js';
import {
  aimOf,
  distinctThreads,
  handleOf,
  offersFor,
  recentConversations,
  theOnly,
  type Aim,
  type Target,
} from './targets.js';

const MAX_RECIPIENTS = 8;

/** Taking a conversation over, and giving it back. */
export const conversationCommands = {
  reply: (argument, turn, voice) =>
    inConversation({ turn, voice, name: 'reply' }, argument, async (target, text) => {
      if (text === '') {
        const people = await turn.context.store.read((db) => db.people.namedBy([target]));
        return awaiting(
          voice.owner.typeReply(nameOf(voice, people.get(target.personId ?? ''))),
          'reply',
          handleOf(target),
        );
      }
      silence(turn, target);
      return decide(turn, target.threadId, { type: 'reply', text });
    }),

  hold: (argument, turn, voice) =>
    inConversation({ turn, voice, name: 'hold' }, argument, (target) => {
      silence(turn, target);
      return decide(turn, target.threadId, { type: 'hold' });
    }),

  release: (argument, turn, voice) =>
    inConversation({ turn, voice, name: 'release' }, argument, ({ threadId }) =>
      decide(turn, threadId, { type: 'release' }),
    ),

  block: (argument, turn, voice) =>
    inConversation({ turn, voice, name: 'block' }, argument, ({ threadId }) =>
      decide(turn, threadId, { type: 'block' }),
    ),
} satisfies Partial<Record<CommandName, Handler>>;

/** A button for each of the customers who expect a word from the shop. */
export async function offersToSend(turn: Turn, voice: Voice, text: string): Promise<CommandOffer[]> {
  return offersFor({ turn, voice, name: 'reply', rest: text }, (await waitingFor(turn)).slice(-MAX_RECIPIENTS));
}

/** At once, and not in the Thread's own turn: a slow answer may be on its way. */
function silence(turn: Turn, { threadId }: Target): void {
  turn.change({ kind: 'interrupt', threadId, heldUntil: turn.now + TIMING.holdIdles });
}

async function inConversation(
  call: Call,
  argument: string,
  act: (target: Target, rest: string) => Resolution | Promise<Resolution>,
): Promise<Resolution> {
  const { turn, voice, name } = call;
  const { store } = turn.context;
  const { number, rest } = leadingNumber(argument);
  const target = number === undefined ? undefined : await store.read((db) => db.numbers.find(number));
  // In "/reply 1 moment please" the 1 may be no number at all, and the words must not reach the wrong customer.
  const bare = name === 'reply' && rest !== '' && !argument.startsWith('#');
  const quoted = number === undefined || bare ? await quotedBy(turn) : undefined;
  const [, threadId = quoted, words = target?.threadId === quoted ? rest : argument] =
    /^@([a-z0-9]{20,})\s*(.*)$/s.exec(argument) ?? [];
  if (threadId) {
    const thread = await store.read((db) => db.threads.byId(threadId));
    return thread?.personId ? act({ threadId, personId: thread.personId }, words) : { say: voice.owner.nothingFits };
  }
  if (number === undefined) {
    const aim = await aimOf(turn, rest);
    // Only a reply has a use for words. Any others may name somebody by a name that we do not know.
    const isUnclear = name !== 'reply' && withoutCourtesies(aim.rest) !== '';
    return theOnly({ ...call, ...aim, isUnclear }, await candidates(turn, name, aim), (only) => act(only, aim.rest));
  }

  const waiting = bare ? await waitingFor(turn) : [];
  const unmistakable = waiting.length === 0 || waiting.some((one) => one.threadId === target?.threadId);
  if (target?.personId && unmistakable) return act(target, rest);

  const sendTo = (to: number, text: string): CommandOffer =>
    offer(voice.owner.buttons.sendTo(to), name, `#${to} ${text}`);
  const offers = [
    ...(target?.personId ? [sendTo(number, rest)] : []),
    ...waiting.slice(0, 3).flatMap((one) => (one.number ? sendTo(one.number, argument) : [])),
  ];
  return {
    say: target?.personId ? voice.owner.which : voice.owner.noSuchNumber(number),
    ask: { id: turn.parcel.id, offers },
  };
}

async function heldConversations(turn: Turn): Promise<Target[]> {
  const threads = await turn.context.store.read((db) => db.threads.held(turn.now));
  return threads.map(({ id, personId, state }) => ({
    threadId: id,
    personId,
    number: state.request?.number ?? state.number,
  }));
}

/** Conversations in which a word from the shop is expected. */
async function waitingFor(turn: Turn): Promise<Target[]> {
  return distinctThreads([
    ...(await turn.context.store.read((db) => db.requests.open())),
    ...(await heldConversations(turn)),
  ]);
}

async function candidates(turn: Turn, name: CommandName, { named }: Aim): Promise<Target[]> {
  if (name === 'release') return heldConversations(turn);
  const waiting = await waitingFor(turn);
  if (name === 'reply' && waiting.length > 0 && !named) return waiting;
  const all = distinctThreads([...waiting, ...(await recentConversations(turn))]);
  const held = name === 'hold' && !named ? await heldConversations(turn) : [];
  const unheld = all.filter(({ threadId }) => !held.some((one) => one.threadId === threadId));
  return unheld.length > 0 ? unheld : all;
}

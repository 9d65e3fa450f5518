import type { Choice } from '../../memory/messages.js';
import { OWNER_ONLY, thaiName, type CommandName } from '../../turn/commands.js';
import type { Turn } from '../../turn/turn.js';
import { command } from '../cards.js';
import { Resolver, type Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';
import { board } from './board.js';
import { answerPlainWords, bookCommands } from './books.js';
import { conversationCommands, offersToSend } from './conversations.js';
import { offer, type Handler } from './handler.js';
import { keep } from './kept-answers.js';
import { memoryCommands } from './memory.js';
import { clear } from './old-orders.js';
import { orderCommands } from './order-commands.js';
import { entryCommands } from './order-entry.js';
import { stockCommands } from './stock.js';
import { switchCommands } from './switches.js';
import { teamCommands } from './team.js';
import { why } from './why.js';
import { workCommands } from './work.js';

/** An argument is what was typed in place of a command. */
const help: Handler = (typed, turn, voice) => {
  const { manifest, shopState, now } = turn;
  const { owner, language } = voice;
  const allowed = (name: CommandName): boolean => manifest.role === 'owner' || !OWNER_ONLY.has(name);
  const toggles = [shopState.closedUntil > now ? 'open' : 'close', shopState.paused ? 'resume' : 'pause'] as const;
  const names = [
    'orders',
    'today',
    'hold',
    'soldout',
    'restock',
    'busy',
    ...toggles,
    'desk',
    'review',
    'memory',
    'pairings',
  ] as const;
  const choices: Choice[] = names.filter(allowed).map((name) => command(owner.buttons[name], name));
  if (typed) return answerPlainWords(typed, turn, voice) ?? secondGuess(typed, turn, voice, choices);
  const lines = (Object.entries(owner.commands) as [CommandName, string][])
    .filter(([name]) => allowed(name))
    .map(([name, usage]) => (language === 'th' ? `/${thaiName(name)} (/${name}) – ${usage}` : `/${name} – ${usage}`));
  return { say: { text: [owner.help, ...lines].join('\n'), choices } };
};

/** Offers what the words may have meant: an answer to somebody who is waiting, or that an item has run out. */
async function secondGuess(typed: string, turn: Turn, voice: Voice, usual: readonly Choice[]): Promise<Resolution> {
  const { owner } = voice;
  const soldOut = turn.interpreter
    .mentions(typed)
    .items.slice(0, 2)
    .map((id) => offer(`${owner.buttons.soldout}: ${voice.items([id])}`, 'soldout', `item:${id}`));
  const replies = typed.startsWith('/') ? [] : await offersToSend(turn, voice, typed);
  if (replies.length === 0) {
    const named = soldOut.map(({ label, task }) => command(label, task.name, task.argument));
    return { say: { text: owner.notACommand, choices: [...named, ...usual] } };
  }
  const offers = [...replies, ...soldOut, offer(owner.buttons.help, 'help')];
  return { say: owner.sendToWhom, ask: { id: turn.parcel.id, offers } };
}

const HANDLERS: Readonly<Record<CommandName, Handler>> = {
  ...workCommands,
  ...orderCommands,
  ...entryCommands,
  ...stockCommands,
  ...bookCommands,
  clear,
  keep,
  ...conversationCommands,
  ...switchCommands,
  ...teamCommands,
  ...memoryCommands,
  orders: board,
  why,
  help,
};

/** One implementation behind LINE, Teams and the desk, typed or tapped. Gate 2 has checked who may. */
export const commands = new Resolver('commands', {
  command: async ({ name, argument }, turn, voice) => ({
    // An answer may name customers, so it is never kept for later (P11).
    urgency: 'passing',
    ...(await HANDLERS[name](argument.trim(), turn, voice)),
  }),
});

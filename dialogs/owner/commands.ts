import type { Choice } from '../../memory/messages.js';
import { OWNER_ONLY, thaiName, type CommandName } from '../../shop/commands.js';
import { command } from '../cards.js';
import { Resolver } from '../resolver.js';
import { conversationCommands } from './conversations.js';
import type { Handler } from './handler.js';
import { memoryCommands } from './memory.js';
import { switchCommands } from './switches.js';
import { teamCommands } from './team.js';
import { why } from './why.js';
import { workCommands } from './work.js';

/** An argument is what was typed in place of a command: it gets the buttons alone, led by any that fit its words. */
const help: Handler = (typed, { manifest, shopState, interpreter, now }, voice) => {
  const { owner, language } = voice;
  const allowed = (name: CommandName): boolean => manifest.role === 'owner' || !OWNER_ONLY.has(name);
  const toggles = [shopState.closedUntil > now ? 'open' : 'close', shopState.paused ? 'resume' : 'pause'] as const;
  const names = [
    'orders',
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
  if (typed) {
    const named = interpreter
      .mentions(typed)
      .items.slice(0, 2)
      .map((id) => command(`${owner.buttons.soldout}: ${voice.items([id])}`, 'soldout', `item:${id}`));
    return { say: { text: owner.notACommand, choices: [...named, ...choices] } };
  }
  const lines = (Object.entries(owner.commands) as [CommandName, string][])
    .filter(([name]) => allowed(name))
    .map(([name, usage]) => (language === 'th' ? `/${thaiName(name)} (/${name}) – ${usage}` : `/${name} – ${usage}`));
  return { say: { text: [owner.help, ...lines].join('\n'), choices } };
};

const HANDLERS: Readonly<Record<CommandName, Handler>> = {
  ...workCommands,
  ...conversationCommands,
  ...switchCommands,
  ...teamCommands,
  ...memoryCommands,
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

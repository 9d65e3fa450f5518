import type { Decision } from '../../memory/parcel.js';
import type { Turn } from '../../memory/turn.js';
import type { CommandName } from '../../shop/commands.js';
import type { Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';
import { newId } from '../../memory/ids.js';

export type Handler = (argument: string, turn: Turn, voice: Voice) => Resolution | Promise<Resolution>;

/** Sends a decision to the customer's Thread, which carries it out in its turn and answers from there. */
export function decide(turn: Turn, threadId: string, decision: Decision): Resolution {
  const role = turn.manifest.role === 'owner' ? 'owner' : 'staff';
  const by = { ...turn.address, role, language: turn.language, ticket: turn.lendTicket() } as const;
  turn.followUp({ kind: 'decision', decision, by, parent: turn.parcel.id }, threadId);
  return {};
}

/** Asks for the rest of a command, which the next plain message supplies. */
export function awaiting(say: Resolution['say'], name: CommandName, argument: string | number = ''): Resolution {
  return { say, ask: { id: newId(), offers: [], awaits: { name, argument: String(argument) } } };
}

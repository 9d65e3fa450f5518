import type { OwnerDecision } from '../../memory/form.js';
import { newId } from '../../memory/ids.js';
import { DESK_CHANNEL } from '../../memory/messages.js';
import type { CommandName } from '../../turn/commands.js';
import type { Offer } from '../../turn/open-question.js';
import type { TaskOf } from '../../turn/task.js';
import type { Turn } from '../../turn/turn.js';
import type { Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';

export type Handler = (argument: string, turn: Turn, voice: Voice) => Resolution | Promise<Resolution>;

/** A command in hand, for the steps that several commands share. */
export interface Call<Name extends CommandName = CommandName> {
  readonly turn: Turn;
  readonly voice: Voice;
  readonly name: Name;
}

/** Sends a decision to the customer's Thread, which carries it out in its turn and answers from there. */
export function decide(turn: Turn, threadId: string, decision: OwnerDecision): Resolution {
  const role = turn.manifest.role === 'owner' ? 'owner' : 'staff';
  const mayUndo = (turn.address.channel === DESK_CHANNEL && turn.message?.content.kind === 'tap') || undefined;
  const by = { ...turn.address, role, language: turn.language, freeReply: turn.lendFreeReply(), mayUndo } as const;
  turn.followUp({ kind: 'decision', decision, by, parent: turn.parcel.id }, threadId);
  return {};
}

/** Asks for the rest of a command, which the next plain message supplies. */
export function awaiting(say: Resolution['say'], name: CommandName, argument: string | number = ''): Resolution {
  return { say, ask: { id: newId(), offers: [], awaits: { name, argument: String(argument) } } };
}

export interface CommandOffer extends Offer {
  readonly task: TaskOf<'command'>;
}

/** A command that waits in a question, since its argument may be too long for a button. */
export function offer(label: string, name: CommandName, argument = ''): CommandOffer {
  return { label, task: { kind: 'command', name, argument } };
}

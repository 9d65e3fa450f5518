import type { Turn } from '../../memory/turn.js';
import type { Resolution } from '../resolver.js';
import type { Voice } from '../wording/voice.js';
import { dropDraft } from './open-draft.js';

const UNSENT_KEPT = 10;
const ECHOES_KEPT = 20;

/** Notes that what the owner is about to be shown repeats these earlier messages, so that an unsend finds it. */
export function noteEchoes({ state, message }: Turn, sources: readonly string[], under = message?.messageId): void {
  if (under === undefined || sources.length === 0) return;
  state.echoes = [...(state.echoes ?? []), ...sources.map((source) => ({ source, under }))].slice(-ECHOES_KEPT);
}

/** Removes every copy of a message that was unsent. An order that has been placed stays. */
export function takeBack(turn: Turn, { words }: Voice): Resolution {
  const { state } = turn;
  const { threadId, personId } = turn.address;
  const messageId = turn.message?.messageId;
  if (messageId === undefined) return {};
  turn.change({ kind: 'unsend', personId, messageId });
  state.unsent = [...(state.unsent ?? []), messageId].slice(-UNSENT_KEPT);

  // Any answer since may have repeated it, whether or not that was delivered.
  turn.change({ kind: 'remove', table: 'observation', where: { personId, threadId, author: 'bot' } });
  turn.dropUndelivered(({ answers, urgency }) => answers !== undefined && urgency === 'answer');
  for (const { under } of state.echoes?.filter(({ source }) => source === messageId) ?? []) {
    const where = { personId, messageId: under };
    for (const table of ['notice', 'outbox'] as const) turn.change({ kind: 'remove', table, where });
    turn.change({ kind: 'update', table: 'request', where, set: { text: '' } });
  }
  if (state.contactSources?.includes(messageId))
    turn.changePerson({ profile: { address: undefined, phone: undefined } });
  if (state.booking) state.booking = { ...state.booking, draft: { ...state.booking.draft, said: [] } };
  if (state.unanswered?.messageId === messageId) state.unanswered = undefined;

  const sources = state.order?.sources ?? [];
  if (!sources.includes(messageId)) return {};
  // A draft, and the buttons offered for it, are copies of those words too.
  dropDraft(turn);
  state.lastDraft = { fate: 'unsent', at: turn.now };
  state.dialogStack.splice(0, state.dialogStack.length, ...state.dialogStack.filter(({ id }) => id !== 'order'));
  turn.post.withdraw(({ matter }) => matter === 'order');
  // Somebody who takes back their whole order needs no word. One who takes back a part must not wait for the rest.
  return sources.length > 1 && !turn.isHeld && !turn.shopState.paused ? { say: words.draftUnsent } : {};
}

import type { Turn } from '../../turn/turn.js';
import type { Resolution } from '../resolver.js';
import { sentences, type Voice } from '../wording/voice.js';
import { dropDraft } from './open-draft.js';
import { takeBackDetails } from './unsent-details.js';

/** Notes that what the owner is about to be shown repeats these earlier messages, so that an unsend finds it. */
export function noteEchoes(turn: Turn, sources: readonly string[], under = turn.message?.messageId): void {
  if (under !== undefined && sources.length > 0) turn.sources.noteEchoes(sources, under);
}

/** Removes every copy of a message that was unsent. An order that has been placed stays, without its words. */
export async function takeBack(turn: Turn, voice: Voice): Promise<Resolution> {
  const { state } = turn;
  const { threadId, personId } = turn.address;
  const messageId = turn.message?.messageId;
  if (messageId === undefined) return {};
  turn.change({ kind: 'unsend', personId, messageId });
  turn.sources.noteUnsent(messageId);
  turn.hold.dropMissed(messageId);
  await passToAuthor(turn, messageId);

  // Any answer since may have repeated it, whether or not that was delivered.
  turn.change({ kind: 'remove', table: 'observation', where: { personId, threadId, author: 'bot' } });
  turn.dropUndelivered(({ answers, urgency }) => answers !== undefined && urgency === 'answer');
  for (const { under } of state.echoes?.filter(({ source }) => source === messageId) ?? []) {
    const where = { personId, messageId: under };
    for (const table of ['notice', 'outbox'] as const) turn.change({ kind: 'remove', table, where });
    turn.change({ kind: 'update', table: 'request', where, set: { text: '' } });
  }
  turn.drafts.amendBooking({ said: [] });
  if (turn.conversation.hasNotes) turn.conversation.forgetTopic();
  if (state.unanswered?.messageId === messageId) turn.conversation.takeUnanswered();

  const news = sentences(
    await takeBackDetails(turn, voice, messageId),
    takeBackDraft(turn, messageId) && voice.words.draftUnsent,
  );
  return turn.isHeld || turn.shopState.paused ? {} : { say: news };
}

/** Gives whether the customer should be told: one who takes back a part must not wait for the rest. */
function takeBackDraft(turn: Turn, messageId: string): boolean {
  const sources = turn.state.order?.sources ?? [];
  if (!sources.includes(messageId)) return false;
  // A draft, and the buttons offered for it, are copies of those words too.
  dropDraft(turn, 'unsent');
  turn.questions.keepStack('order', []);
  turn.pendingReplies.withdraw(({ slot }) => slot === 'order');
  return sources.length > 1;
}

/** In a group, LINE may withhold who wrote a message or who took it back, so its copies can be in another Thread. */
async function passToAuthor(turn: Turn, messageId: string): Promise<void> {
  // What is passed on is marked as unaddressed, and so goes no further.
  if (!turn.isGroup || !turn.message?.addressed) return;
  for (const threadId of await turn.context.store.read((db) => db.threads.othersHolding(turn.address, messageId)))
    turn.followUp(
      { kind: 'message', content: { kind: 'unsend' }, messageId, addressed: false, receivedAt: turn.now },
      threadId,
    );
}

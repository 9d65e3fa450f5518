import { withoutClaims } from '../../dialogs/wording/claims.js';
import { Voice } from '../../dialogs/wording/voice.js';
import type { Language } from '../../judge/vocabulary.js';
import { decodeForm } from '../../memory/form.js';
import type { OutboxRow } from '../../memory/store/rows.js';
import { isAlert } from '../../memory/urgency.js';
import type { ResolverContext } from '../../turn/context.js';
import type { Resolved } from '../turns/run-turn.js';

/** How long a reply waits to hear of the messages that it speaks of. Advice in an emergency hardly waits at all. */
const WAIT_MS = { usual: 2500, urgent: 800 };

/** P13: a reply that holds only if some other message of its turn arrives. Those are sent first. */
export interface Proviso {
  readonly reply: OutboxRow;
  /** One of these is enough. */
  readonly needs: readonly OutboxRow[];
  /** The reply says in so many words that one has arrived, so it is not enough that one soon will. */
  readonly isClaimed: boolean;
  readonly waitMs: number;
  /** What is said in its place. */
  otherwise(): OutboxRow;
}

export function provisoOf(
  { operation: { outbox, thread, effects }, parcels }: Resolved,
  context: Pick<ResolverContext, 'clock' | 'shop'>,
): Proviso | undefined {
  const toSender = outbox.find(({ threadId }) => threadId === thread.id);
  const hasAlerted = effects.some((effect) => effect.kind === 'add' && effect.table === 'notice');
  if (!toSender || toSender.urgency === 'farewell' || (outbox.length === 1 && !hasAlerted)) return undefined;
  const wordsIn = (language: Language | undefined): Voice['delivery'] =>
    new Voice(context.shop(), language ?? context.shop().languages[0], context.clock()).delivery;

  const form = parcels[0] && decodeForm(parcels[0].form);
  if (form?.kind === 'decision') {
    const reply = outbox.find(({ threadId }) => threadId === form.by.threadId);
    if (!reply || reply === toSender) return undefined;
    const { replies } = withoutClaims(reply.replies, 'owner');
    const otherwise = (): OutboxRow => ending({ ...reply, replies }, wordsIn(form.by.language).customerNotReached);
    return { reply, needs: [toSender], isClaimed: true, waitMs: WAIT_MS.usual, otherwise };
  }
  if (!hasAlerted || isAlert(toSender)) return undefined;
  const { replies, claimedIn } = withoutClaims(toSender.replies, 'customer');
  return {
    reply: toSender,
    needs: outbox.filter(isAlert),
    isClaimed: claimedIn !== undefined,
    waitMs: toSender.urgency === 'urgent' ? WAIT_MS.urgent : WAIT_MS.usual,
    otherwise: () => ending({ ...toSender, replies }, wordsIn(claimedIn ?? thread.state.language).shopNotReached),
  };
}

/** Adds a sentence to the last reply, so that its buttons stay on screen. */
function ending(row: OutboxRow, sentence: string): OutboxRow {
  const last = row.replies.at(-1);
  const text = [last?.text, sentence].filter(Boolean).join('\n');
  return { ...row, replies: [...row.replies.slice(0, -1), { ...last, text }] };
}

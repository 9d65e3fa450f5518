import type { OwnerDecision } from '../../memory/form.js';
import type { Memory } from '../../memory/tiers/belief.js';
import { review } from '../../memory/tiers/review.js';
import type { Turn } from '../../turn/turn.js';
import { answerDecider } from '../alerts.js';
import { command } from '../cards.js';

/** The owner's answer about one memory becomes evidence, and a label for the judge. */
export async function applyReview(turn: Turn, decision: OwnerDecision & { type: 'review' }): Promise<void> {
  const memory = review(turn.customerMemories, turn.shop, decision, { parcelId: turn.parcel.id });
  if (memory && decision.verdict === 'confirm') await labelStatement(turn, memory);
  answerDecider(turn, ({ owner }) => ({
    text: memory ? owner.reviewed[decision.verdict] : owner.reviewedAlready,
    choices: [command(owner.buttons.next, 'review')],
  }));
}

/** If L1 still has the words that it was learnt from, the judge learns that they did state a preference. */
async function labelStatement(turn: Turn, memory: Memory): Promise<void> {
  const statement = await turn.context.store.read(async (db) => {
    const log = await db.evidence.behind(memory);
    return db.observations.newestOf(log.flatMap(({ observationId }) => observationId ?? []));
  });
  if (!statement) return;
  const { text, messageId } = statement;
  turn.change({
    kind: 'put',
    table: 'lesson',
    // One lesson a message, however often it is confirmed.
    row: { id: statement.id, text, label: 'preference', at: turn.now, personId: memory.personId, messageId },
  });
}

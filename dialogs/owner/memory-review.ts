import type { OwnerDecision } from '../../memory/form.js';
import { DAY_MS, isAllergy, type Memory } from '../../memory/tiers/belief.js';
import { groupOf, rivalsOf } from '../../memory/tiers/learning.js';
import type { Turn } from '../../turn/turn.js';

const LATER_MS = 7 * DAY_MS;

/** The owner's answer about one memory becomes evidence, and a label for the judge. It never touches an allergy (P9). */
export async function applyReview(
  turn: Turn,
  { memoryId, verdict, option }: OwnerDecision & { type: 'review' },
): Promise<void> {
  const { customerMemories, now } = turn;
  const memory = customerMemories.all.find(({ id }) => id === memoryId);
  if (!memory || isAllergy(memory)) return;
  const source = { parcelId: turn.parcel.id };
  const settle = (known: Memory): void => {
    // The owner has weighed the evidence against it, which stays in the log (P7).
    customerMemories.weigh({ ...known, negative: 0, positive: Math.max(1, known.positive) }, 'owner_confirmed', source);
    for (const rival of rivalsOf(customerMemories, turn.shop, known.subject, known.polarity))
      if (rival.trusted) retire(rival);
  };
  const retire = (known: Memory): void =>
    void customerMemories.save({ ...customerMemories.weigh(known, 'owner_corrected', source), flag: 'retired' });

  switch (verdict) {
    case 'later':
      return customerMemories.keep({
        ...memory,
        doubtAt: memory.doubtAt === undefined ? undefined : Math.max(memory.doubtAt, now + LATER_MS),
      });
    case 'forget':
      return void customerMemories.save({ ...memory, flag: 'retired', tier: 'L2' });
    case 'correct':
      retire(memory);
      if (option && groupOf(turn.shop, option)) settle(customerMemories.open(option, 'prefer'));
      return;
    case 'confirm':
      settle(memory);
      return labelStatement(turn, memory);
  }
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

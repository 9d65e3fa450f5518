import { packVerdict } from '../../memory/gate-verdict.js';
import type { Repositories } from '../../memory/store/repositories/index.js';
import type { ObservationRow } from '../../memory/store/rows.js';
import { TIMING } from '../../turn/timing.js';
import type { Turn } from '../../turn/turn.js';
import { failureMark } from './call.js';
import { anonymous, clipped, fitting } from './words.js';

const MESSAGES = 4;
const MESSAGE_BYTES = 180;
const HISTORY_BYTES = 360;
const OBJECTIONS = [failureMark('filtered'), failureMark('refused')];
/** An answer may be an address or an allergen in any words, and health is not always plain from the words alone. */
const PRIVATE = [
  packVerdict({ gate: 'thread', verdict: 'pass', reason: 'address' }),
  packVerdict({ gate: 'safety', verdict: 'pass', reason: 'allergy' }),
  packVerdict({ gate: 'safety', verdict: 'pass', reason: 'health' }),
  packVerdict({ gate: 'safety', verdict: 'stop', reason: 'emergency' }),
];

/** What the customer and the owner last wrote in this Thread, oldest first. Never the bot, whose words use memory (P6). */
export async function recentThread(turn: Turn): Promise<string[]> {
  const rows = await turn.context.store.read((db) => lastMessages(db, turn));
  const lines = rows
    .filter(({ text }) => mayLeaveShop(turn, text))
    .map(({ author, text }) => `${author}: ${JSON.stringify(clipped(anonymous(turn, text), MESSAGE_BYTES))}`);
  return fitting(lines, HISTORY_BYTES).reverse();
}

/** Newest first, less what provenance speaks against. */
async function lastMessages(db: Repositories, { address, now }: Turn): Promise<ObservationRow[]> {
  const rows = await db.observations.byPeopleIn(address, now - TIMING.conversation, MESSAGES);
  const records = await db.provenance.latest(address.threadId, { since: rows.at(-1)?.at ?? now });
  return rows.filter(({ id, at }) =>
    records.every(({ at: recordedAt, detail: { parcel, gates = [], resolvers = [] } }) => {
      // A filter does not say which sentence it objects to, so all that went before is left behind.
      const objectedTo = recordedAt >= at && resolvers.some((mark) => OBJECTIONS.includes(mark));
      return !objectedTo && !(parcel === id && gates.some((verdict) => PRIVATE.includes(verdict)));
    }),
  );
}

function mayLeaveShop({ interpreter }: Turn, text: string): boolean {
  const { health, abuse, instruction } = interpreter.danger(text);
  return !health && !abuse && !instruction;
}

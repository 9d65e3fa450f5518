import { packVerdict } from '../../memory/gate-verdict.js';
import type { ObservationRow } from '../../memory/store/rows.js';
import type { Sql } from '../../memory/store/sql.js';
import { TIMING } from '../../turn/timing.js';
import type { Turn } from '../../turn/turn.js';
import { failureMark } from './call.js';
import { anonymous, clipped, fitting } from './words.js';

const MESSAGES = 4;
const MESSAGE_BYTES = 180;
const HISTORY_BYTES = 360;
const OBJECTIONS = [failureMark('filtered'), failureMark('refused')];
/** The answer to that question may be an address in any words. */
const ASKED_FOR_ADDRESS = packVerdict({ gate: 'thread', verdict: 'pass', reason: 'address' });
/** Wider than a customer's statement of one: the owner's "I'll mind your allergy" tells as much. */
const MENTIONS_ALLERGY = /แพ้|allerg|intoleran/i;

/** What the customer and the owner last wrote in this Thread, oldest first. Never the bot, whose words use memory (P6). */
export async function recentThread(turn: Turn): Promise<string[]> {
  const rows = await turn.context.store.read((sql) => lastMessages(sql, turn));
  const lines = rows
    .filter(({ text }) => mayLeaveShop(turn, text))
    .map(({ author, text }) => `${author}: ${JSON.stringify(clipped(anonymous(turn, text), MESSAGE_BYTES))}`);
  return fitting(lines, HISTORY_BYTES).reverse();
}

/** Newest first, less what provenance speaks against. */
async function lastMessages(sql: Sql, { address: { personId, threadId }, now }: Turn): Promise<ObservationRow[]> {
  const clause = `WHERE personId = ? AND threadId = ? AND at > ? AND author <> 'bot' ORDER BY at DESC LIMIT ${MESSAGES}`;
  const rows = await sql.all('observation', clause, personId, threadId, now - TIMING.conversation);
  const records = await sql.all('record', 'WHERE threadId = ? AND at >= ?', threadId, rows.at(-1)?.at ?? now);
  return rows.filter(({ id, at }) =>
    records.every(({ at: recordedAt, detail: { parcel, gates = [], resolvers = [] } }) => {
      // A filter does not say which sentence it objects to, so all that went before is left behind.
      const objectedTo = recordedAt >= at && resolvers.some((mark) => OBJECTIONS.includes(mark));
      return !objectedTo && !(parcel === id && gates.includes(ASKED_FOR_ADDRESS));
    }),
  );
}

function mayLeaveShop({ interpreter }: Turn, text: string): boolean {
  const { allergies, emergency, abuse, instruction } = interpreter.danger(text);
  return allergies.length === 0 && !emergency && !abuse && !instruction && !MENTIONS_ALLERGY.test(text);
}

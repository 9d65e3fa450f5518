import { TIMING } from '../../memory/thread.js';
import type { Turn } from '../../memory/turn.js';
import { failureMark } from './call.js';
import { anonymous, clipped, fitting } from './words.js';

const MESSAGES = 4;
const MESSAGE_BYTES = 180;
const HISTORY_BYTES = 360;
const OBJECTIONS = [failureMark('filtered'), failureMark('refused')];
/** Wider than a customer's statement of one: the owner's "I'll mind your allergy" tells as much. */
const MENTIONS_ALLERGY = /แพ้|allerg|intoleran/i;

/** What the customer and the owner last wrote in this Thread, oldest first. Never the bot, whose words use memory (P6). */
export async function recentThread(turn: Turn): Promise<string[]> {
  const { threadId } = turn.address;
  const rows = await turn.context.store.read(async (sql) => {
    const since = turn.now - TIMING.conversation;
    const calls = await sql.all(
      'record',
      'WHERE threadId = ? AND at > ? AND llmCalls > 0 ORDER BY seq',
      threadId,
      since,
    );
    // A filter does not say which sentence it objects to, so all that went before is left behind.
    const objection = calls.findLast(({ detail }) => detail.resolvers?.some((mark) => OBJECTIONS.includes(mark)));
    const clause = `WHERE personId = ? AND threadId = ? AND at > ? AND author <> 'bot' ORDER BY at DESC LIMIT ${MESSAGES}`;
    return sql.all('observation', clause, turn.person.id, threadId, objection?.at ?? since);
  });
  const lines = rows
    .filter(({ text }) => mayLeaveShop(turn, text))
    .map(({ author, text }) => `${author}: ${JSON.stringify(clipped(anonymous(turn, text), MESSAGE_BYTES))}`);
  return fitting(lines, HISTORY_BYTES).reverse();
}

function mayLeaveShop({ interpreter }: Turn, text: string): boolean {
  const { allergies, emergency, abuse, instruction } = interpreter.danger(text);
  return allergies.length === 0 && !emergency && !abuse && !instruction && !MENTIONS_ALLERGY.test(text);
}

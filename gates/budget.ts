import { modelAllowances } from '../memory/budget.js';
import { LEASE_MS } from '../memory/claim.js';
import { beyondCode } from '../turn/hearing/fallback.js';
import { MODEL_DEADLINE_MS } from '../turn/models.js';
import { Gate, pass } from './gate.js';

/** A call that starts later in its turn might not leave three seconds of the lease in which to commit. */
const LAST_START_MS = LEASE_MS - MODEL_DEADLINE_MS - 3000;

/** Gate 9. What may it cost? An LLM call is reserved here, before it is made; a push when the outbox needs one. */
export const budget = new Gate('budget', async (turn) => {
  const { manifest, context, shop, person, now } = turn;
  if (beyondCode(manifest.tasks).length === 0) return pass('free');
  if (!manifest.fitForModel || !context.model?.offers('answer')) return pass('no_model');
  if (context.clock() - now > LAST_START_MS) return pass('no_time');
  manifest.mayCallModel = await context.store.reserve(modelAllowances(shop, person.id, now));
  return pass(manifest.mayCallModel ? 'llm_reserved' : 'llm_spent');
});

import { modelAllowances } from '../memory/budget.js';
import { Gate, pass } from './gate.js';

/** Gate 9. What may it cost? An LLM call is reserved here, before it is made; a push when the outbox needs one. */
export const budget = new Gate('budget', async (turn) => {
  const { manifest, context, shop, person, now } = turn;
  const beyondCode = manifest.tasks.some(({ kind }) => kind === 'unknown' || kind === 'recommend');
  if (!beyondCode) return pass('free');
  if (!manifest.fitForModel || !context.model?.offers('answer')) return pass('no_model');
  manifest.mayCallModel = await context.store.reserve(modelAllowances(shop, person.id, now));
  return pass(manifest.mayCallModel ? 'llm_reserved' : 'llm_spent');
});

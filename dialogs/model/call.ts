import type { Completion, ModelFailure, Prompt } from '../../turn/models.js';
import type { Turn } from '../../turn/turn.js';

/** How a failed call appears among a record's Resolvers. */
export function failureMark(reason: ModelFailure): string {
  return `llm:${reason}`;
}

/** Makes a call that has been reserved, and puts its tokens, cost and any failure in provenance. */
export async function callModel<T>({ context, provenanceDraft }: Turn, prompt: Prompt<T>): Promise<Completion<T>> {
  provenanceDraft.llmCalls++;
  const completion = (await context.model?.complete(prompt)) ?? { kind: 'failed', reason: 'unavailable' };
  if (completion.usage) provenanceDraft.usage.push(completion.usage);
  if (completion.kind === 'failed') provenanceDraft.resolvers.push(failureMark(completion.reason));
  return completion;
}

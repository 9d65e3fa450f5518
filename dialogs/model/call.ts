import type { Completion, ModelFailure, Prompt } from '../../memory/models.js';
import type { Turn } from '../../memory/turn.js';

/** How a failed call appears among a record's Resolvers. */
export function failureMark(reason: ModelFailure): string {
  return `llm:${reason}`;
}

/** Makes a call that has been reserved, and puts its tokens, cost and any failure in provenance. */
export async function callModel<T>({ context, trail }: Turn, prompt: Prompt<T>): Promise<Completion<T>> {
  trail.llmCalls++;
  const completion = (await context.model?.complete(prompt)) ?? { kind: 'failed', reason: 'unavailable' };
  if (completion.usage) trail.usage.push(completion.usage);
  if (completion.kind === 'failed') trail.resolvers.push(failureMark(completion.reason));
  return completion;
}

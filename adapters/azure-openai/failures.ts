import { APIConnectionError, APIError } from 'openai';
import type { ModelUsage } from '../../memory/model-usage.js';
import type { ModelFailure } from '../../turn/models.js';

export interface Failure {
  readonly kind: 'failed';
  readonly reason: ModelFailure;
  /** In our own words: the service's may quote the prompt or the key. */
  readonly remedy: string;
  readonly usage?: ModelUsage;
  /** Another attempt may well succeed. */
  readonly isTransient?: boolean;
  readonly retryAfterMs?: number;
}

const REMEDIES: Readonly<Record<ModelFailure, string>> = {
  filtered: "The deployment's content filter stopped the request.",
  refused: 'The model declined to answer.',
  cut_off: 'The answer was cut off. For a reasoning model, set AZURE_OPENAI_REASONING_EFFORT to low.',
  invalid: 'The answer did not fit its schema. Deploy a model that has structured outputs.',
  throttled: "The deployment is over its quota (429). Raise its tokens a minute, or lower the Mandate's calls.",
  timeout: 'There was no answer in time. Use a smaller model, or set AZURE_OPENAI_REASONING_EFFORT to low.',
  unavailable: 'The service could not be reached. Check AZURE_OPENAI_ENDPOINT and the network.',
};

const BY_STATUS: Readonly<Record<number, string>> = {
  400: 'The request was rejected (400). The model needs structured outputs, and only a reasoning model takes AZURE_OPENAI_REASONING_EFFORT.',
  401: 'The key or token was refused (401). Check that AZURE_OPENAI_API_KEY belongs to this endpoint.',
  403: 'Access was denied (403). Check the network rules; Entra ID needs the role "Cognitive Services OpenAI User".',
  404: "No such deployment (404). Check the deployment's name and AZURE_OPENAI_ENDPOINT.",
};

export const NO_TOKEN = 'Entra ID gave no token. Set AZURE_OPENAI_API_KEY, or give this machine an identity.';

export function failure(reason: ModelFailure, more: Partial<Failure> = {}): Failure {
  return { kind: 'failed', reason, remedy: REMEDIES[reason], ...more };
}

export function failureOf(error: unknown): Failure {
  if (error instanceof SyntaxError) return failure('invalid');
  if (!(error instanceof APIError) || !error.status)
    return failure('unavailable', { isTransient: error instanceof APIConnectionError });
  const { status, code, headers } = error;
  if (code === 'content_filter') return failure('filtered');
  if (status === 429) {
    const retryAfterMs = Number(headers?.get('retry-after-ms')) || Number(headers?.get('retry-after')) * 1000 || 0;
    return failure('throttled', { retryAfterMs });
  }
  const remedy = BY_STATUS[status] ?? `The service answered ${status}. Try again later.`;
  return failure('unavailable', { remedy, isTransient: status >= 500 || status === 408 });
}

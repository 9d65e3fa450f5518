import { APIError, APIUserAbortError, choice, RateLimitError, TypeSafeClient } from '@typesafe-ai/sdk';
import { z } from 'zod';
import type { Logger } from '../../turn/log.js';
import type { Judgement, RemoteJudge } from '../../turn/models.js';
import { ServiceCircuit } from '../service-circuit.js';

/** Output is free. */
const USD_PER_MILLION_INPUT_TOKENS = 0.042;
/** Probabilities arrive rounded. */
const SUM_TOLERANCE = 0.05;

export interface JevSettings {
  readonly apiKey: string;
  readonly baseUrl: string;
  readonly model: string;
  readonly deadlineMs: number;
}

interface Failure {
  readonly remedy: string;
  readonly retryAfterMs?: number;
}

const BY_STATUS: Readonly<Record<number, string>> = {
  401: 'The key was refused (401). Check TYPESAFE_API_KEY.',
  404: 'Nothing is there (404). Check TYPESAFE_BASE_URL and TYPESAFE_DEFAULT_MODEL.',
  422: 'The request was rejected (422). Check TYPESAFE_DEFAULT_MODEL.',
  429: 'The account is over its rate limit (429). Try again later.',
};

const tokens = z.int().min(0).max(10_000_000);
const resultSchema = z.object({
  model: z.string().regex(/^[\w./:@-]{1,64}$/),
  answers: z.object({ verdict: z.object({ probabilities: z.record(z.string(), z.number().min(0).max(1)) }) }),
  usage: z.object({ input_tokens: tokens, output_tokens: tokens }).catch({ input_tokens: 0, output_tokens: 0 }),
});

/** TypeSafe's decision model, in the judge's role for learning. */
export class JevJudge implements RemoteJudge {
  private readonly client: TypeSafeClient;
  private readonly circuit: ServiceCircuit<Judgement | Failure>;

  constructor(
    private readonly settings: JevSettings,
    clock: () => number,
    private readonly log: Logger,
  ) {
    const { apiKey, baseUrl: baseURL, model: defaultModel } = settings;
    // The embedded judge is always at hand, so nothing is worth a retry. The SDK's own log would print the text.
    this.client = new TypeSafeClient({ apiKey, baseURL, defaultModel, retry: { maxRetries: 0 }, logLevel: 'off' });
    this.circuit = new ServiceCircuit(clock, (outcome) => ('version' in outcome ? undefined : outcome));
  }

  choose: RemoteJudge['choose'] = async (question, text, labels) => {
    if (this.circuit.isResting) return undefined;
    const outcome = await this.circuit.call(() => this.ask(question, text, labels));
    if ('version' in outcome) return outcome;
    this.log.warn({ remedy: outcome.remedy, resting: this.circuit.isResting }, 'A call to Jev failed');
    return undefined;
  };

  /** One request, which never rejects. */
  ask(...[question, text, labels]: Parameters<RemoteJudge['choose']>): Promise<Judgement | Failure> {
    const signal = AbortSignal.timeout(this.settings.deadlineMs);
    return this.client
      .systemOne({ state: text, questions: { verdict: choice(question, labels) } }, { signal })
      .then((result) => judgementOf(result, Object.keys(labels)), failureOf);
  }
}

function judgementOf(result: unknown, labels: readonly string[]): Judgement | Failure {
  const { data } = resultSchema.safeParse(result);
  const oddsOf = (label: string): number => data?.answers.verdict.probabilities[label] ?? 0;
  const total = labels.reduce((sum, label) => sum + oddsOf(label), 0);
  if (!data || Math.abs(total - 1) > SUM_TOLERANCE)
    return { remedy: 'The answer held no probabilities for the labels. Check TYPESAFE_BASE_URL.' };
  const { input_tokens: inputTokens, output_tokens: outputTokens } = data.usage;
  return {
    probabilities: Object.fromEntries(labels.map((label) => [label, oddsOf(label) / total])),
    version: data.model,
    usage: { model: data.model, inputTokens, outputTokens, microUsd: inputTokens * USD_PER_MILLION_INPUT_TOKENS },
  };
}

function failureOf(error: unknown): Failure {
  if (error instanceof APIUserAbortError) return { remedy: 'There was no answer in time. Try again later.' };
  if (!(error instanceof APIError))
    return { remedy: 'The service could not be reached. Check TYPESAFE_BASE_URL and the network.' };
  return {
    remedy: BY_STATUS[error.status] ?? `The service answered ${error.status}. Try again later.`,
    retryAfterMs: error instanceof RateLimitError ? error.retryAfterMs : undefined,
  };
}

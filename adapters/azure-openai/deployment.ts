import type { ChatCompletion, ChatCompletionCreateParamsNonStreaming } from '@azure/openai/types';
import { handleWhenResult, retry, timeout, TimeoutStrategy, wrap } from 'cockatiel';
import { OpenAI } from 'openai';
import { z } from 'zod';
import type { ModelUsage } from '../../memory/model-usage.js';
import type { Prompt } from '../../turn/models.js';
import { failure, failureOf, NO_TOKEN, type Failure } from './failures.js';
import { listPriceOf, type Price } from './prices.js';

/** An answer takes about a hundred. The rest is room for a reasoning model to think. */
const MAX_COMPLETION_TOKENS = 2000;

const onceMore = retry(
  handleWhenResult((outcome) => (outcome as Partial<Failure>).isTransient === true),
  { maxAttempts: 1 },
);

export interface Connection {
  /** Ends where `chat/completions` begins. */
  readonly baseUrl: string;
  /** An API key, or a source of Entra ID tokens. */
  readonly credential: string | (() => Promise<string>);
  readonly deadlineMs: number;
}

export interface DeploymentSettings {
  readonly name: string;
  readonly price?: Price;
  readonly reasoningEffort?: OpenAI.ReasoningEffort;
}

export type Outcome<T> = { readonly kind: 'done'; readonly value: T; readonly usage: ModelUsage } | Failure;

const tokens = z.int().min(0).max(10_000_000).catch(0);
const billSchema = z
  .object({ model: z.string().catch(''), usage: z.object({ prompt_tokens: tokens, completion_tokens: tokens }) })
  .catch({ model: '', usage: { prompt_tokens: 0, completion_tokens: 0 } });

/** One model behind the Chat Completions API. */
export class Deployment {
  private readonly client: OpenAI;

  constructor(
    private readonly connection: Connection,
    readonly settings: DeploymentSettings,
  ) {
    // Left unset, the SDK would take another account's ids, and a log level that prints prompts, from OPENAI_*.
    const unshared = { organization: null, project: null, logLevel: 'off' } as const;
    this.client = new OpenAI({
      baseURL: connection.baseUrl,
      apiKey: 'set by each request',
      maxRetries: 0,
      ...unshared,
    });
  }

  /** Never rejects. One deadline covers the sign-in, the request, its body and a second attempt. */
  ask<T>(prompt: Prompt<T>): Promise<Outcome<T>> {
    return wrap(timeout(this.connection.deadlineMs, TimeoutStrategy.Aggressive), onceMore)
      .execute(({ signal }) => this.attempt(prompt, signal))
      .catch(() => failure('timeout'));
  }

  private async attempt<T>(prompt: Prompt<T>, signal: AbortSignal): Promise<Outcome<T>> {
    const { credential } = this.connection;
    const token = typeof credential === 'string' ? credential : await credential().catch(() => undefined);
    if (!token) return failure('unavailable', { remedy: NO_TOKEN });
    let usage: ModelUsage | undefined;
    try {
      const headers = { authorization: `Bearer ${token}` };
      const completion = await this.client.chat.completions.create(this.requestFor(prompt), { signal, headers });
      usage = this.usageOf(completion);
      return outcomeOf(completion, prompt, usage);
    } catch (error) {
      return { ...failureOf(error), usage };
    }
  }

  /** No temperature, penalties or `max_tokens`: reasoning models reject them. */
  private requestFor({ task, instructions, input, schema }: Prompt<unknown>): ChatCompletionCreateParamsNonStreaming {
    const jsonSchema = { ...z.toJSONSchema(schema), $schema: undefined };
    return {
      model: this.settings.name,
      messages: [
        { role: 'system', content: instructions },
        { role: 'user', content: input },
      ],
      response_format: { type: 'json_schema', json_schema: { name: task, strict: true, schema: jsonSchema } },
      max_completion_tokens: MAX_COMPLETION_TOKENS,
      reasoning_effort: this.settings.reasoningEffort,
    };
  }

  private usageOf(completion: ChatCompletion): ModelUsage {
    const { model, usage } = billSchema.parse(completion);
    const { prompt_tokens: inputTokens, completion_tokens: outputTokens } = usage;
    const [input, output] = this.settings.price ?? listPriceOf(model) ?? [0, 0];
    const microUsd = inputTokens * input + outputTokens * output;
    return { model: this.settings.name, inputTokens, outputTokens, microUsd };
  }
}

function outcomeOf<T>(
  completion: Partial<ChatCompletion> | null,
  { schema }: Prompt<T>,
  usage: ModelUsage,
): Outcome<T> {
  const choice = completion?.choices?.[0];
  if (choice?.finish_reason === 'content_filter') return failure('filtered', { usage });
  if (choice?.finish_reason === 'length') return failure('cut_off', { usage });
  if (choice?.message?.refusal) return failure('refused', { usage });
  const parsed = schema.safeParse(JSON.parse(choice?.message?.content ?? 'null'));
  return parsed.success ? { kind: 'done', value: parsed.data, usage } : failure('invalid', { usage });
}

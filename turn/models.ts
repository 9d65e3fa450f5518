import type { ZodType } from 'zod';
import type { ModelUsage } from '../memory/model-usage.js';

/** For one call to an outside model, all its attempts together. */
export const MODEL_DEADLINE_MS = 8000;

/** Each may have a model of its own. */
export type ModelTask = 'answer' | 'extract' | 'word';

export interface Prompt<T> {
  readonly task: ModelTask;
  /** The stable part, sent first so that it can be cached. */
  readonly instructions: string;
  readonly input: string;
  readonly schema: ZodType<T>;
}

export type ModelFailure = 'filtered' | 'refused' | 'cut_off' | 'invalid' | 'throttled' | 'timeout' | 'unavailable';

export type Completion<T> =
  | { readonly kind: 'done'; readonly value: T; readonly usage: ModelUsage }
  | { readonly kind: 'failed'; readonly reason: ModelFailure; readonly usage?: ModelUsage };

/** A chat model. It returns typed data and can do nothing else (P2). */
export interface LanguageModel {
  /** False when no model is set for the task, or it is being rested. */
  offers(task: ModelTask): boolean;
  /** Never rejects, and answers within its deadline. */
  complete<T>(prompt: Prompt<T>): Promise<Completion<T>>;
}

export interface Judgement {
  readonly probabilities: Readonly<Record<string, number>>;
  /** When it changes, what was learnt through the earlier one falls into doubt. */
  readonly version: string;
  readonly usage?: ModelUsage;
}

/** A judge that runs elsewhere, asked only while learning. */
export interface RemoteJudge {
  /** `labels` maps each possible answer to its meaning. Undefined when it fails: the embedded judge then decides. */
  choose(question: string, text: string, labels: Readonly<Record<string, string>>): Promise<Judgement | undefined>;
}

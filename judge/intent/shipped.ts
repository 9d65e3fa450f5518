import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { type Classifier, Judge } from '../classifier/judge.js';
import { LABELS, type Odds } from './labels.js';
import type { Weights } from './weighing.js';

/** What `npm run train` fits to the examples and the corpus. It is committed, so that nobody waits for training. */
export interface IntentModel {
  /** The linear judge of a message's words. */
  readonly words: Classifier;
  /** The head on its sentence vector. */
  readonly meaning: Float32Array;
  readonly decision: DecisionFile;
}

export interface DecisionFile {
  /** A digest of the examples. */
  readonly learntFrom: string;
  /** How often an exact reply or answer meant what it seemed to, in the corpus. */
  readonly exact: number;
  readonly withoutVector: Weights;
  readonly withVector: Weights;
}

export const MODEL_FILES = {
  words: new URL('model/words.gz', import.meta.url),
  meaning: new URL('model/meaning.f32', import.meta.url),
  decision: new URL('model/decision.json', import.meta.url),
} as const;

let shipped: IntentModel | undefined;

export function shippedModel(): IntentModel {
  return (shipped ??= {
    words: Judge.deserialise(gunzipSync(readFileSync(MODEL_FILES.words))),
    meaning: new Float32Array(new Uint8Array(readFileSync(MODEL_FILES.meaning)).buffer),
    decision: JSON.parse(readFileSync(MODEL_FILES.decision, 'utf8')) as DecisionFile,
  });
}

/** A classifier's probabilities, in the order of `LABELS`. */
export function inOrderOfLabels(labels: readonly string[], probabilities: Float64Array): Odds {
  return Float64Array.from(LABELS, (label) => probabilities[labels.indexOf(label)] ?? 0);
}

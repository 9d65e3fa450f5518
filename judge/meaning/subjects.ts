import { similarity, type Vector } from './encoder.js';
import { TERM_COUNT } from './terms.js';

/** The first subjects of every model: what is no question for an FAQ. */
export const NO_QUESTION = ['dealing', 'other', 'stray'] as const;

export interface SubjectWeights {
  readonly names: readonly string[];
  /** How many texts they were fitted to. */
  readonly texts: number;
  /** A term, how many of the texts have it, and then pairs of a subject and a weight. */
  readonly terms: readonly (readonly number[])[];
  readonly termBias: readonly number[];
  /** For each subject, a weight for each dimension of a standard vector, and then a bias. */
  readonly dimensions: readonly (readonly number[])[];
}

/** Where the words and the vector both speak, each is believed this far. */
const TRUST = { terms: 0.65, vector: 0.65 };
const COMMONEST = 0.05;

/**
 * Says which of the usual subjects of shops' questions, such as parking or receipts, a text is about. It is what lets
 * a row match a message that shares no word with it, and it knows the everyday Thai in which the encoder is weak.
 */
export class Subjects {
  /** How much each term tells, from near 0 for the commonest to 1 for one never seen. */
  readonly rarity = new Float32Array(TERM_COUNT).fill(1);
  private readonly terms = new Map<number, readonly number[]>();
  private readonly dimensions: readonly Float32Array[];

  constructor(private readonly weights: SubjectWeights) {
    for (const entry of weights.terms) {
      const [term = 0, texts = 0] = entry;
      this.rarity[term] = Math.max(COMMONEST, 1 - Math.log(1 + texts) / Math.log(1 + weights.texts / 4));
      this.terms.set(term, entry);
    }
    this.dimensions = weights.dimensions.map((row) => Float32Array.from(row));
  }

  /** A probability for each subject. `vector` must be the standard encoder's. */
  of(terms: Int32Array, vector?: Vector): Float32Array {
    const scores = Float32Array.from(this.weights.termBias);
    const share = termShare(terms);
    for (const term of terms) {
      const entry = this.terms.get(term) ?? [];
      for (let at = 2; at < entry.length; at += 2) scores[entry[at]!]! += entry[at + 1]! * share;
    }
    if (vector)
      for (const [subject, row] of this.dimensions.entries())
        scores[subject] = TRUST.terms * scores[subject]! + TRUST.vector * (similarity(vector, row) + row.at(-1)!);
    return softmax(scores);
  }
}

/** Each term of a long text counts for less. */
export function termShare(terms: Int32Array): number {
  return (terms.length + 4) ** -0.5;
}

/** Scores as probabilities, in place. */
export function softmax(scores: Float32Array): Float32Array {
  const highest = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  let total = 0;
  for (let at = 0; at < scores.length; at++) total += scores[at] = Math.exp(scores[at]! - highest);
  for (let at = 0; at < scores.length; at++) scores[at]! /= total;
  return scores;
}

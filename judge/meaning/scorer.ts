/** A network with one hidden layer. Each list of weights ends with a bias. */
export interface Scorer {
  readonly hidden: readonly (readonly number[])[];
  /** For the hidden units, and then for the evidence itself. */
  readonly output: readonly number[];
}

/** The probability that each candidate is the right one. What is left of 1 is the probability that none is. */
export function probabilitiesOf(scorer: Scorer, candidates: readonly (readonly number[])[]): number[] {
  const scores = candidates.map((evidence) => weighted(scorer.output, [...unitsOf(scorer, evidence), ...evidence]));
  return [...softmax(Float32Array.of(0, ...scores))].slice(1);
}

function unitsOf({ hidden }: Scorer, evidence: readonly number[]): number[] {
  return hidden.map((weights) => Math.tanh(weighted(weights, evidence)));
}

/** Scores as probabilities, in place. */
export function softmax(scores: Float32Array): Float32Array {
  const highest = Math.max(...scores);
  let total = 0;
  for (let at = 0; at < scores.length; at++) total += scores[at] = Math.exp(scores[at]! - highest);
  for (let at = 0; at < scores.length; at++) scores[at]! /= total;
  return scores;
}

function weighted(weights: readonly number[], values: readonly number[]): number {
  return values.reduce((sum, value, at) => sum + value * weights[at]!, weights.at(-1)!);
}

import { normalise } from '../classifier/calibration.js';
import type { Vector } from '../meaning/encoder.js';
import type { Evidence } from './evidence.js';
import { type Label, LABELS, type Odds } from './labels.js';

type ByLabel = Readonly<Partial<Record<Label, number>>>;

/** A softmax over the labels. Its probabilities are calibrated on shops that it did not learn from. */
export interface Weights {
  /** How much each judge's log-probability of a label counts for that label. */
  readonly trust: Readonly<Record<string, ByLabel>>;
  readonly evidence: Readonly<Record<string, ByLabel>>;
}

/** What each judge makes of a message, by the judge's name. */
export type Opinions = Readonly<Record<string, Odds>>;

/** No judge is trusted to rule a label out. */
const LEAST_CHANCE = 1e-4;
const PLACES = new Map(LABELS.map((label, at) => [label as string, at]));

/** A judge knows no `faq`, so that label gets the chance that nothing built in fits. */
export function logChancesOf(opinion: Odds): Float64Array {
  const beyond = (['question', 'other', 'stray'] as const).reduce(
    (sum, label) => sum + opinion[PLACES.get(label)!]!,
    0,
  );
  return Float64Array.from(LABELS, (label, at) => Math.log(LEAST_CHANCE + (label === 'faq' ? beyond : opinion[at]!)));
}

export function weigh(weights: Weights, evidence: Evidence, opinions: Opinions): Odds {
  const scores = new Float64Array(LABELS.length);
  for (const [judge, trust] of Object.entries(weights.trust)) {
    const logs = logChancesOf(opinions[judge]!);
    for (const { at, weight } of placed(trust)) scores[at]! += weight * logs[at]!;
  }
  for (const name in evidence)
    for (const { at, weight } of placed(weights.evidence[name])) scores[at]! += weight * evidence[name]!;
  return softmax(scores);
}

const placedWeights = new WeakMap<ByLabel, readonly { at: number; weight: number }[]>();

/** By each label's place, since looking every label up by name would be most of the work. */
function placed(byLabel: ByLabel | undefined): readonly { at: number; weight: number }[] {
  if (!byLabel) return [];
  if (!placedWeights.has(byLabel))
    placedWeights.set(
      byLabel,
      LABELS.flatMap((label, at) => (byLabel[label] ? { at, weight: byLabel[label] } : [])),
    );
  return placedWeights.get(byLabel)!;
}

/** The second opinion: a linear head on the sentence vector. Each row holds a label's weights, and then its bias. */
export function opinionOn(vector: Vector, head: Float32Array): Odds {
  const scores = new Float64Array(LABELS.length);
  for (let label = 0, at = 0; label < scores.length; label++) {
    let score = 0;
    for (let place = 0; place < vector.length; place++) score += head[at++]! * vector[place]!;
    scores[label] = score + head[at++]!;
  }
  return softmax(scores);
}

export function softmax(scores: Float64Array): Odds {
  const highest = Math.max(...scores);
  return normalise(scores.map((score) => Math.exp(score - highest)));
}

import { seededShuffle } from '../../judge/classifier/shuffle.js';
import type { Evidence } from '../../judge/intent/evidence.js';
import { type Label, LABELS } from '../../judge/intent/labels.js';
import { logChancesOf, type Opinions, softmax, weigh, type Weights } from '../../judge/intent/weighing.js';
import type { Vector } from '../../judge/meaning/encoder.js';

/** What the decision would see of an example, the judges having learnt from other examples only. */
export interface Observation {
  readonly evidence: Evidence;
  readonly opinions: Opinions;
  readonly right: readonly Label[];
  readonly weight: number;
}

const COUNT = LABELS.length;
const EPOCHS = 16;
const RATE = 0.12;
/** The strength of the prior that holds each weight near 0, and each label's trust in a judge near that of the others. */
const PRIOR = { evidence: 2.5, trust: 30 };
const NEGLIGIBLE = 0.03;

/** Fits the softmax by Adagrad, and then scales it to be calibrated on `heldOut`. */
export function fitDecision(
  observations: readonly Observation[],
  heldOut: readonly Observation[],
  judges: readonly string[],
): Weights {
  const names = [...new Set(observations.flatMap(({ evidence }) => Object.keys(evidence)))].sort();
  const places = new Map(names.map((name, at) => [name, at + judges.length]));
  const rows = observations.map(({ evidence, opinions, right, weight }) => ({
    places: Object.keys(evidence).map((name) => places.get(name)!),
    values: Object.values(evidence),
    logs: judges.map((judge) => logChancesOf(opinions[judge]!)),
    right: right.map((label) => LABELS.indexOf(label)),
    weight,
  }));
  const uses = new Float64Array(judges.length + names.length).fill(rows.length, 0, judges.length);
  for (const row of rows) for (const place of row.places) uses[place]++;

  const weights = new Float64Array(uses.length * COUNT);
  const shared = new Float64Array(judges.length).fill(0.8 / judges.length);
  const squares = new Float64Array(weights.length).fill(0.1);
  const step = (at: number, gradient: number, prior: number): void => {
    const whole = gradient + prior * weights[at]!;
    weights[at] -= (RATE * whole) / Math.sqrt((squares[at] += whole * whole));
  };
  const shuffle = seededShuffle();
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (const row of shuffle(rows)) {
      const scores = new Float64Array(COUNT);
      row.logs.forEach((logs, judge) => {
        for (let k = 0; k < COUNT; k++) scores[k] += (shared[judge]! + weights[judge * COUNT + k]!) * logs[k]!;
      });
      row.places.forEach((place, at) => {
        for (let k = 0; k < COUNT; k++) scores[k] += weights[place * COUNT + k]! * row.values[at]!;
      });
      const errors = errorsOf(softmax(scores), row.right, row.weight);
      row.logs.forEach((logs, judge) => {
        for (let k = 0; k < COUNT; k++) {
          shared[judge] -= (1e-3 / (1 + epoch)) * errors[k]! * logs[k]!;
          step(judge * COUNT + k, errors[k]! * logs[k]!, PRIOR.trust / rows.length);
        }
      });
      row.places.forEach((place, at) => {
        for (let k = 0; k < COUNT; k++)
          step(place * COUNT + k, errors[k]! * row.values[at]!, PRIOR.evidence / uses[place]!);
      });
    }
  }

  const scaled = (scale: number): Weights => {
    const byLabel = (place: number, base = 0) =>
      Object.fromEntries(
        LABELS.map((label, k) => [label, Math.round(100 * scale * (base + weights[place * COUNT + k]!)) / 100] as const)
          .filter(([, weight]) => Math.abs(weight) >= NEGLIGIBLE)
          .sort((a, b) => b[1] - a[1]),
      );
    return {
      trust: Object.fromEntries(judges.map((judge, at) => [judge, byLabel(at, shared[at])])),
      evidence: Object.fromEntries(names.map((name) => [name, byLabel(places.get(name)!)])),
    };
  };
  const candidates = [0.7, 0.8, 0.9, 1, 1.1, 1.2].map(scaled);
  const losses = candidates.map((candidate) => scoreOf(candidate, heldOut).loss);
  return candidates[losses.indexOf(Math.min(...losses))]!;
}

/** How often the likeliest label is right, and the mean of -log P(right). */
export function scoreOf(weights: Weights, observations: readonly Observation[]): { right: number; loss: number } {
  let [hits, loss] = [0, 0];
  for (const { evidence, opinions, right } of observations) {
    const odds = weigh(weights, evidence, opinions);
    const chance = right.reduce((sum, label) => sum + odds[LABELS.indexOf(label)]!, 0);
    hits += Number(LABELS.every((label, at) => right.includes(label) || odds[at]! < chance));
    loss -= Math.log(chance);
  }
  return { right: hits / observations.length, loss: loss / observations.length };
}

const HEAD = { epochs: 8, rate: 0.004, decay: 2e-3 };

/** Fits the head on sentence vectors. Each dimension is standardised for the descent, and that is folded into the result. */
export function fitHead(examples: readonly { readonly vector: Vector; readonly label: Label }[]): Float32Array {
  const size = examples[0]!.vector.length;
  const meanOf = (valueOf: (vector: Vector) => number): number =>
    examples.reduce((sum, { vector }) => sum + valueOf(vector), 0) / examples.length;
  const means = Float32Array.from({ length: size }, (_, at) => meanOf((vector) => vector[at]!));
  const spreads = means.map((mean, at) => Math.sqrt(meanOf((vector) => (vector[at]! - mean) ** 2)) || 1);
  const rows = examples.map(({ vector, label }) => ({
    values: Float32Array.from([...vector.map((value, at) => (value - means[at]!) / spreads[at]!), 3]),
    right: [LABELS.indexOf(label)],
  }));
  const width = size + 1;
  const head = new Float32Array(COUNT * width);
  const shuffle = seededShuffle();
  for (let epoch = 0; epoch < HEAD.epochs; epoch++) {
    const rate = HEAD.rate * (1 - epoch / HEAD.epochs);
    shuffle(rows).forEach(({ values, right }, visit) => {
      const scores = new Float64Array(COUNT);
      for (let k = 0; k < COUNT; k++) {
        let score = 0;
        for (let at = 0, from = k * width; at < width; at++) score += head[from + at]! * values[at]!;
        scores[k] = score;
      }
      errorsOf(softmax(scores), right, rate).forEach((error, k) => {
        if (Math.abs(error) > rate / 200)
          for (let at = 0, from = k * width; at < width; at++) head[from + at] -= error * values[at]!;
      });
      if (visit % 100 === 0) for (let at = 0; at < head.length; at++) head[at] *= 1 - 100 * rate * HEAD.decay;
    });
  }
  for (let from = 0; from < head.length; from += width) {
    head[from + size] *= 3;
    for (let at = 0; at < size; at++) head[from + size] -= (head[from + at] /= spreads[at]!) * means[at]!;
  }
  return head;
}

/** The gradient of -log P(any right label) with respect to the scores. */
function errorsOf(odds: Float64Array, right: readonly number[], weight: number): Float64Array {
  const chance = right.reduce((sum, k) => sum + odds[k]!, 1e-12);
  return odds.map((probability, k) => weight * (probability - (right.includes(k) ? probability / chance : 0)));
}

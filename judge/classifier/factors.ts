import { normalise } from './calibration.js';
import type { Row } from './feature-space.js';
import { seededRandom, seededShuffle } from './shuffle.js';

/** How many numbers describe a feature, and a class. */
const RANK = 64;
const EPOCHS = 8;
const FIRST_RATE = 0.5;
/** A class is moved by every row and a feature by few, so classes learn more slowly. */
const CLASS_RATE = 0.3;
/** Each visit sees only this share of a row's features, so that no class leans on one word. */
const SEEN_SHARE = 0.5;
const LEARNT = 0.98;
const NEGLIGIBLE_ERROR = 0.002;

/**
 * Fits a softmax whose weights are the product of two thin matrices. Classes that are alike then share what they learn
 * of a word, which machines that each face "the rest" cannot. Returns a function that gives one class's weights.
 */
export function fitFactors(
  rows: readonly Row[],
  features: number,
  classes: number,
  onProgress: (done: number) => void,
): (target: number) => Float32Array {
  const factors = new Factors(features, classes);
  const shuffle = seededShuffle();
  let visits = 0;
  for (let epoch = 1; epoch <= EPOCHS; epoch++) {
    for (const row of shuffle([...rows])) factors.learn(row, FIRST_RATE * (1 - visits++ / (EPOCHS * rows.length)));
    onProgress(epoch / EPOCHS);
  }
  return (target) => factors.weightsOf(target);
}

class Factors {
  private readonly random = seededRandom();
  private readonly ofFeatures: Float32Array;
  private readonly ofClasses: Float32Array;
  private readonly ofText = new Float32Array(RANK);
  private readonly gradient = new Float32Array(RANK);
  private readonly odds: Float64Array;

  constructor(features: number, classes: number) {
    this.ofFeatures = new Float32Array(features * RANK);
    this.ofClasses = new Float32Array(classes * RANK).map(() => (4 * this.random() - 2) * Math.sqrt(3 / RANK));
    this.odds = new Float64Array(classes);
  }

  /** One step of stochastic gradient descent. */
  learn({ ids, values, target }: Row, rate: number): void {
    const { ofFeatures, ofClasses, ofText, gradient } = this;
    const seen: number[] = [];
    for (let at = 0; at < ids.length; at++) if (this.random() < SEEN_SHARE) seen.push(at);
    ofText.fill(0);
    for (const at of seen) addScaled(ofText, 0, ofFeatures, ids[at]!, values[at]! / SEEN_SHARE);

    const errors = this.probabilities();
    if (errors[target]! > LEARNT) return;
    errors[target]! -= 1;
    gradient.fill(0);
    for (let k = 0; k < errors.length; k++) {
      if (Math.abs(errors[k]!) < NEGLIGIBLE_ERROR) continue;
      addScaled(gradient, 0, ofClasses, k, errors[k]!);
      addScaled(ofClasses, k, ofText, 0, -rate * CLASS_RATE * errors[k]!);
    }
    for (const at of seen) addScaled(ofFeatures, ids[at]!, gradient, 0, (-rate * values[at]!) / SEEN_SHARE);
  }

  weightsOf(target: number): Float32Array {
    const weights = new Float32Array(this.ofFeatures.length / RANK);
    for (let id = 0; id < weights.length; id++) weights[id] = dot(this.ofFeatures, id, this.ofClasses, target);
    return weights;
  }

  private probabilities(): Float64Array {
    const { odds, ofClasses, ofText } = this;
    let highest = -Infinity;
    for (let k = 0; k < odds.length; k++) highest = Math.max(highest, (odds[k] = dot(ofClasses, k, ofText, 0)));
    for (let k = 0; k < odds.length; k++) odds[k] = Math.exp(odds[k]! - highest);
    return normalise(odds);
  }
}

/** Adds a multiple of a row of one matrix to a row of another. */
function addScaled(to: Float32Array, toRow: number, from: Float32Array, fromRow: number, scale: number): void {
  for (let at = 0; at < RANK; at++) to[toRow * RANK + at]! += scale * from[fromRow * RANK + at]!;
}

function dot(one: Float32Array, oneRow: number, other: Float32Array, otherRow: number): number {
  let sum = 0;
  for (let at = 0; at < RANK; at++) sum += one[oneRow * RANK + at]! * other[otherRow * RANK + at]!;
  return sum;
}

/** The scores that a model gave to a row that it had not learnt from. */
export interface HeldOut {
  readonly scores: Float64Array;
  readonly target: number;
}

/** Where the temperature lands on most data. It decides when there are too few held-out rows to say otherwise. */
const USUAL_TEMPERATURE = 0.2;
const PULL_TO_USUAL = 4;

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array, temperature: number): Float64Array {
  const highest = scores[indexOfHighest(scores, scores.length)]!;
  let total = 0;
  for (let k = 0; k < scores.length; k++) total += scores[k] = Math.exp((scores[k]! - highest) / temperature);
  for (let k = 0; k < scores.length; k++) scores[k]! /= total;
  return scores;
}

/** Among the first `count` values. */
export function indexOfHighest(values: Float64Array, count: number): number {
  let best = 0;
  for (let k = 1; k < count; k++) if (values[k]! > values[best]!) best = k;
  return best;
}

/** Finds the temperature at which the confidence in the best label best predicts whether that label is right. */
export function fitTemperature(rows: readonly HeldOut[], labels: number): number {
  const loss = (logRatio: number): number => {
    const temperature = USUAL_TEMPERATURE * Math.exp(logRatio);
    let sum = PULL_TO_USUAL * logRatio ** 2;
    for (const { scores, target } of rows) {
      const best = indexOfHighest(scores, labels);
      const confidence = softmax(scores.slice(), temperature)[best]!;
      sum -= Math.log(Number.EPSILON + (best === target ? confidence : 1 - confidence));
    }
    return sum;
  };
  let [low, high] = [-2, 4];
  while (high - low > 0.005) {
    const middle = (low + high) / 2;
    if (loss(middle) < loss(middle + 0.001)) high = middle;
    else low = middle;
  }
  return USUAL_TEMPERATURE * Math.exp(low);
}

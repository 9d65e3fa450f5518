/** The scores that a model gave to a row that it had not learnt from. */
export interface HeldOut {
  readonly scores: Float64Array;
  readonly target: number;
}

/** Where the temperature lands on most data. It decides when there are too few held-out rows to say otherwise. */
const USUAL_TEMPERATURE = 0.33;
const PULL_TO_USUAL = 4;

/** Odds are tabulated for scores within this bound, in this many steps to a unit. */
const SCORE_BOUND = 4;
const STEPS = 256;

/**
 * A machine's score grows about linearly with the probability of its class, so the logit is its logarithm, smoothed
 * where it nears 0. A softmax over the plain scores is too sure of clear winners and too modest about the others.
 */
function logitOf(score: number, classes: number): number {
  return Math.log(Math.log1p(Math.exp(4 * (score + 2 / classes))));
}

/** Returns a function that turns scores into probabilities, in place. Its table saves four logarithms or powers a class. */
export function calibrator(classes: number, temperature: number): (scores: Float64Array) => Float64Array {
  const odds = new Float64Array(2 * SCORE_BOUND * STEPS + 1).map((_, step) =>
    Math.exp(logitOf(step / STEPS - SCORE_BOUND, classes) / temperature),
  );
  return (scores) => {
    for (let k = 0; k < classes; k++) {
      const place = Math.min(Math.max((scores[k]! + SCORE_BOUND) * STEPS, 0), odds.length - 2);
      const step = place | 0;
      scores[k] = odds[step]! + (place - step) * (odds[step + 1]! - odds[step]!);
    }
    return normalise(scores);
  };
}

/** Scales odds, in place, so that they sum to 1. */
export function normalise(odds: Float64Array): Float64Array {
  let total = 0;
  for (let k = 0; k < odds.length; k++) total += odds[k]!;
  for (let k = 0; k < odds.length; k++) odds[k]! /= total;
  return odds;
}

/** Among the first `count` values. */
export function indexOfHighest(values: Float64Array, count: number): number {
  let best = 0;
  for (let k = 1; k < count; k++) if (values[k]! > values[best]!) best = k;
  return best;
}

/** Finds the temperature at which the confidence in the best label best predicts whether that label is right. */
export function fitTemperature(rows: readonly HeldOut[], labels: number): number {
  const outcomes = rows.map(({ scores, target }) => {
    const best = indexOfHighest(scores, labels);
    const winner = logitOf(scores[best]!, scores.length);
    return { isRight: best === target, gaps: scores.map((score) => logitOf(score, scores.length) - winner) };
  });
  const loss = (logRatio: number): number => {
    const temperature = USUAL_TEMPERATURE * Math.exp(logRatio);
    let sum = PULL_TO_USUAL * logRatio ** 2;
    for (const { isRight, gaps } of outcomes) {
      let total = 0;
      for (let k = 0; k < gaps.length; k++) total += Math.exp(gaps[k]! / temperature);
      sum -= Math.log(Number.EPSILON + (isRight ? 1 / total : 1 - 1 / total));
    }
    return sum;
  };
  let [low, high] = [-1.5, 3];
  while (high - low > 0.005) {
    const middle = (low + high) / 2;
    if (loss(middle) < loss(middle + 0.001)) high = middle;
    else low = middle;
  }
  return USUAL_TEMPERATURE * Math.exp(low);
}

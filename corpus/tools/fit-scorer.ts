import { seededRandom, seededShuffle } from '../../judge/classifier/shuffle.js';
import { probabilitiesOf, type Scorer, unitsOf } from '../../judge/meaning/scorer.js';
import { rounded } from './fit-subjects.js';

export interface Choice {
  readonly candidates: readonly (readonly number[])[];
  /** Which candidate is right, or -1 for none. */
  readonly right: number;
  readonly weight: number;
}

const PASSES = 16;
const RATE = 0.035;
const DECAY = 3e-4;

/** Minimises the log loss, which is what makes the scores probabilities. */
export function fitScorer(all: readonly Choice[], hiddenUnits: number): Scorer {
  const choices = all.filter(({ candidates }) => candidates.length > 0);
  const width = choices[0]!.candidates[0]!.length;
  const [random, shuffle] = [seededRandom(), seededShuffle()];
  const small = (length: number): number[] => Array.from({ length }, () => (random() - 0.5) / 3);
  const scorer = {
    hidden: Array.from({ length: hiddenUnits }, () => small(width + 1)),
    output: small(hiddenUnits + width + 1),
  };
  for (let pass = 0; pass < PASSES; pass++) {
    const rate = RATE * (1 - pass / PASSES) ** 1.5;
    for (const { candidates, right, weight } of shuffle(choices)) {
      probabilitiesOf(scorer, candidates).forEach((probability, at) => {
        const error = weight * (probability - Number(at === right));
        if (Math.abs(error) < 0.002) return;
        const [evidence, units] = [candidates[at]!, unitsOf(scorer, candidates[at]!)];
        units.forEach((unit, index) =>
          descend(scorer.hidden[index]!, evidence, error * scorer.output[index]! * (1 - unit ** 2), rate),
        );
        descend(scorer.output, [...units, ...evidence], error, rate);
      });
    }
  }
  const short = (weights: readonly number[]): number[] => weights.map((weight) => rounded(weight, 3));
  return { hidden: scorer.hidden.map(short), output: short(scorer.output) };
}

function descend(weights: number[], inputs: readonly number[], error: number, rate: number): void {
  for (let at = 0; at < weights.length; at++) weights[at]! -= rate * (error * (inputs[at] ?? 1) + DECAY * weights[at]!);
}

import { seededRandom, seededShuffle } from '../../judge/classifier/shuffle.js';
import { probabilitiesOf, type Scorer } from '../../judge/meaning/scorer.js';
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

/** A scorer with no hidden units. It minimises the log loss, which is what makes the scores probabilities. */
export function fitScorer(choices: readonly Choice[]): Scorer {
  const width = choices[0]?.candidates[0]?.length ?? 0;
  const [random, shuffle] = [seededRandom(), seededShuffle()];
  const output = Array.from({ length: width + 1 }, () => (random() - 0.5) / 3);
  const order = [...choices];
  for (let pass = 0; pass < PASSES; pass++) {
    const rate = RATE * (1 - pass / PASSES) ** 1.5;
    for (const { candidates, right, weight } of shuffle(order)) {
      const probabilities = probabilitiesOf({ hidden: [], output }, candidates);
      candidates.forEach((evidence, at) => {
        const error = weight * (probabilities[at]! - Number(at === right));
        if (Math.abs(error) >= 0.002) descend(output, evidence, error, rate);
      });
    }
  }
  return { hidden: [], output: output.map((weight) => rounded(weight, 3)) };
}

function descend(weights: number[], inputs: readonly number[], error: number, rate: number): void {
  for (let at = 0; at < weights.length; at++) weights[at]! -= rate * (error * (inputs[at] ?? 1) + DECAY * weights[at]!);
}

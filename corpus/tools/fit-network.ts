import { seededRandom } from '../../judge/classifier/shuffle.js';
import { type Scorer, softmax } from '../../judge/meaning/scorer.js';
import type { Choice } from './fit-scorer.js';
import { rounded } from './fit-subjects.js';

export interface Shape {
  readonly hiddenUnits: number;
  /** How strongly each weight is drawn to 0. */
  readonly decay: number;
}

const STEPS = 2500;
const BATCH = 128;
const ADAM = { rate: 0.05, momentum: 0.9, memory: 0.99 };
/** Most candidates are wrong. */
const FIRST_BIAS = -3;

/** Minimises the log loss by Adam. Plain descent, which does for a linear scorer, leaves hidden units half trained. */
export function fitNetwork(all: readonly Choice[], { hiddenUnits, decay }: Shape): Scorer {
  const choices = all.filter(({ candidates }) => candidates.length > 0);
  const width = choices[0]?.candidates[0]?.length ?? 0;
  const random = seededRandom();
  const hidden = Array.from({ length: hiddenUnits }, () => new Unit(width, random));
  const output = new Unit(hiddenUnits + width, random);
  output.weights[hiddenUnits + width] = FIRST_BIAS;
  const draw = drawerOf(choices, random);

  for (let step = 0; step < STEPS; step++) {
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const { candidates, right } = draw();
      const inputs = candidates.map((evidence) => hidden.map((unit) => Math.tanh(unit.sum(evidence))).concat(evidence));
      const chances = softmax(Float32Array.of(0, ...inputs.map((values) => output.sum(values))));
      inputs.forEach((values, at) => {
        const error = (chances[at + 1]! - Number(at === right)) / BATCH;
        if (Math.abs(error) < 0.001 / BATCH) return;
        output.blame(values, error);
        hidden.forEach((unit, k) => unit.blame(candidates[at]!, error * output.weights[k]! * (1 - values[k]! ** 2)));
      });
    }
    for (const unit of [...hidden, output]) unit.descend(ADAM.rate * (1 - step / STEPS), decay);
  }
  const short = ({ weights }: Unit): number[] => [...weights].map((weight) => rounded(weight, 3));
  return { hidden: hidden.map(short), output: short(output) };
}

/** Draws each choice as often as its weight says. */
function drawerOf(choices: readonly Choice[], random: () => number): () => Choice {
  const lots = choices.flatMap((choice) => new Array<Choice>(Math.round(20 * choice.weight)).fill(choice));
  return () => lots[Math.floor(random() * lots.length)]!;
}

/** A weighted sum whose last weight is a bias. */
class Unit {
  readonly weights: Float64Array;
  private readonly gradient: Float64Array;
  private readonly means: Float64Array;
  private readonly squares: Float64Array;

  constructor(inputs: number, random: () => number) {
    this.weights = Float64Array.from({ length: inputs + 1 }, () => (random() - 0.5) / 3);
    this.gradient = new Float64Array(inputs + 1);
    this.means = new Float64Array(inputs + 1);
    this.squares = new Float64Array(inputs + 1);
  }

  sum(values: readonly number[]): number {
    let sum = this.weights[values.length]!;
    for (let at = 0; at < values.length; at++) sum += this.weights[at]! * values[at]!;
    return sum;
  }

  blame(values: readonly number[], error: number): void {
    for (let at = 0; at < values.length; at++) this.gradient[at]! += error * values[at]!;
    this.gradient[values.length]! += error;
  }

  descend(rate: number, decay: number): void {
    const { weights, gradient, means, squares } = this;
    weights.forEach((weight, at) => {
      const slope = gradient[at]! + (at < weights.length - 1 ? decay * weight : 0);
      means[at] = ADAM.momentum * means[at]! + (1 - ADAM.momentum) * slope;
      squares[at] = ADAM.memory * squares[at]! + (1 - ADAM.memory) * slope ** 2;
      weights[at] = weight - (rate * means[at]) / (Math.sqrt(squares[at]) + 1e-8);
    });
    gradient.fill(0);
  }
}

import { fitFactors } from './factors.js';
import type { Row, SparseVector } from './feature-space.js';
import { fitMachines } from './svm.js';
import { type Weights, weightsOf } from './weights.js';

/** With fewer classes there is little for them to share, and the machines do better alone. */
const MANY_CLASSES = 16;
const BLEND = { machines: 0.7, factors: 0.1 };
/** Smaller weights are dropped, so that the model is small and quick. Factors give every feature a little of every class. */
const NEGLIGIBLE = { alone: 0.01, blended: 0.08 };

/** Learns two linear models and blends them into one, so that a decision costs no more than with either. */
export function fitWeights(
  rows: readonly Row[],
  features: number,
  classes: number,
  onProgress: (done: number) => void,
): Weights {
  const machineOf = fitMachines(rows, features, classes);
  const factorsOf =
    classes >= MANY_CLASSES ? fitFactors(rows, features, classes, (done) => onProgress(done / 2)) : undefined;
  const columns = Array.from({ length: classes }, (_, target) => {
    const [machine, factors] = [machineOf(target), factorsOf?.(target)];
    const done = (target + 1) / classes;
    onProgress(factors ? (1 + done) / 2 : done);
    if (!factors) return withoutBelow(NEGLIGIBLE.alone, machine);
    const blended = machine.map((weight, id) => BLEND.machines * weight + BLEND.factors * factors[id]!);
    return withoutBelow(NEGLIGIBLE.blended, blended);
  });
  return weightsOf(columns, features);
}

function withoutBelow(least: number, weights: Float32Array): SparseVector {
  const ids: number[] = [];
  for (let id = 0; id < weights.length; id++) if (Math.abs(weights[id]!) >= least) ids.push(id);
  return { ids: new Int32Array(ids), values: new Float32Array(ids.map((id) => weights[id]!)) };
}

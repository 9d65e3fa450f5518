import { FeatureSpace } from './feature-space.js';
import { type Example, Judge } from './judge.js';

export interface TrainOptions {
  readonly dev?: readonly Example[];
  /** Told the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

const EPOCHS = 5;

export function train(examples: readonly Example[], { dev = [], onProgress }: TrainOptions = {}): Judge {
  const rows = [...examples, ...dev];
  const labels = [...new Set(rows.flatMap(({ label }) => label ?? []))].sort();
  if (labels.length === 0) throw new Error('There is nothing to learn from: give at least one example with a label.');
  const classes = labels.length + (rows.some(({ label }) => label === null) ? 1 : 0);
  const space = FeatureSpace.of(rows.map(({ text }) => text));
  const vectors = rows.map(({ text }) => space.vectorise(text));
  const weights = new Float32Array(space.hashes.length * classes);
  const duals = new Float32Array(rows.length * classes);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (let step = 0; step < rows.length; step++) {
      const row = (step * 1_000_003 + epoch) % rows.length;
      const { ids, values } = vectors[row]!;
      const { label } = rows[row]!;
      const target = label === null ? labels.length : labels.indexOf(label);
      const scores = new Float64Array(classes).fill(-0.8);
      for (let at = 0; at < ids.length; at++)
        for (let k = 0; k < classes; k++) scores[k]! += weights[ids[at]! * classes + k]! * values[at]!;
      for (let k = 0; k < classes; k++) {
        const sign = k === target ? 1 : -1;
        const dual = duals[row * classes + k]!;
        const change = Math.max(-dual, (1 - sign * scores[k]! - dual / 4) / 1.25);
        if (change === 0) continue;
        duals[row * classes + k]! += change;
        for (let at = 0; at < ids.length; at++) weights[ids[at]! * classes + k]! += sign * change * values[at]!;
      }
    }
    onProgress?.((epoch + 1) / EPOCHS);
  }
  return new Judge({ labels, classes, hashes: space.hashes, rarity: space.rarity, weights });
}

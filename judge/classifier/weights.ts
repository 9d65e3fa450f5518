import type { SparseVector } from './feature-space.js';

/** A sparse matrix, stored by feature so that scoring reads only the rows of a text's own features. */
export interface Weights {
  /** Feature f has the entries from `starts[f]` up to `starts[f + 1]`. */
  readonly starts: Int32Array;
  readonly classes: Uint16Array;
  readonly values: Float32Array;
}

export const MAX_CLASSES = 2 ** 16;

/** Turns one vector of weights for each class into a matrix stored by feature. */
export function weightsOf(columns: readonly SparseVector[], features: number): Weights {
  const starts = new Int32Array(features + 1);
  for (const { ids } of columns) for (const id of ids) starts[id + 1]!++;
  for (let id = 0; id < features; id++) starts[id + 1]! += starts[id]!;

  const classes = new Uint16Array(starts[features]!);
  const values = new Float32Array(starts[features]!);
  const next = starts.slice();
  columns.forEach((column, k) => {
    column.ids.forEach((id, at) => {
      const entry = next[id]!++;
      classes[entry] = k;
      values[entry] = column.values[at]!;
    });
  });
  return { starts, classes, values };
}

/** Writes each class's score for a vector into `scores`, and returns that. */
export function score({ starts, classes, values }: Weights, vector: SparseVector, scores: Float64Array): Float64Array {
  scores.fill(0);
  for (let at = 0; at < vector.ids.length; at++) {
    const id = vector.ids[at]!;
    const value = vector.values[at]!;
    for (let entry = starts[id]!, end = starts[id + 1]!; entry < end; entry++) {
      scores[classes[entry]!]! += values[entry]! * value;
    }
  }
  return scores;
}

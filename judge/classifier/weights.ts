import type { SparseVector } from './feature-space.js';

/** A sparse matrix, stored by feature so that scoring reads only the rows of a text's own features. */
export interface Weights {
  /** Feature f has the entries from `starts[f]` up to `starts[f + 1]`, padded with zeros to a multiple of four. */
  readonly starts: Int32Array;
  /** A class in the low bits and its weight, in fixed point, in the rest: half the memory to read, and integer sums. */
  readonly entries: Int32Array;
}

const CLASS_BITS = 12;
const CLASS_MASK = (1 << CLASS_BITS) - 1;
export const MAX_CLASSES = CLASS_MASK + 1;
/** What 1 is in fixed point. It leaves room for weights and scores up to ±128. */
const ONE = 4096;

const sums = new Int32Array(MAX_CLASSES);

/** Turns one vector of weights for each class into a matrix stored by feature. */
export function weightsOf(columns: readonly SparseVector[], features: number): Weights {
  const starts = new Int32Array(features + 1);
  for (const { ids } of columns) for (const id of ids) starts[id + 1]!++;
  for (let id = 0; id < features; id++) starts[id + 1] = starts[id]! + 4 * Math.ceil(starts[id + 1]! / 4);

  const entries = new Int32Array(starts[features]!);
  const next = starts.slice();
  columns.forEach(({ ids, values }, k) => {
    ids.forEach((id, at) => (entries[next[id]!++] = (Math.round(values[at]! * ONE) << CLASS_BITS) | k));
  });
  return { starts, entries };
}

/** Writes each class's score for a vector into `scores`, and returns that. */
export function score({ starts, entries }: Weights, { ids, values }: SparseVector, scores: Float64Array): Float64Array {
  sums.fill(0, 0, scores.length);
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at]!;
    const value = (values[at]! * ONE + 0.5) | 0;
    // Four at a time is over twice as quick: in V8, a turn of the loop costs more than the sum inside it.
    for (let index = starts[id]!, end = starts[id + 1]!; index < end; index += 4) {
      addEntry(entries[index]!, value);
      addEntry(entries[index + 1]!, value);
      addEntry(entries[index + 2]!, value);
      addEntry(entries[index + 3]!, value);
    }
  }
  for (let k = 0; k < scores.length; k++) scores[k] = sums[k]! / (ONE * ONE);
  return scores;
}

function addEntry(entry: number, value: number): void {
  sums[entry & CLASS_MASK]! += Math.imul(entry >> CLASS_BITS, value);
}

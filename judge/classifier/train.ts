import { fitTemperature, type HeldOut } from './calibration.js';
import { FeatureSpace, type Row } from './feature-space.js';
import { fitWeights } from './fit.js';
import { type Example, Judge } from './judge.js';
import { seededShuffle } from './shuffle.js';
import { MAX_CLASSES, score, type Weights } from './weights.js';

export interface TrainOptions {
  /** Examples to calibrate on, after which the judge learns from them too. Absent: folds of the others are held out. */
  readonly dev?: readonly Example[];
  /** False leaves the temperature at its usual value, for a caller that calibrates the probabilities itself. */
  readonly isCalibrated?: boolean;
  /** Told the share of the work that is done, from 0 to 1. */
  readonly onProgress?: (done: number) => void;
}

const FOLDS = 5;
/** This many held-out rows fix one temperature well enough, so no further fold is trained. */
const ENOUGH_HELD_OUT = 2000;

/** Learns a judge. The same examples in the same order give the same judge, byte for byte. */
export function train(
  examples: readonly Example[],
  { dev = [], isCalibrated = true, onProgress }: TrainOptions = {},
): Judge {
  if (examples.every(({ label }) => label === null)) {
    throw new Error('There is nothing to learn from: give at least one example with a label.');
  }
  const all = [...examples, ...dev];
  const labels = [...new Set(all.flatMap(({ label }) => label ?? []))].sort();
  if (labels.length >= MAX_CLASSES) throw new Error(`A judge takes fewer than ${MAX_CLASSES} labels.`);
  const classes = labels.length + (all.some(({ label }) => label === null) ? 1 : 0);

  const texts = all.map(({ text }) => text);
  const space = FeatureSpace.of(texts, 2);
  const rows = all.map(({ text, label }): Row => {
    const { ids, values } = space.vectorise(text);
    return { ids: ids.slice(), values: values.slice(), target: label === null ? labels.length : labels.indexOf(label) };
  });

  const folds = !isCalibrated ? [] : dev.length > 0 ? [new Set(rows.slice(examples.length))] : foldsOf(rows, texts);
  const fit = (some: readonly Row[], fitsBefore: number): Weights =>
    fitWeights(some, space.size, classes, (done) => onProgress?.((fitsBefore + done) / (folds.length + 1)));

  const heldOut = folds.flatMap((fold, place): HeldOut[] => {
    const rest = rows.filter((row) => !fold.has(row));
    const taught = new Set(rest.map(({ target }) => target));
    const weights = fit(rest, place);
    // A row whose class had no other example says nothing of the final judge, which will know that class.
    return [...fold]
      .filter(({ target }) => taught.has(target))
      .map((row) => ({ scores: score(weights, row, new Float64Array(classes)), target: row.target }));
  });
  const temperature = fitTemperature(heldOut, labels.length);
  return new Judge({ labels, classes, temperature, table: space.table, weights: fit(rows, folds.length) });
}

/** Deals each class's rows evenly over the folds. Copies of a text stay together, or the judge would seem too good. */
function foldsOf(rows: readonly Row[], texts: readonly string[]): Set<Row>[] {
  const order = seededShuffle()([...rows.keys()]).sort((a, b) => rows[a]!.target - rows[b]!.target);
  const folds = Array.from({ length: FOLDS }, () => new Set<Row>());
  const foldOfText = new Map<string, Set<Row>>();
  for (const index of order) {
    const fold = foldOfText.get(texts[index]!) ?? folds[foldOfText.size % FOLDS]!;
    foldOfText.set(texts[index]!, fold.add(rows[index]!));
  }
  return folds.slice(0, Math.ceil((FOLDS * ENOUGH_HELD_OUT) / rows.length)).filter(({ size }) => size > 0);
}

import type { Row } from './feature-space.js';
import { seededShuffle } from './shuffle.js';

const EPOCHS = 8;
/** A row that lies well outside the margin is looked at again only every so many epochs. */
const RECHECK_EVERY = 3;
const WELL_OUTSIDE = 0.1;
/** The usual C is this over the root of the rows per class: the more rows, the less any one of them must be fitted. */
const COST = 60;
/** Beyond this shortfall the loss grows linearly, not squared, which limits what a wrongly labelled row can do. */
const HUBER_KNEE = 0.4;
/** How many imagined rows, spread over the classes, temper a feature's counts. */
const SMOOTHING = 4;
const LEAST_FREEDOM = 0.1;
/** A weight stays at 0 until the rows pull harder than this (an L1 penalty), so the model is small and quick. */
const DEAD_ZONE = 0.03;

/** Returns a function that fits a linear support vector machine for one class, against the rest, and gives its weights. */
export function fitMachines(rows: readonly Row[], features: number, classes: number): (target: number) => Float32Array {
  const totals = totalsOf(rows, features);
  const problem = {
    rows,
    features,
    cost: COST / Math.sqrt(rows.length / classes),
    // With no evidence, a text is in "the rest". Starting there leaves most rows outside the margin, and weights sparse.
    offset: 2 / classes - 1,
  };
  return (target) => separate(problem, target, freedomOf(rows, target, totals));
}

interface Totals {
  /** For each feature, how many rows have it. */
  readonly counts: Float32Array;
  /** For each feature, the sum of its squared values. */
  readonly energy: Float32Array;
  readonly entries: number;
}

function totalsOf(rows: readonly Row[], features: number): Totals {
  const counts = new Float32Array(features);
  const energy = new Float32Array(features);
  let entries = 0;
  for (const { ids, values } of rows) {
    entries += ids.length;
    for (let at = 0; at < ids.length; at++) {
      counts[ids[at]!]!++;
      energy[ids[at]!]! += values[at]! * values[at]!;
    }
  }
  return { counts, energy, entries };
}

/**
 * How freely each feature's weight may grow: the more its naive Bayes log ratio tells the class from the rest, the less
 * it is regularised. The mean is 1.
 */
function freedomOf(rows: readonly Row[], target: number, all: Totals): Float32Array {
  const own = totalsOf(
    rows.filter((row) => row.target === target),
    all.counts.length,
  );
  const share = (own.entries + 1) / (all.entries + 2);
  const freedom = new Float32Array(all.counts.length);
  let weighted = 0;
  let energy = 0;
  for (let id = 0; id < freedom.length; id++) {
    const inside = own.counts[id]! / share + SMOOTHING;
    const outside = (all.counts[id]! - own.counts[id]!) / (1 - share) + SMOOTHING;
    freedom[id] = Math.abs(Math.log(inside / outside)) + LEAST_FREEDOM;
    weighted += freedom[id]! * all.energy[id]!;
    energy += all.energy[id]!;
  }
  for (let id = 0; id < freedom.length; id++) freedom[id]! *= energy / weighted;
  return freedom;
}

interface Problem {
  readonly rows: readonly Row[];
  readonly features: number;
  readonly cost: number;
  readonly offset: number;
}

/** Coordinate descent on the dual: each step sets one row's multiplier to its best value, given all the others. */
function separate({ rows, features, cost, offset }: Problem, target: number, freedom: Float32Array): Float32Array {
  const weights = new Float32Array(features);
  // What each weight would be without the dead zone.
  const pulls = new Float32Array(features);
  const multipliers = new Float64Array(rows.length);
  const ridge = 1 / (2 * cost);
  const shuffle = seededShuffle();
  let active: number[] = [];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    // The first epoch judges rows by weights that are barely formed, so the second sees them all again.
    const visits = epoch === 0 || epoch % RECHECK_EVERY === 1 ? rows.map((_, index) => index) : active;
    active = [];
    for (const index of shuffle(visits)) {
      const row = rows[index]!;
      const sign = row.target === target ? 1 : -1;
      const before = multipliers[index]!;
      const shortfall = 1 - sign * (dot(weights, row) + offset) - ridge * before;
      if (before > 0 || shortfall > -WELL_OUTSIDE) active.push(index);
      if (before === 0 && shortfall <= 0) continue;
      const best = before + shortfall / (curvature(freedom, row) + ridge);
      multipliers[index] = Math.min(Math.max(best, 0), HUBER_KNEE / ridge);
      move(weights, pulls, freedom, row, sign * (multipliers[index]! - before));
    }
  }
  return weights;
}

function dot(weights: Float32Array, { ids, values }: Row): number {
  let sum = 0;
  for (let at = 0; at < ids.length; at++) sum += weights[ids[at]!]! * values[at]!;
  return sum;
}

function curvature(freedom: Float32Array, { ids, values }: Row): number {
  let sum = 0;
  for (let at = 0; at < ids.length; at++) sum += freedom[ids[at]!]! * values[at]! * values[at]!;
  return sum;
}

function move(
  weights: Float32Array,
  pulls: Float32Array,
  freedom: Float32Array,
  { ids, values }: Row,
  step: number,
): void {
  for (let at = 0; at < ids.length; at++) {
    const id = ids[at]!;
    const pull = (pulls[id]! += step * freedom[id]! * values[at]!);
    // Moves the pull toward 0 by the dead zone, without a branch that the processor could not predict.
    weights[id] = pull + (Math.abs(pull - DEAD_ZONE) - Math.abs(pull + DEAD_ZONE)) / 2;
  }
}

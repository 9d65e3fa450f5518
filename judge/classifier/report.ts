import type { Decision } from './judge.js';

/** A decision, beside the label that was right. */
export interface Outcome extends Decision {
  readonly expected: string | null;
}

export interface ReliabilityBin {
  readonly from: number;
  readonly to: number;
  readonly rows: number;
  /** The mean over the bin's rows. */
  readonly confidence: number;
  readonly accuracy: number;
}

/** What happens if the judge abstains below a threshold. A share is null when there are no rows to take it of. */
export interface Coverage {
  readonly threshold: number;
  /** The share of the rows in scope that are answered. */
  readonly answered: number;
  /** The share of those answers that are right. */
  readonly accuracy: number | null;
  /** The share of the rows out of scope that are answered, each of them wrongly. */
  readonly outOfScopeAnswered: number | null;
}

/** Accuracy and calibration are those of the rows in scope. Shares run from 0 to 1. */
export interface Report {
  readonly inScope: number;
  readonly outOfScope: number;
  readonly accuracy: number;
  /** The gap between confidence and accuracy in each bin, averaged over the rows. */
  readonly calibrationError: number;
  readonly coverage: readonly Coverage[];
  /** Those of 15 equal bins of confidence that hold a row. */
  readonly bins: readonly ReliabilityBin[];
}

const BINS = 15;
const THRESHOLDS = [0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.99];

const isRight = ({ label, expected }: Outcome): boolean => label === expected;
const shareOf = (outcomes: readonly Outcome[], holds: (outcome: Outcome) => boolean): number =>
  outcomes.filter(holds).length / outcomes.length;

export function report(outcomes: readonly Outcome[]): Report {
  const inScope = outcomes.filter(({ expected }) => expected !== null);
  const outOfScope = outcomes.filter(({ expected }) => expected === null);
  if (inScope.length === 0) throw new Error('There is nothing to report on: give at least one example with a label.');
  const bins = binsOf(inScope);
  const gaps = bins.reduce((sum, bin) => sum + bin.rows * Math.abs(bin.confidence - bin.accuracy), 0);
  return {
    inScope: inScope.length,
    outOfScope: outOfScope.length,
    accuracy: shareOf(inScope, isRight),
    calibrationError: gaps / inScope.length,
    coverage: THRESHOLDS.map((threshold) => coverageAt(threshold, inScope, outOfScope)),
    bins,
  };
}

function coverageAt(threshold: number, inScope: readonly Outcome[], outOfScope: readonly Outcome[]): Coverage {
  const isAnswered = ({ confidence }: Outcome): boolean => confidence >= threshold;
  const answers = inScope.filter(isAnswered);
  return {
    threshold,
    answered: answers.length / inScope.length,
    accuracy: answers.length > 0 ? shareOf(answers, isRight) : null,
    outOfScopeAnswered: outOfScope.length > 0 ? shareOf(outOfScope, isAnswered) : null,
  };
}

function binsOf(outcomes: readonly Outcome[]): ReliabilityBin[] {
  return Array.from({ length: BINS }, (_, bin) => {
    const inside = outcomes.filter(({ confidence }) => Math.min(Math.floor(confidence * BINS), BINS - 1) === bin);
    return {
      from: bin / BINS,
      to: (bin + 1) / BINS,
      rows: inside.length,
      confidence: inside.reduce((sum, { confidence }) => sum + confidence, 0) / inside.length,
      accuracy: shareOf(inside, isRight),
    };
  }).filter(({ rows }) => rows > 0);
}

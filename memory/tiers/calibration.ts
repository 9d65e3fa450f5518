import type { MemorySettings } from '../../shop/shop.js';
import type { Repositories } from '../store/repositories/index.js';
import { decayed } from './belief.js';
import type { EvidenceKind } from './evidence-weights.js';

/** What a memory claimed, and whether the customer then bore it out. */
export interface Trial {
  readonly confidence: number;
  readonly idleDays: number;
  readonly right: boolean;
  /** The bot had filled it in, so a customer who does not bother to correct it passes for one who agrees. */
  readonly wasDefault: boolean;
}

export interface Band {
  readonly from: number;
  readonly to: number;
  readonly trials: number;
  readonly stated: number;
  readonly observed: number;
}

export interface Calibration {
  readonly trials: number;
  /** The mean gap between stated and observed, weighted by trials. Null with no trials. */
  readonly error: number | null;
  readonly bands: readonly Band[];
}

const BANDS = 10;
const MAX_TRIALS = 200_000;
const BY_CUSTOMER: readonly EvidenceKind[] = ['stated', 'accepted', 'not_reverted', 'contradicted', 'reverted'];

/** The newest trials of options. An item is never filled in, and nothing counts against one that is passed over. */
export async function readTrials(db: Repositories): Promise<Trial[]> {
  const rows = await db.evidence.trialsOfOptions(BY_CUSTOMER, MAX_TRIALS);
  return rows.map(({ kind, weight, confidence, idleDays }) => ({
    confidence,
    idleDays,
    right: weight >= 0,
    wasDefault: kind === 'not_reverted' || kind === 'reverted',
  }));
}

export function calibrationOf(trials: readonly Trial[], halfLifeDays: number): Calibration {
  const sums = Array.from({ length: BANDS }, () => ({ count: 0, stated: 0, right: 0 }));
  for (const { confidence, idleDays, right } of trials) {
    const certainty = decayed(confidence, idleDays, halfLifeDays);
    const sum = sums[Math.min(BANDS - 1, Math.floor(certainty * BANDS))];
    if (!sum) continue;
    sum.count++;
    sum.stated += certainty;
    sum.right += Number(right);
  }
  const bands = sums.flatMap(({ count, stated, right }, index) =>
    count === 0
      ? []
      : {
          from: index / BANDS,
          to: (index + 1) / BANDS,
          trials: count,
          stated: stated / count,
          observed: right / count,
        },
  );
  const gap = bands.reduce((sum, band) => sum + band.trials * Math.abs(band.stated - band.observed), 0);
  return { trials: trials.length, error: trials.length > 0 ? gap / trials.length : null, bands };
}

/** What tuning needs before it says anything. A half-life shows only in customers who stayed away. */
export const ENOUGH = { trials: 200, longAbsences: 50, absenceDays: 30 } as const;

const HALF_LIVES = [30, 45, 60, 90, 120, 180, 270, 365, 540, 730];
/** Up to just below the 0.8 that one statement earns, so that a stated preference stays in use. */
const THRESHOLDS = Array.from({ length: 24 }, (_, step) => (55 + step) / 100);
/** How many saved questions one wrong default is worth: more to start a habit than to keep one. */
const WRONG_DEFAULT_COST = { useAt: 3, reviewBelow: 2 };

export type Tuning =
  | { readonly kind: 'too_little'; readonly trials: number; readonly needed: number }
  | {
      readonly kind: 'proposal';
      readonly trials: number;
      readonly settings: MemorySettings;
      /** False when too few customers stayed away long enough, and the half-life is the current one. */
      readonly halfLifeMeasured: boolean;
    };

export function tune(trials: readonly Trial[], current: MemorySettings): Tuning {
  if (trials.length < ENOUGH.trials) return { kind: 'too_little', trials: trials.length, needed: ENOUGH.trials };
  const absences = trials.filter(({ idleDays }) => idleDays >= ENOUGH.absenceDays);
  const halfLifeMeasured = absences.length >= ENOUGH.longAbsences;
  const halfLifeDays = halfLifeMeasured
    ? best(HALF_LIVES, current.halfLifeDays, (days) => logLikelihood(absences, days))
    : current.halfLifeDays;
  const weighed = trials.map(({ confidence, idleDays, right }) => ({
    certainty: decayed(confidence, idleDays, halfLifeDays),
    right,
  }));
  const threshold = (name: keyof typeof WRONG_DEFAULT_COST): number =>
    best(THRESHOLDS, current[name], (from) =>
      weighed.reduce(
        (gain, { certainty, right }) => (certainty < from ? gain : gain + (right ? 1 : -WRONG_DEFAULT_COST[name])),
        0,
      ),
    );
  const useAt = threshold('useAt');
  const settings = { ...current, halfLifeDays, useAt, reviewBelow: Math.min(useAt, threshold('reviewBelow')) };
  return { kind: 'proposal', trials: trials.length, settings, halfLifeMeasured };
}

function logLikelihood(trials: readonly Trial[], halfLifeDays: number): number {
  return trials.reduce((sum, { confidence, idleDays, right }) => {
    const certainty = decayed(confidence, idleDays, halfLifeDays);
    return sum + Math.log(right ? certainty : 1 - certainty);
  }, 0);
}

/** The current value, unless a candidate does better. Of equals, the nearest to it. */
function best(candidates: readonly number[], current: number, score: (value: number) => number): number {
  const scored = [current, ...candidates].map((value) => ({ value, score: score(value) }));
  scored.sort((a, b) => b.score - a.score || Math.abs(a.value - current) - Math.abs(b.value - current));
  return scored[0]?.value ?? current;
}

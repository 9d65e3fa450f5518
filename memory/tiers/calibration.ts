import { groupBy } from '../../shop/group-by.js';

/** How sure memory was, and how far the customer then bore it out, from 0 to 1. */
export interface Trial {
  readonly probability: number;
  readonly right: number;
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

export function calibrationOf(trials: readonly Trial[]): Calibration {
  const bands = [...groupBy(trials, ({ probability }) => Math.min(BANDS - 1, Math.floor(probability * BANDS)))]
    .sort(([a], [b]) => a - b)
    .map(([index, some]) => {
      const mean = (field: keyof Trial): number => some.reduce((sum, trial) => sum + trial[field], 0) / some.length;
      const [from, to] = [index / BANDS, (index + 1) / BANDS];
      return { from, to, trials: some.length, stated: mean('probability'), observed: mean('right') };
    });
  const gap = bands.reduce((sum, band) => sum + band.trials * Math.abs(band.stated - band.observed), 0);
  return { trials: trials.length, error: trials.length > 0 ? gap / trials.length : null, bands };
}

import { calibrationOf, ENOUGH, readTrials, tune, type Calibration } from '../../memory/tiers/calibration.js';
import type { MemorySettings } from '../../shop/shop.js';
import { withStore } from '../commands/store.js';
import { shopAt } from '../default-shop.js';

export interface MemoryOptions {
  readonly shop?: string;
  readonly json?: boolean;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

export async function reportMemory({ shop, json }: MemoryOptions): Promise<void> {
  const { halfLifeDays } = (await shopAt(shop)).memory;
  const trials = await withStore({ shop }, (store) => store.read(readTrials));
  const calibration = calibrationOf(trials, halfLifeDays);
  const filled = trials.filter(({ wasDefault }) => wasDefault);
  const defaults = { supplied: filled.length, undone: filled.filter(({ right }) => !right).length };
  if (json) return console.log(JSON.stringify({ ...calibration, defaults }));
  if (calibration.error === null)
    return console.log('No memory has been put to the test yet. Customers must come back.');

  console.log(tableOf(calibration));
  console.log(`\nOn average, stated and observed are ${(100 * calibration.error).toFixed(1)} points apart.`);
  console.log(
    `Defaults supplied: ${defaults.supplied}. Undone: ${defaults.undone}. One left standing counts as right.`,
  );
  if (trials.length < ENOUGH.trials) console.log(`With only ${trials.length} outcomes, much of this is chance.`);
}

function tableOf({ bands }: Calibration): string {
  const rows = bands.map(({ from, to, trials, stated, observed }) => [
    `${percent(from)}-${percent(to)}`,
    String(trials),
    percent(stated),
    percent(observed),
  ]);
  return [['certainty', 'outcomes', 'stated', 'observed'], ...rows]
    .map((cells) => cells.map((cell) => cell.padStart(10)).join(''))
    .join('\n');
}

export async function tuneMemory({ shop, json }: MemoryOptions): Promise<void> {
  const current = (await shopAt(shop)).memory;
  const tuning = tune(await withStore({ shop }, (store) => store.read(readTrials)), current);
  const { trials } = tuning;
  const proposal = tuning.kind === 'proposal' ? tuning : undefined;
  if (json) {
    const proposed = proposal ? asInFile(proposal.settings) : null;
    const halfLifeMeasured = proposal?.halfLifeMeasured ?? false;
    const needed = ENOUGH.trials;
    return console.log(JSON.stringify({ trials, needed, current: asInFile(current), proposed, halfLifeMeasured }));
  }
  if (!proposal)
    return console.log(`# Too little data: ${trials} outcomes, and tuning needs ${ENOUGH.trials}. Keep your settings.`);

  console.log(`# Proposed from ${trials} outcomes. Nothing has changed: put this in shop.yaml to use it.`);
  if (!proposal.halfLifeMeasured)
    console.log(`# Too few came back after ${ENOUGH.absenceDays} days or more to measure a half-life, so it stays.`);
  console.log('memory:');
  const was = asInFile(current);
  for (const [key, value] of Object.entries(asInFile(proposal.settings)))
    console.log(`  ${key}: ${value}${value === was[key] ? '' : ` # now ${was[key]}`}`);
}

function asInFile({ halfLifeDays, useAt, reviewBelow, reviewsPerDay }: MemorySettings): Record<string, number> {
  return { half_life_days: halfLifeDays, use_at: useAt, review_below: reviewBelow, reviews_per_day: reviewsPerDay };
}

import { predictionsOf } from '../../memory/tiers/backtest.js';
import type { Outlook } from '../../memory/tiers/belief.js';
import { calibrationOf, type Calibration } from '../../memory/tiers/calibration.js';
import { outlookOf } from '../../memory/tiers/outlook.js';
import { settingsWith } from '../../memory/tiers/prior.js';
import { defaultsSince, readOutcomes, type Defaults } from '../../memory/tiers/results.js';
import { OUTCOMES, propose, valuesInForce, type Outcomes } from '../../memory/tiers/tuning.js';
import type { MemorySettings, Shop } from '../../shop/shop.js';
import { withStore } from '../commands/store.js';
import { shopAt } from '../default-shop.js';

export interface MemoryOptions {
  readonly shop?: string;
  readonly json?: boolean;
}

interface Results {
  readonly shop: Shop;
  readonly outlook: Outlook;
  readonly outcomes: Outcomes;
  readonly defaults: Defaults;
}

const percent = (share: number): string => `${Math.round(100 * share)}%`;

async function resultsOf(folder: string | undefined): Promise<Results> {
  const shop = await shopAt(folder);
  return withStore({ shop: folder }, async (store) => {
    const outlook = outlookOf(shop, { ...(await store.shopState()), tools: new Map() }, Date.now());
    return store.read(async (db) => ({
      shop,
      outlook,
      outcomes: await readOutcomes(db, shop, outlook),
      defaults: await defaultsSince(db, shop, 0),
    }));
  });
}

export async function reportMemory({ shop: folder, json }: MemoryOptions): Promise<void> {
  const { shop, outlook, outcomes, defaults } = await resultsOf(folder);
  const calibration = calibrationOf(
    predictionsOf([...outcomes.fitted, ...outcomes.heldBack], shop, valuesInForce(outlook)),
  );
  const { supplied, undone, questionsSaved } = defaults;
  if (json) return console.log(JSON.stringify({ ...calibration, defaults: { supplied, undone }, questionsSaved }));
  if (calibration.error === null && supplied === 0)
    return console.log('No memory has been put to the test yet. Customers must come back.');

  if (calibration.error !== null) {
    console.log(tableOf(calibration));
    console.log(`\nOn average, stated and observed are ${(100 * calibration.error).toFixed(1)} points apart.`);
  }
  console.log(`Defaults supplied: ${supplied}. Undone: ${undone}. Questions saved: ${questionsSaved}.`);
  if (calibration.trials < OUTCOMES.least)
    console.log(`With only ${calibration.trials} outcomes, much of this is chance.`);
}

function tableOf({ bands }: Calibration): string {
  const rows = bands.map(({ from, to, trials, stated, observed }) => [
    `${percent(from)}-${percent(to)}`,
    String(trials),
    percent(stated),
    percent(observed),
  ]);
  return [['chance', 'outcomes', 'stated', 'observed'], ...rows]
    .map((cells) => cells.map((cell) => cell.padStart(10)).join(''))
    .join('\n');
}

export async function tuneMemory({ shop: folder, json }: MemoryOptions): Promise<void> {
  const { shop, outlook, outcomes } = await resultsOf(folder);
  const proposal = await propose(outcomes, shop, outlook);
  const [trials, needed] = [outcomes.count, OUTCOMES.least];
  const values = proposal?.isBetter ? proposal.values : valuesInForce(outlook);
  const [current, proposed] = [asInFile(outlook.settings), asInFile(settingsWith(shop.memory, values))];
  if (json) {
    const halfLifeMeasured = proposed.half_life_days !== current.half_life_days;
    const result = { current, proposed: proposal ? proposed : null, prior: values.prior, halfLifeMeasured };
    return console.log(JSON.stringify({ trials, needed, ...result }));
  }
  if (!proposal)
    return console.log(`# Too little data: ${trials} outcomes, and tuning needs ${needed}. Keep your settings.`);

  console.log(`# From ${trials} outcomes. The bot adopts these by itself. Put one in shop.yaml only to hold it there.`);
  console.log('memory:');
  for (const key of ['half_life_days', 'fill_at'])
    console.log(`  ${key}: ${proposed[key]}${proposed[key] === current[key] ? '' : ` # now ${current[key]}`}`);
}

function asInFile({ halfLifeDays, fillAt, useAt, reviewBelow, reviewsPerDay }: MemorySettings): Record<string, number> {
  return {
    half_life_days: halfLifeDays,
    fill_at: fillAt,
    use_at: useAt,
    review_below: reviewBelow,
    reviews_per_day: reviewsPerDay,
  };
}

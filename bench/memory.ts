// Measures memory on simulated customers, who talk to the real bot in the starter café.
//
//   npx tsx bench/memory.ts [defaults] [complaints] [recall] [--seeds 101,102,103]
//
// The rules were tuned on seeds 1 to 20. Figures are reported on the default seeds, which tuning never saw.
// Seeds vary the customers, not the wordings of their complaints.
import { parseArgs } from 'node:util';
import { calibrationOf } from '../memory/tiers/calibration.js';
import { starterDir } from '../shop/files/starter.js';
import { loadShop } from '../shop/load.js';
import { BASELINES, Tally } from './memory/baselines.js';
import { complain } from './memory/complaints.js';
import { customersOf, KINDS } from './memory/customers.js';
import { Defaults } from './memory/defaults.js';
import { timeRecall } from './memory/recall.js';

const CUSTOMERS_PER_KIND = 8;
const COMPLAINTS_PER_SEED = 60;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: 'string', default: '101,102,103' } },
});
const seeds = values.seeds.split(',').map(Number);
const shop = await loadShop(starterDir());
const share = (part: number, whole = 1): string => `${((100 * part) / whole).toFixed(1)}%`;

async function defaults(): Promise<void> {
  const crowds = seeds.map((seed) => customersOf(seed, CUSTOMERS_PER_KIND));
  const continuum = new Defaults();
  for (const crowd of crowds) await continuum.serve(shop, crowd);

  const baselinesOn = (kinds: readonly string[]): [string, Tally][] =>
    Object.entries(BASELINES).map(([name, serve]) => {
      const tally = new Tally();
      for (const customer of crowds.flat()) if (kinds.includes(customer.kind)) serve(customer, tally);
      return [name, tally];
    });
  const ours = new Tally();
  for (const tally of continuum.tallies.values())
    for (const field of ['gaps', 'right', 'wrong'] as const) ours[field] += tally[field];
  const rowOf = (kinds: readonly string[], tally: Tally): object => ({
    gaps: tally.gaps,
    ...Object.fromEntries(
      [...baselinesOn(kinds), ['Continuum', tally] as const].map(([name, { right, wrong }]) => [
        name,
        `${right} / ${wrong}`,
      ]),
    ),
  });
  console.log('Right / wrong defaults');
  console.table({
    ...Object.fromEntries(KINDS.map((kind) => [kind, rowOf([kind], continuum.tallies.get(kind)!)])),
    all: rowOf(KINDS, ours),
  });

  const [name, better] = baselinesOn(KINDS).sort(([, a], [, b]) => a.wrong - b.wrong)[0]!;
  const calibration = (trials: Defaults['trials']): string =>
    `${share(calibrationOf(trials, shop.memory.halfLifeDays).error ?? NaN)} of ${trials.length}`;
  const { wrongPromoted, wrongLeftStanding } = continuum.lazy;
  console.log(`Against "${name}":`);
  console.log(`  wrong defaults: ${share(ours.wrong, better.wrong)} (goal: at most 50%)`);
  console.log(`  questions saved by a right default: ${share(ours.right, better.right)} (goal: at least 60%)`);
  console.log(`  questions saved by any default: ${share(ours.right + ours.wrong, better.right + better.wrong)}`);
  console.log(`Calibration error of the surest memory: ${calibration(continuum.trials)} (goal: at most 5%)`);
  console.log(`  where it filled a gap: ${calibration(continuum.trials.filter(({ wasDefault }) => wasDefault))}`);
  console.log(`Wrong defaults left standing that reached L3: ${wrongPromoted} of ${wrongLeftStanding} (goal: none)`);
}

async function complaints(): Promise<void> {
  const blames = { caused: 0, rightFirst: 0, unheard: 0, all: 0, touchedBlameless: 0 };
  for (const seed of seeds) await complain(shop, seed, COMPLAINTS_PER_SEED, blames);
  const { caused, rightFirst, unheard, all, touchedBlameless } = blames;
  console.log(`Right culprit first: ${share(rightFirst, caused)} of ${caused} (goal: at least 90%)`);
  console.log(`  not heard as a complaint: ${share(unheard, caused)}`);
  console.log(`A blameless memory touched: ${share(touchedBlameless, all)} of ${all} (goal: at most 2%)`);
}

async function recall(): Promise<void> {
  for (const memories of [10_000, 1_000_000]) {
    const times = Object.entries(await timeRecall(shop, memories)).map(([name, ms]) => `${name} ${ms.toFixed(3)} ms`);
    console.log(`Recall among ${memories}: ${times.join(', ')} (goal: under 2 ms)`);
  }
}

for (const part of [defaults, complaints, recall])
  if (positionals.length === 0 || positionals.includes(part.name)) await part();

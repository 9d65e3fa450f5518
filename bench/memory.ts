// Measures memory on simulated regulars of the starter café. A question costs 1, and a wrong default 3.
//
//   npx tsx bench/memory.ts [defaults] [reviews] [engine] [complaints] [recall] [--seeds 101,102] [--customers 60] [--practice]
//
// `defaults` and `reviews` run the real memory without messages. `engine` and `complaints` talk to the whole bot.
// With --practice, the populations and complaints are those that memory and the judge were fitted to.
import { parseArgs } from 'node:util';
import { loadedEncoder } from '../bot/encoder.js';
import { calibrationOf, type Trial } from '../memory/tiers/calibration.js';
import { outcomesOf, propose } from '../memory/tiers/tuning.js';
import { starterDir } from '../shop/files/starter.js';
import { loadShop } from '../shop/load.js';
import { SILENT } from '../turn/log.js';
import { BASELINES, Tally } from './memory/baselines.js';
import { complain } from './memory/complaints.js';
import { visitsOf, type Visit } from './memory/customers.js';
import { serveThroughEngine } from './memory/engine.js';
import { HELD_OUT, PRACTICE } from './memory/populations.js';
import { timeRecall } from './memory/recall.js';
import { OWNERS } from './memory/reviews.js';
import { Simulation } from './memory/simulation.js';

/** Enough that there are more doubts than the owner has time for. */
const REVIEWED_CUSTOMERS = 200;
/** The bot also tunes weekly. The bench does so only as the outcomes grow, to stay quick. */
const TUNED_AT_GROWTH = 1.3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seeds: { type: 'string', default: '101,102,103' },
    customers: { type: 'string', default: '60' },
    practice: { type: 'boolean' },
  },
});
const seeds = values.seeds.split(',').map(Number);
const customers = Number(values.customers);
const shop = await loadShop(starterDir());
const share = (part: number, whole = 1): string => `${((100 * part) / whole).toFixed(1)}%`;

const errorOf = (trials: readonly Trial[]): string => share(calibrationOf(trials).error ?? NaN);

function baselinesOn(visits: readonly Visit[]): Record<string, Tally> {
  return Object.fromEntries(
    Object.entries(BASELINES).map(([name, serve]) => {
      const tally = new Tally();
      serve(visits, tally);
      return [name, tally];
    }),
  );
}

const leastCost = (tallies: Record<string, Tally>): number =>
  Math.min(...Object.values(tallies).map(({ cost }) => cost));

/** Each crowd in a shop of its own. */
async function simulate(crowds: readonly Visit[][], tunes: boolean): Promise<{ cost: number; trials: Trial[] }> {
  const [tally, trials] = [new Tally(), [] as Trial[]];
  for (const visits of crowds) {
    let due = 0;
    await new Simulation(shop, tally, trials).run(visits, async (simulation) => {
      const { memories, outlook, served } = simulation;
      if (!tunes || served < due) return;
      due = served * TUNED_AT_GROWTH;
      const proposal = await propose(outcomesOf([...memories.values()].flat(), shop, outlook), shop, outlook);
      if (proposal?.isBetter) simulation.tuning = proposal.values;
    });
  }
  return { cost: tally.cost, trials };
}

async function defaults(): Promise<void> {
  const [allShipped, allTuned]: [Trial[], Trial[]] = [[], []];
  const populations = values.practice ? PRACTICE : HELD_OUT;
  const rows: Record<string, object> = {};
  for (const [name, population] of Object.entries(populations)) {
    const crowds = seeds.map((seed) => visitsOf(population, customers, seed));
    const simple = baselinesOn(crowds.flat());
    const [shipped, tuned] = [await simulate(crowds, false), await simulate(crowds, true)];
    const against = ({ cost }: { cost: number }): string => `${cost} (${(cost / leastCost(simple)).toFixed(2)})`;
    allShipped.push(...shipped.trials);
    allTuned.push(...tuned.trials);
    rows[name] = {
      ...Object.fromEntries(Object.entries(simple).map(([policy, { cost }]) => [policy, cost])),
      shipped: against(shipped),
      tuned: against(tuned),
      'error, shipped': errorOf(shipped.trials),
      'error, tuned': errorOf(tuned.trials),
    };
  }
  console.log(`Cost, with its ratio to the best simple policy (goal: 0.92), and calibration error (goal: 3%)`);
  console.table(rows);
  console.log(`Calibration error over all of them: ${errorOf(allShipped)} shipped, ${errorOf(allTuned)} tuned`);
}

async function reviews(): Promise<void> {
  const rows: Record<string, object> = {};
  for (const name of ['even mix', 'many change', 'half lazy']) {
    const costs = Object.fromEntries(Object.keys(OWNERS).map((owner) => [owner, 0]));
    for (const seed of seeds) {
      const visits = visitsOf(HELD_OUT[name]!, REVIEWED_CUSTOMERS, seed);
      for (const [owner, answering] of Object.entries(OWNERS))
        costs[owner]! += (await new Simulation(shop).run(visits, answering(seed))).tally.cost;
    }
    rows[name] = costs;
  }
  console.log('Cost when the owner answers three doubts a day');
  console.table(rows);
}

async function engine(): Promise<void> {
  const visits = visitsOf(HELD_OUT['even mix']!, customers, seeds[0]!);
  const simple = baselinesOn(visits);
  const { tally, tunings } = await serveThroughEngine(shop, visits);
  const simulated = (await new Simulation(shop).run(visits)).tally;
  const all = Object.entries({ ...simple, 'simulated, untuned': simulated, Continuum: tally });
  console.table(Object.fromEntries(all.map(([name, one]) => [name, { ...one, cost: one.cost }])));
  console.log(
    `Through the engine: ${(tally.cost / leastCost(simple)).toFixed(2)} of the best. Tunings adopted: ${tunings}`,
  );
}

async function complaints(): Promise<void> {
  const encoder = await loadedEncoder(process.env, SILENT);
  const wordings = values.practice ? 'practice' : 'heldOut';
  const { caused, rightFirst, unheard, all, touchedBlameless, missed } = await complain(
    shop,
    wordings,
    seeds[0]!,
    encoder,
  );
  console.log(`Right culprit first: ${share(rightFirst, caused)} of ${caused} (goal: at least 90%)`);
  console.log(`  not heard as a complaint: ${share(unheard, caused)}`);
  console.log(`A blameless memory touched: ${share(touchedBlameless, all)} of ${all} (goal: at most 2%)`);
  for (const miss of missed) console.log(`  ${miss}`);
}

async function recall(): Promise<void> {
  for (const memories of [10_000, 1_000_000]) {
    const times = Object.entries(await timeRecall(shop, memories)).map(([name, ms]) => `${name} ${ms.toFixed(3)} ms`);
    console.log(`Recall among ${memories}: ${times.join(', ')} (goal: under 2 ms)`);
  }
}

for (const part of [defaults, reviews, engine, complaints, recall])
  if (positionals.length === 0 || positionals.includes(part.name)) await part();

import { setImmediate } from 'node:timers/promises';
import { groupBy } from '../../shop/group-by.js';
import type { MemorySettings, Shop } from '../../shop/shop.js';
import { digestOf } from '../ids.js';
import { costOf, likelihoodOf, predictionsOf } from './backtest.js';
import type { Memory, Outlook } from './belief.js';
import { historyOf, type History } from './history.js';
import { SHIPPED_PRIOR, type Prior, type Tuned } from './prior.js';
import { groupOf } from './rivals.js';

/** Fewer than `least` say too little, and more than `most` only take longer. */
export const OUTCOMES = { least: 200, most: 6000 } as const;

/** What each value may be. Silence is never trusted more than it is when shipped (P8). */
const PRIORS: Readonly<Record<Exclude<keyof Prior, 'popularity'>, readonly number[]>> = {
  steady: [0.2, 0.35, 0.5, 0.6, SHIPPED_PRIOR.steady, 0.8, 0.9],
  wavering: [0.2, 0.4, SHIPPED_PRIOR.wavering, 0.8],
  keeps: [0.65, 0.75, SHIPPED_PRIOR.keeps, 0.93, 0.97],
  apart: [0.05, 0.12, SHIPPED_PRIOR.apart, 0.4, 0.6, 0.8],
  changes: [0.005, 0.015, SHIPPED_PRIOR.changes, 0.07, 0.12],
  lazy: [SHIPPED_PRIOR.lazy, 0.4, 0.6, 0.8],
};
const HALF_LIVES = [45, 60, 90, 120, 180, 270, 365];
const FILL_ATS = [0.6, 0.63, 0.67, 0.71, 0.75, 0.8];

/** A value moves only if that makes the outcomes this much likelier, as a log, or saves this share of the cost. */
const WORTH_MOVING = { likelihood: 1, cost: 0.02 };
/** One customer in so many is held back. */
const HELD_BACK = 3;
/** Each option starts with this many customers, so that a few real ones cannot make it rare. */
const IMAGINED_CUSTOMERS = 2;
const HISTORIES_PER_SLICE = 25;

export interface Outcomes {
  readonly fitted: readonly History[];
  /** Of other customers. Nothing is fitted to them, so they can judge the result. */
  readonly heldBack: readonly History[];
  readonly count: number;
}

export interface Proposal {
  readonly values: Tuned;
  /** In questions, on the held-back outcomes. */
  readonly cost: { readonly before: number; readonly after: number };
  readonly isBetter: boolean;
}

/** `memories` are all those of some customers, the most recent customers first. */
export function outcomesOf(memories: readonly Memory[], shop: Shop, outlook: Outlook): Outcomes {
  const outcomes = { fitted: [] as History[], heldBack: [] as History[], count: 0 };
  for (const [personId, theirs] of groupBy(memories, (memory) => memory.personId)) {
    if (outcomes.count >= OUTCOMES.most) break;
    const isHeldBack = Buffer.from(digestOf(personId), 'base64url').readUInt16BE() % HELD_BACK === 0;
    for (const group of new Set(theirs.flatMap(({ subject }) => groupOf(shop, subject) ?? []))) {
      const history = historyOf(group, theirs, outlook);
      if (group.choose === 'any' || history.outcomes.length === 0) continue;
      outcomes[isHeldBack ? 'heldBack' : 'fitted'].push(history);
      outcomes.count += history.outcomes.length - 1;
    }
  }
  return outcomes;
}

export function valuesInForce({ prior, settings: { halfLifeDays, fillAt } }: Outlook): Tuned {
  return { prior, halfLifeDays, fillAt };
}

/** Undefined while there are too few outcomes. It works in short slices, so that no customer waits for it. */
export async function propose(outcomes: Outcomes, shop: Shop, outlook: Outlook): Promise<Proposal | undefined> {
  if (outcomes.count < OUTCOMES.least) return undefined;
  const { fitted, heldBack } = outcomes;
  const current = valuesInForce(outlook);
  const values = await fit(fitted, shop, current, outlook.settings);
  const judge = async (one: Tuned): Promise<{ cost: number; likelihood: number }> => ({
    cost: await inSlices(heldBack, (some) => costOf(predictionsOf(some, shop, one, values), one.fillAt)),
    likelihood: await inSlices(heldBack, (some) => likelihoodOf(some, one)),
  });
  const [before, after] = [await judge(current), await judge(values)];
  const isBetter = after.cost < before.cost && after.likelihood > before.likelihood;
  return { values, cost: { before: before.cost, after: after.cost }, isBetter };
}

async function fit(
  histories: readonly History[],
  shop: Shop,
  from: Tuned,
  { written }: MemorySettings,
): Promise<Tuned> {
  const likelihood = (one: Tuned): Promise<number> => inSlices(histories, (some) => likelihoodOf(some, one));
  let values: Tuned = { ...from, prior: { ...from.prior, popularity: popularityIn(histories) } };
  let best = await likelihood(values);
  /** Walks along the ladder, either way, for as long as each rung is better. */
  const climb = async (ladder: readonly number[], start: number, at: (rung: number) => Tuned): Promise<void> => {
    for (const rungs of [ladder.filter((rung) => rung > start), ladder.filter((rung) => rung < start).reverse()]) {
      const before = values;
      for (const rung of rungs) {
        const score = await likelihood(at(rung));
        if (score < best + WORTH_MOVING.likelihood) break;
        [values, best] = [at(rung), score];
      }
      if (values !== before) return;
    }
  };
  for (const [name, ladder] of Object.entries(PRIORS) as [keyof typeof PRIORS, number[]][])
    await climb(ladder, values.prior[name], (rung) => ({ ...values, prior: { ...values.prior, [name]: rung } }));
  if (!written.includes('halfLifeDays'))
    await climb(HALF_LIVES, values.halfLifeDays, (halfLifeDays) => ({ ...values, halfLifeDays }));
  return written.includes('fillAt') ? values : { ...values, fillAt: await cheapestBar(histories, shop, values) };
}

async function cheapestBar(histories: readonly History[], shop: Shop, values: Tuned): Promise<number> {
  const predictions: ReturnType<typeof predictionsOf> = [];
  await inSlices(histories, (some) => predictions.push(...predictionsOf(some, shop, values)));
  const cheapest = FILL_ATS.reduce((a, b) => (costOf(predictions, b) < costOf(predictions, a) ? b : a));
  const isWorthIt = costOf(predictions, cheapest) < (1 - WORTH_MOVING.cost) * costOf(predictions, values.fillAt);
  return isWorthIt ? cheapest : values.fillAt;
}

/** Each customer has one vote in each group, spread over their own choices. */
function popularityIn(histories: readonly History[]): Prior['popularity'] {
  const popularity = [...groupBy(histories, ({ group }) => group)].flatMap(([{ options }, ofGroup]) => {
    const votes = options.map((_, n) =>
      ofGroup.reduce((sum, { outcomes }) => {
        const own = outcomes.filter(({ how }) => how !== 'stood');
        return sum + own.filter(({ option }) => option === n).length / (own.length || 1);
      }, IMAGINED_CUSTOMERS),
    );
    const even = votes.reduce((sum, count) => sum + count, 0) / votes.length;
    return options.map(({ id }, n) => [id, Number(Math.max(0.05, (votes[n] ?? 0) / even).toFixed(2))] as const);
  });
  return Object.fromEntries(popularity);
}

async function inSlices(histories: readonly History[], measure: (some: History[]) => number): Promise<number> {
  let sum = 0;
  for (let start = 0; start < histories.length; start += HISTORIES_PER_SLICE) {
    sum += measure(histories.slice(start, start + HISTORIES_PER_SLICE));
    await setImmediate();
  }
  return sum;
}

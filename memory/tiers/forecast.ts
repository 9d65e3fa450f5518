import type { Choice } from '../store/entities/memory.js';
import { DAY_MS } from './belief.js';
import type { Prior } from './prior.js';

/**
 * How likely a customer is to want each option of one group, on one item, today.
 *
 * It is Bayes' rule over a few stories of the customer: how steady they are, which of their items share a habit, and
 * whether they bother to correct a wrong default. Within a story, each habit is a hidden state that may change.
 */

/** One thing that the customer did about an option group. */
export interface Outcome extends Omit<Choice, 'without'> {
  /** An index into the group's options. */
  readonly option: number;
}

export interface Assumptions {
  readonly prior: Prior;
  readonly halfLifeDays: number;
  /** How common each option is as a habit. They add up to 1. */
  readonly shares: readonly number[];
}

/** A regular's ordinary time between visits says nothing of their taste. */
export const ORDINARY_ABSENCE_DAYS = 21;

/** Of the steady, this share stray and change only so often as the rest. */
const DEVOTED = { share: 0.5, strays: 0.2 };
const WAVERER_KEEPS = 0.68;
/** How often each kind of customer corrects a wrong default. */
const CORRECTS = { attentive: 0.97, lazy: 0.1 };
/** How often somebody's word names the habit, and how much rarer such a word is of those who are not steady. */
const VOUCHED = { right: 0.99, wavering: 0.5, random: 0.1 };
/** A whim falls mostly on what the customer has had before. The rest of the menu weighs as much as this many of those. */
const UNTRIED = 3;

interface Story {
  weight: number;
  /** How often they go by habit. */
  readonly keeps: number;
  readonly changes: number;
  readonly corrects: number;
  /** The chance of each option being the habit. Items that share a habit share an array. */
  readonly habitOf: ReadonlyMap<string, number[]>;
  readonly habits: readonly number[][];
}

export class Forecast {
  private readonly stories: Story[] = [];
  private readonly tried = new Set<number>();
  private whims: readonly number[];
  private lastAt: number | undefined;

  /** `items` are all that it will hear of or be asked about. */
  constructor(
    private readonly assumptions: Assumptions,
    items: readonly string[],
    { isVouchedFor }: { isVouchedFor: boolean },
  ) {
    const { prior, shares } = assumptions;
    const unsteady = 1 - prior.steady;
    const tempers = [
      [prior.steady * DEVOTED.share, 1 - (1 - prior.keeps) * DEVOTED.strays, prior.changes * DEVOTED.strays],
      [prior.steady * (1 - DEVOTED.share), prior.keeps, prior.changes],
      [unsteady * prior.wavering * (isVouchedFor ? VOUCHED.wavering : 1), WAVERER_KEEPS, prior.changes],
      [unsteady * (1 - prior.wavering) * (isVouchedFor ? VOUCHED.random : 1), 0, 0],
    ] as const;
    const manners = [
      [1 - prior.lazy, CORRECTS.attentive],
      [prior.lazy, CORRECTS.lazy],
    ] as const;
    for (const [likelihood, sets] of partitionsOf(items, prior.apart))
      for (const [temper, keeps, changes] of tempers)
        for (const [manner, corrects] of manners) {
          const habitOf = new Map<string, number[]>();
          const habits = sets.map((set) => {
            const habit = [...shares];
            for (const item of set) habitOf.set(item, habit);
            return habit;
          });
          this.stories.push({ weight: likelihood * temper * manner, keeps, changes, corrects, habitOf, habits });
        }
    this.whims = shares;
    this.normalise();
  }

  /** Lets time pass. A long absence pulls every habit back toward what is common. */
  advanceTo(at: number): void {
    const idleDays = (at - (this.lastAt ?? at)) / DAY_MS - ORDINARY_ABSENCE_DAYS;
    this.lastAt = at;
    if (idleDays <= 0) return;
    const lost = 1 - 0.5 ** (idleDays / this.assumptions.halfLifeDays);
    for (const { habits } of this.stories) for (const habit of habits) this.drift(habit, lost);
  }

  /** Takes in an outcome, and gives how likely it was. */
  observe({ item, option, how }: Outcome): number {
    const whim = this.whims[option] ?? 0;
    for (const story of this.stories) {
      const { keeps, changes, corrects, habitOf, habits } = story;
      const [ifHabit, ifNot] = likelihoodsOf(how, keeps + (1 - keeps) * whim, (1 - keeps) * whim, corrects);
      const own = item === undefined ? undefined : habitOf.get(item);
      let likelihood = 1;
      for (const habit of own ? [own] : habits) {
        likelihood = ifNot + (ifHabit - ifNot) * (habit[option] ?? 0);
        for (let n = 0; n < habit.length; n++)
          habit[n] = ((habit[n] ?? 0) * (n === option ? ifHabit : ifNot)) / likelihood;
        this.drift(habit, changes);
      }
      // One word about every item is one observation, however many habits it sets.
      story.weight *= likelihood;
    }
    if (!this.tried.has(option)) {
      this.tried.add(option);
      this.whims = this.assumptions.shares.map(
        (share, n) => (UNTRIED * share + Number(this.tried.has(n))) / (UNTRIED + this.tried.size),
      );
    }
    return this.normalise();
  }

  /** The chance that they want each option on this item. */
  chances(item: string): number[] {
    return this.whims.map((whim, n) =>
      this.average(item, (keeps, habit) => keeps * (habit[n] ?? 0) + (1 - keeps) * whim),
    );
  }

  /** The same, once they have left a default standing. That never makes it certain (P8). */
  chancesIfSilent(item: string, supplied: number): number[] {
    const weights = this.whims.map((whim, n) =>
      this.average(
        item,
        (keeps, habit, corrects) =>
          (keeps * (habit[n] ?? 0) + (1 - keeps) * whim) * (n === supplied ? 1 : 1 - corrects),
      ),
    );
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    return weights.map((weight) => weight / total);
  }

  /** What an order would cost if we were told the habit, given the cost of a default that is right so often. */
  costIfTold(item: string, costOf: (chance: number) => number): number {
    return this.average(item, (keeps, habit) =>
      habit.reduce((sum, chance, n) => sum + chance * costOf(keeps + (1 - keeps) * (this.whims[n] ?? 0)), 0),
    );
  }

  private average(item: string, of: (keeps: number, habit: readonly number[], corrects: number) => number): number {
    let sum = 0;
    for (const { weight, keeps, corrects, habitOf } of this.stories)
      sum += weight * of(keeps, habitOf.get(item) ?? this.assumptions.shares, corrects);
    return sum;
  }

  private drift(habit: number[], chance: number): void {
    const { shares } = this.assumptions;
    for (let n = 0; n < habit.length; n++) habit[n] = (1 - chance) * (habit[n] ?? 0) + chance * (shares[n] ?? 0);
  }

  private normalise(): number {
    const total = this.stories.reduce((sum, { weight }) => sum + weight, 0);
    for (const story of this.stories) story.weight /= total;
    return total;
  }
}

/** How likely the outcome is if its option is the habit, and if it is not, from how often each would want it. */
function likelihoodsOf(how: Outcome['how'], ifHabit: number, ifNot: number, corrects: number): [number, number] {
  switch (how) {
    case 'chose':
      return [ifHabit, ifNot];
    case 'corrected':
      return [ifHabit * corrects, ifNot * corrects];
    case 'stood':
      return [1 - (1 - ifHabit) * corrects, 1 - (1 - ifNot) * corrects];
    case 'vouched':
      return [VOUCHED.right, 1 - VOUCHED.right];
  }
}

/** The ways in which items may share habits, each with its chance: all together, each alone, or all but one. */
function partitionsOf(items: readonly string[], apart: number): [number, (readonly string[])[]][] {
  if (items.length < 2) return [[1, [items]]];
  const exceptions = items.length > 2 ? items : [];
  return [
    [1 - apart, [items]],
    [exceptions.length > 0 ? apart / 2 : apart, items.map((item) => [item])],
    ...exceptions.map((one): [number, string[][]] => [
      apart / 2 / items.length,
      [[one], items.filter((item) => item !== one)],
    ]),
  ];
}

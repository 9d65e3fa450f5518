import { Dice } from './dice.js';
import type { Kind, Population } from './populations.js';

const DRINKS = ['latte', 'cocoa', 'americano', 'cappuccino'];

/** Drawn before any policy meets it, so that all of them serve the same people. */
export interface Visit {
  readonly customer: string;
  readonly kind: Kind;
  readonly day: number;
  readonly item: string;
  /** What they usually have on this item at this time of their life. A random customer has none. */
  readonly habit: string | undefined;
  readonly wants: string;
  /** Says it unasked. */
  readonly names: boolean;
  /** Corrects a wrong default. */
  readonly corrects: boolean;
}

/** Of all the customers, in the order in which they come. */
export function visitsOf(population: Population, customers: number, seed: number): Visit[] {
  const dice = new Dice(Math.imul(seed, 0x9e3779b1));
  return Array.from({ length: customers }, (_, n) => lifeOf(`c${seed}-${n}`, population, dice))
    .flat()
    .sort((a, b) => a.day - b.day);
}

function lifeOf(customer: string, population: Population, dice: Dice): Visit[] {
  const { temperatures, visits, keeps, names } = population;
  const kind = dice.weighted(population.kinds);
  const corrects = !dice.chance(population.lazy);
  const any = (): string => dice.weighted(temperatures);
  const other = (than: string): string => dice.weighted({ ...temperatures, [than]: 0 });
  const drinks = DRINKS.slice(0, population.drinks);
  const changesAt = Math.floor(visits * (0.25 + dice.next() / 2));
  const daysApart = 1 + dice.next() * 6;
  let [day, first] = [dice.next() * 20, any()];
  let second = other(first);
  return Array.from({ length: visits }, (_, n) => {
    const wasAway = dice.chance(population.absences);
    day += wasAway ? 60 + dice.next() * 200 : daysApart * (0.5 + dice.next());
    if ((kind === 'changing' && n === changesAt) || (wasAway && dice.chance(0.4))) {
      first = other(first);
      second = other(first);
    }
    const item = dice.pick(drinks);
    const habit = kind === 'by item' && item !== drinks[0] ? second : first;
    const keepsToIt = dice.chance(keeps[kind === 'wavering' ? 1 : 0]);
    const wants = kind === 'random' ? any() : keepsToIt ? habit : other(habit);
    const says = dice.chance(names[wants === habit ? 0 : 1]);
    return { customer, kind, day, item, habit: kind === 'random' ? undefined : habit, wants, names: says, corrects };
  });
}

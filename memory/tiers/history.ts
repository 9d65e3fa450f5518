import type { OptionGroup } from '../../shop/shop.js';
import type { Choice } from '../store/entities/memory.js';
import { confidenceOf, toolChanged, type Memory, type Outlook } from './belief.js';
import { Forecast, type Assumptions, type Outcome } from './forecast.js';
import type { Prior } from './prior.js';

/** What one customer did about one option group, oldest first. Each memory carries its own part of it. */
export interface History {
  readonly group: OptionGroup;
  readonly outcomes: readonly Outcome[];
}

/** A memory keeps this many of each kind, so that silence never pushes out what the customer chose (P8). */
const KEPT = { own: 14, silent: 12 };
/** The share of customers who take a group as it comes, where it has a default or can be left out. */
const TAKE_AS_IT_COMES = 0.5;

/** The memories that an option of the group is preferred. */
export function memoriesIn(group: OptionGroup, memories: readonly Memory[]): Memory[] {
  return memories.filter((memory) => memory.polarity === 'prefer' && indexOf(group, memory) >= 0);
}

export function indexOf(group: OptionGroup, { subject }: Pick<Memory, 'subject'>): number {
  return group.options.findIndex(({ id }) => subject === `option:${id}`);
}

/** What an order gets when nobody chooses: the shop's default, or nothing, which follows the options. */
export function fallbackOf(group: OptionGroup): number | undefined {
  const standard = group.options.findIndex(({ isDefault }) => isDefault);
  if (standard >= 0) return standard;
  return group.choose === 'optional' ? group.options.length : undefined;
}

export function withChoice(memory: Memory, choice: Choice): Memory {
  const choices = [...(memory.choices ?? []), choice];
  const alike = choices.filter(({ how }) => (how === 'stood') === (choice.how === 'stood'));
  const dropped = alike.slice(0, -(choice.how === 'stood' ? KEPT.silent : KEPT.own));
  return { ...memory, choices: choices.filter((one) => !dropped.includes(one)) };
}

/** Where no choice is on record, as with what a tool reported, the surest trusted memory is taken at its word. */
export function takenAtItsWord(memories: readonly Memory[]): Memory | undefined {
  if (memories.some(({ choices }) => choices?.length)) return undefined;
  const [surest] = memories
    .filter(({ trusted, flag }) => trusted && !flag)
    .sort((a, b) => confidenceOf(b) - confidenceOf(a));
  return surest && withChoice(surest, { at: surest.usedAt, how: 'vouched' });
}

/** It starts at the last word that was about every item, and leaves out what came through a tool that has changed. */
export function historyOf(group: OptionGroup, all: readonly Memory[], outlook: Outlook): History {
  const memories = memoriesIn(group, all).filter((memory) => !toolChanged(memory, outlook));
  const vouched = takenAtItsWord(memories);
  const outcomes = new Map<string, Outcome>();
  for (const memory of vouched ? [vouched] : memories)
    for (const { at, item, how, without } of memory.choices ?? []) {
      const option = without ? fallbackOf(group) : indexOf(group, memory);
      // Every memory in the group notes an order that went without.
      if (option !== undefined) outcomes.set(`${at} ${item} ${option}`, { at, item, how, option });
    }
  const inOrder = [...outcomes.values()].sort((a, b) => a.at - b.at);
  return { group, outcomes: inOrder.slice(Math.max(0, inOrder.findLastIndex(isGeneralWord))) };
}

export function itemsIn({ outcomes }: History): string[] {
  return [...new Set(outcomes.flatMap(({ item }) => item ?? []))];
}

/** One that has yet to hear the history. */
export function forecastFor(
  history: History,
  { prior, halfLifeDays }: Omit<Assumptions, 'shares'>,
  items = itemsIn(history),
): Forecast {
  const isVouchedFor = history.outcomes.some(({ how }) => how === 'vouched');
  const shares = sharesOf(history.group, prior);
  return new Forecast({ prior, halfLifeDays, shares }, items.length > 0 ? items : [''], { isVouchedFor });
}

/** One that has heard it all, and can be asked about `item`. */
export function forecastAfter(history: History, assumptions: Omit<Assumptions, 'shares'>, item: string): Forecast {
  const forecast = forecastFor(history, assumptions, [...new Set([...itemsIn(history), item])]);
  for (const outcome of history.outcomes) {
    forecast.advanceTo(outcome.at);
    forecast.observe(outcome);
  }
  return forecast;
}

export function isGeneralWord({ how, item }: Outcome): boolean {
  return how === 'vouched' && item === undefined;
}

function sharesOf(group: OptionGroup, { popularity }: Prior): number[] {
  const fallback = fallbackOf(group);
  const weights = group.options.map(({ id }) => (Object.hasOwn(popularity, id) ? (popularity[id] ?? 1) : 1));
  if (fallback !== undefined) {
    const others = weights.reduce((sum, weight, n) => (n === fallback ? sum : sum + weight), 0) || 1;
    weights[fallback] = (others * TAKE_AS_IT_COMES) / (1 - TAKE_AS_IT_COMES);
  }
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

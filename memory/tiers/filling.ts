import { includedOptions, type Line } from '../../judge/line.js';
import type { Habits } from '../../shop/quote.js';
import type { Item, Option, OptionGroup, Shop } from '../../shop/shop.js';
import { certaintyOf, doubtOf, idleDaysOf, statusOf, type Memory, type Outlook } from './belief.js';
import type { CustomerMemories } from './customer-memories.js';
import { ORDINARY_ABSENCE_DAYS, type Outcome } from './forecast.js';
import { fallbackOf, forecastAfter, historyOf, indexOf, isGeneralWord, memoriesIn, type History } from './history.js';

/** In questions: what a wrong default costs, when it is free. */
export const WRONG_DEFAULT_COST = 3;

/** What memory has for the gaps in one line. Reading changes nothing: only a confirmed order counts as use (P8). */
export function habitsOf(customerMemories: CustomerMemories, shop: Shop, line: Line): Habits {
  const item = shop.items.get(line.item);
  const [prefer, avoid]: [string[], string[]] = [[], []];
  if (!item) return { prefer, avoid };
  const named = includedOptions(line);
  for (const group of item.groups) {
    // A free-standing extra is added only on somebody's word: having had an egg before is no wish for one today.
    const held = (polarity: Memory['polarity']): Option[] =>
      group.options.filter(({ id }) => {
        const memory = customerMemories.find(`option:${id}`, polarity);
        const isVouchedFor = memory && (group.choose !== 'any' || memory.strength > 0 || memory.tier === 'L3');
        return isVouchedFor && statusOf(memory, customerMemories.outlook) === 'active';
      });
    const avoided = held('avoid');
    avoid.push(...avoided.map(({ id }) => id));
    if (group.choose === 'any') prefer.push(...held('prefer').map(({ id }) => id));
    else if (!group.options.some(({ id }) => named.includes(id))) {
      const guess = guessOf(customerMemories, group, item);
      if (guess?.isWorthIt && !avoided.includes(guess.option)) prefer.push(guess.option.id);
    }
  }
  return { prefer, avoid };
}

export interface Guess {
  readonly option: Option;
  /** The calibrated probability that the customer wants it on this item today. */
  readonly chance: number;
  /** Whether filling it in is expected to cost less than leaving the gap. */
  readonly isWorthIt: boolean;
}

/** The likeliest option of a group from which one is chosen. */
export function guessOf(customerMemories: CustomerMemories, group: OptionGroup, item: Item): Guess | undefined {
  const { outlook } = customerMemories;
  const memories = memoriesIn(group, customerMemories.all);
  const history = historyOf(group, memories, outlook);
  if (history.outcomes.length === 0) return undefined;
  const forecast = forecastAfter(history, { ...outlook.settings, prior: outlook.prior }, item.id);
  if (!memories.some(({ tier }) => tier === 'L3')) forecast.advanceTo(outlook.now);
  const chances = forecast.chances(item.id);
  const word = standingWord(history, item.id);
  const index = word ?? chances.indexOf(Math.max(...chances));
  const [option, chance = 0] = [group.options[index], chances[index]];
  const memory = memories.find((one) => indexOf(group, one) === index);
  if (!option || !memory) return undefined;
  if (isBarred(memory, outlook)) return { option, chance, isWorthIt: false };
  if (word !== undefined && statusOf(memory, outlook) === 'active') return { option, chance, isWorthIt: true };
  const isTooSoon =
    isChargedTooSoon(history.outcomes, index, option) || (!memory.trusted && isUncalledFor(history, index, option));
  return {
    option,
    chance,
    isWorthIt: !isTooSoon && chance >= barOf(outlook.settings.fillAt, surchargeOf(option, item)),
  };
}

/** Where nothing would be asked, a default saves no question. Until it is trusted it must be free, and chosen twice running. */
function isUncalledFor({ group, outcomes }: History, index: number, { price }: Option): boolean {
  const running = outcomes.slice(-2).filter(({ option }) => option === index).length;
  return fallbackOf(group) !== undefined && (price > 0 || running < 2);
}

/** Nobody is charged on the strength of a single order. */
export function isChargedTooSoon(outcomes: readonly Outcome[], index: number, { price }: Option): boolean {
  return price > 0 && outcomes.filter(({ option }) => option === index).length < 2;
}

/** How much dearer the option makes the item, as a share of its price, up to 1. */
export function surchargeOf(option: Option, item: Item | undefined): number {
  return option.price > 0 && item ? Math.min(1, option.price / item.price) : 0;
}

/**
 * The probability from which a default is cheaper than a question. `fillAt` is that of a free option, and implies
 * what a wrong one costs. One that the customer would pay for costs more by its share of the price.
 */
export function barOf(fillAt: number, surcharge: number): number {
  return 1 - (1 - fillAt) / (1 + surcharge);
}

/** In questions: what a gap costs when the better of asking and filling is done. */
export function costOfGap(chance: number): number {
  return Math.min(1, WRONG_DEFAULT_COST * (1 - chance));
}

/** A conflict is left to the forecast, which has seen both sides of it. Every other doubt stops a default. */
export function isBarred(memory: Memory, outlook: Outlook): boolean {
  if (memory.flag === 'retired' || memory.flag === 'blamed') return true;
  // Once the owner has put an end to it, or has written a `use_at`, it must earn trust before it fills a gap.
  if (!memory.trusted) return memory.answers > 0 || outlook.settings.written.includes('useAt');
  const isDisused = idleDaysOf(memory, outlook.now) > ORDINARY_ABSENCE_DAYS;
  if (isDisused && certaintyOf(memory, outlook) < outlook.settings.reviewBelow) return true;
  return doubtOf(memory, outlook) === 'tool_changed';
}

/**
 * The option that somebody has vouched for, if the customer has done nothing else since. A word about one item also
 * serves for items of which nothing is known.
 */
function standingWord({ outcomes }: History, item: string): number | undefined {
  const [first] = outcomes;
  const isKnown = outcomes.some((outcome) => outcome.item === item);
  const isCovered = isKnown || (first !== undefined && isGeneralWord(first));
  const relevant = isCovered ? outcomes.filter((outcome) => (outcome.item ?? item) === item) : outcomes;
  const since = relevant.findLastIndex(({ how }) => how === 'vouched');
  const option = relevant[since]?.option;
  // An item with no outcomes of its own goes by what they have done on all the others.
  const later = isKnown ? relevant.slice(since) : outcomes.filter(({ at }) => at >= (relevant[since]?.at ?? 0));
  const isUnopposed = later.every((outcome) => outcome.option === option || outcome.how === 'vouched');
  return isUnopposed ? option : undefined;
}

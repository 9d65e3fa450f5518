import type { Shop } from '../../shop/shop.js';
import type { Trial } from './calibration.js';
import { barOf, isChargedTooSoon, surchargeOf, WRONG_DEFAULT_COST } from './filling.js';
import { fallbackOf, forecastFor, type History } from './history.js';
import type { Tuned } from './prior.js';

/** What would have happened, had memory run on other values: each outcome is foretold from those before it. */

/** The log of how likely the values make all that the customers did. */
export function likelihoodOf(histories: readonly History[], values: Tuned): number {
  let sum = 0;
  for (const history of histories) {
    const forecast = forecastFor(history, values);
    for (const outcome of history.outcomes) {
      forecast.advanceTo(outcome.at);
      sum += Math.log(forecast.observe(outcome));
    }
  }
  return sum;
}

export interface Prediction extends Trial {
  readonly surcharge: number;
  readonly isTooSoon: boolean;
}

/**
 * The best guess before each order that could have cost a question. A default left standing is not taken for right
 * (P8): it counts for as much as `referee` believes that it was wanted.
 */
export function predictionsOf(
  histories: readonly History[],
  shop: Shop,
  values: Tuned,
  referee = values,
): Prediction[] {
  const predictions: Prediction[] = [];
  for (const history of histories.filter(({ group }) => fallbackOf(group) === undefined)) {
    const forecasts = [forecastFor(history, values), forecastFor(history, referee)] as const;
    for (const [n, outcome] of history.outcomes.entries()) {
      const { at, item = '', option, how } = outcome;
      for (const forecast of forecasts) forecast.advanceTo(at);
      if (n > 0 && how !== 'vouched') {
        const chances = forecasts[0].chances(item);
        const probability = Math.max(...chances);
        const guess = chances.indexOf(probability);
        const right = how === 'stood' ? forecasts[1].chancesIfSilent(item, option)[guess] : Number(guess === option);
        const guessed = history.group.options[guess];
        const surcharge = guessed ? surchargeOf(guessed, shop.items.get(item)) : 0;
        const isTooSoon = !!guessed && isChargedTooSoon(history.outcomes.slice(0, n), guess, guessed);
        predictions.push({ probability, right: right ?? 0, surcharge, isTooSoon });
      }
      for (const forecast of forecasts) forecast.observe(outcome);
    }
  }
  return predictions;
}

/** In questions. */
export function costOf(predictions: readonly Prediction[], fillAt: number): number {
  return predictions.reduce(
    (cost, { probability, right, surcharge, isTooSoon }) =>
      cost +
      (isTooSoon || probability < barOf(fillAt, surcharge) ? 1 : WRONG_DEFAULT_COST * (1 + surcharge) * (1 - right)),
    0,
  );
}

import { parseOption } from '../line.js';
import type { Ambiguity } from '../understanding.js';
import { is, type Term } from './terms.js';

type Reading = Ambiguity['readings'][number];

/** The readings that an answer to "which one?" leaves, and the terms that say something else. */
export function answerWhich(
  terms: readonly Term[],
  { readings }: Ambiguity,
): { readings: readonly Reading[]; rest: Term[] } | undefined {
  const words = terms.filter((term) => !is(term, 'filler', 'stop', 'want', 'the', 'it', 'unit'));
  const [only] = words;
  const isBareNumber = words.length === 1 && is(only, 'count') && only?.form === 'bare';
  const place = isBareNumber ? only : words.find((term) => is(term, 'ordinal'));
  const placed = place?.value ? readings.at(place.value > 0 ? place.value - 1 : place.value) : undefined;
  if (placed) return { readings: [placed], rest: terms.filter((term) => term !== place) };

  let left = readings;
  const rest: Term[] = [];
  for (const term of terms) {
    const { items = [], options = [], inItems = [], inOptions = [] } = (is(term, 'menu') && term.entry) || {};
    const fitting = (itemIds: readonly string[], optionIds: readonly string[]): Reading[] =>
      left.filter(
        ({ line }) =>
          itemIds.includes(line.item) || line.options.some((option) => optionIds.includes(parseOption(option).id)),
      );
    const whole = fitting(items, options);
    const narrowed =
      whole.length > 0
        ? whole
        : items.length > 0 && fitting(inItems, []).length !== 1
          ? []
          : fitting(inItems, inOptions);
    if (narrowed.length > 0) left = narrowed;
    else rest.push(term);
  }
  return left.length < readings.length ? { readings: left, rest } : undefined;
}

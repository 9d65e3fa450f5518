import { isDeepStrictEqual } from 'node:util';
import { parseOption } from '../line.js';
import type { Ambiguity, OrderReading } from '../understanding.js';
import { MOST_QUESTIONS, type Workbench } from './editing/workbench.js';
import { quote } from './notes.js';
import { is, type Term } from './terms.js';

type Reading = Ambiguity['readings'][number];

interface Answer {
  readonly readings: readonly Reading[];
  readonly rest: Term[];
}

/** The draft, and the question to ask if the ways through the message lead to different drafts. */
export function outcomeOf(
  text: string,
  bench: Workbench,
  run: (ways: readonly number[]) => Workbench,
  taken: readonly number[] = [],
): Pick<OrderReading, 'lines' | 'ambiguity'> {
  const fork = taken.length < MOST_QUESTIONS ? bench.forks[taken.length] : undefined;
  if (!fork) return { lines: bench.draft.lines };
  const readings = Array.from({ length: fork.ways }, (_, way): Reading[] => {
    const ways = [...taken, way];
    const chosen = run(ways);
    const row = chosen.forks[taken.length]?.row;
    if (!row) return [];
    const { lines, ambiguity: next } = outcomeOf(text, chosen, run, ways);
    return [{ line: { item: row.item, quantity: row.quantity, options: row.options }, lines, ...(next && { next }) }];
  }).flat();
  const [first] = readings;
  if (!first) return { lines: bench.draft.lines };
  return readings.every(({ lines }) => isDeepStrictEqual(lines, first.lines))
    ? { lines: first.lines, ...(first.next && { ambiguity: first.next }) }
    : { lines: bench.draft.lines, ambiguity: { phrase: quote(text, fork.terms), readings } };
}

/** The readings that an answer to "which one?" leaves, and the terms that say something else. */
export function answerWhich(terms: readonly Term[], question: Ambiguity): Answer | undefined {
  const answer = narrow(terms, question);
  const [chosen, ...others] = answer?.readings ?? [];
  // One message may answer the next question too.
  const further = answer && chosen?.next && others.length === 0 ? narrow(answer.rest, chosen.next) : undefined;
  return further?.readings.length === 1 ? further : answer;
}

function narrow(terms: readonly Term[], { readings }: Ambiguity): Answer | undefined {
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

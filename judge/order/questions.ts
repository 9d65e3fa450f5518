import { isDeepStrictEqual } from 'node:util';
import type { Line } from '../line.js';
import type { Ambiguity, OrderReading } from '../understanding.js';
import { MOST_QUESTIONS, type Workbench } from './editing/workbench.js';
import { quote } from './notes.js';

export type Edit = OrderReading & { readonly understood: boolean };

export type Reading = Ambiguity['readings'][number];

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

/** An edit that leaves a question open holds however that is answered. */
export function stillAsking(question: Ambiguity, edit: Edit, editOf: (lines: readonly Line[]) => Edit): Edit {
  const carried = ({ phrase, readings }: Ambiguity): Ambiguity => ({
    phrase,
    readings: readings.map(({ line, lines, next }) => ({
      line,
      lines: editOf(lines).lines,
      ...(next && { next: carried(next) }),
    })),
  });
  const ambiguity = carried(question);
  const [first, ...others] = ambiguity.readings;
  if (!first) return edit;
  // The edit may be about the unclear item itself, which only a reading holds.
  const { notes, understood } = editOf(question.readings[0]?.lines ?? []);
  const isCommon = (line: Line): boolean =>
    others.every(({ lines }) => lines.some((other) => isDeepStrictEqual(line, other)));
  if (others.every(({ lines }) => isDeepStrictEqual(lines, first.lines)))
    return { ...edit, notes, understood, lines: first.lines, ...(first.next && { ambiguity: first.next }) };
  const isAboutItem =
    others.some(({ line }) => line.item !== first.line.item) &&
    !edit.lines.some(({ item }) => item === first.line.item);
  return {
    ...edit,
    notes,
    understood,
    lines: isAboutItem && !first.next ? first.lines.filter(isCommon) : edit.lines,
    ambiguity,
  };
}

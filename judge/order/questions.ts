import { isDeepStrictEqual } from 'node:util';
import type { Line } from '../line.js';
import type { Ambiguity, OrderReading } from '../understanding.js';
import type { Sign } from './certainty.js';
import { lineOf } from './editing/rows.js';
import type { Workbench } from './editing/workbench.js';
import { quote } from './terms.js';

export type Edit = OrderReading & { readonly understood: boolean; readonly signs: readonly Sign[] };

export type Reading = Ambiguity['readings'][number];

/** The draft, and the question to ask if the ways through the message lead to different drafts. */
export function outcomeOf(
  bench: Workbench,
  run: (ways: readonly number[]) => Workbench,
  taken: readonly number[] = [],
): Pick<OrderReading, 'lines' | 'ambiguity'> {
  const fork = bench.forks[taken.length];
  const all = Array.from({ length: fork?.ways ?? 0 }, (_, way): Reading[] => {
    const chosen = run([...taken, way]);
    const row = chosen.forks[taken.length]?.row;
    const { lines, ambiguity: next } = outcomeOf(chosen, run, [...taken, way]);
    return row ? [{ line: lineOf(row), lines, ...(next && { next }) }] : [];
  }).flat();
  // Two ways to one draft are one choice.
  const readings = [...new Map(all.map((one) => [JSON.stringify([one.lines, one.next && one.line]), one])).values()];
  const [first, second] = readings;
  if (fork && second)
    return { lines: bench.rows.lines, ambiguity: { phrase: quote(bench.text, fork.terms), readings } };
  return { lines: first?.lines ?? bench.rows.lines, ...(first?.next && { ambiguity: first.next }) };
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
  const all = carried(question);
  // A choice whose line has just been removed is no choice any more.
  const left = all.readings.filter(({ line, lines }) => lines.some(({ item }) => item === line.item));
  const ambiguity = { ...all, readings: left.length > 0 ? left : all.readings };
  const [first, ...others] = ambiguity.readings as [Reading, ...Reading[]];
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

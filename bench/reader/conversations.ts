import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseOption, type Line } from '../../judge/line.js';
import type { Sign } from '../../judge/order/certainty.js';
import type { OrderReader } from '../../judge/order/reader.js';
import type { Asked, OrderReading, Situation } from '../../judge/understanding.js';
import type { GroupWords, Vocabulary } from '../../judge/vocabulary.js';

export interface Step {
  readonly case?: string;
  readonly text?: string;
  readonly means?: string;
  readonly expect?: {
    readonly draft?: readonly Line[] | null;
    readonly ordered?: readonly Line[];
    readonly notes?: readonly string[];
  };
}

export interface Read {
  readonly text: string;
  readonly situation: Situation;
  readonly reading: OrderReading;
  readonly signs: readonly Sign[];
}

/** How the reader alone did in one conversation. */
export interface Played {
  /** `asked`: it ended with a question, a doubt or something off the menu. `wrong`: it did not know. */
  readonly outcome: 'right' | 'asked' | 'wrong';
  /** It ended on a question, so its draft made no claim to be whole. */
  readonly isOpen?: boolean;
  readonly reads: readonly Read[];
  readonly wanted?: Record<string, number>;
  readonly got?: Record<string, number>;
}

const now = { date: '2027-01-06', minutes: 9 * 60 };

/** The conversations of a shop's `orders.jsonl` that say what must be ordered. */
export async function conversationsOf(folder: string): Promise<Step[][]> {
  const cases = new Map<string | number, Step[]>();
  for (const [index, row] of (await readFile(join(folder, 'orders.jsonl'), 'utf8')).trim().split('\n').entries()) {
    const step = JSON.parse(row) as Step;
    cases.set(step.case ?? index, [...(cases.get(step.case ?? index) ?? []), step]);
  }
  return [...cases.values()].filter((steps) => steps.some(({ expect }) => expect?.draft ?? expect?.ordered));
}

/** Gives the reader every message but the closing yes and those labelled as something else than an order. */
export function play(steps: readonly Step[], reader: OrderReader, vocabulary: Vocabulary): Played {
  const reads: Read[] = [];
  let situation: Situation = { lines: [], now };
  let notes = '';
  let needsAddress = false;
  for (const { text, means, expect } of steps) {
    if (text === undefined) continue;
    const isOrder = means ? means.includes('order') : !expect?.ordered && expect?.draft !== null;
    let signs: readonly Sign[] = [];
    const reading = isOrder ? reader.read(text, situation, (found) => (signs = found)) : undefined;
    if (reading) {
      reads.push({ text, situation, reading, signs });
      notes += [...reading.notes, ...reading.lines.map(({ note }) => note)].join('\n').toLowerCase();
      needsAddress = !reading.address && (reading.handover ? reading.handover === 'delivery' : needsAddress);
      situation = { lines: reading.lines, asked: questionAfter(reading, needsAddress, vocabulary), now };
    } else situation = { ...situation, topic: reader.mentions(text).items };

    const expected = expect?.draft ?? expect?.ordered;
    if (expected) {
      const [wanted, got] = [tally(expected), tally(situation.lines.map((line) => withDefaults(line, vocabulary)))];
      const hasNotes = (expect?.notes ?? []).every((note) => new RegExp(note, 'i').test(notes));
      const isStuck = expect?.ordered && situation.asked?.about === 'which';
      if (!isDeepStrictEqual(got, wanted) || !hasNotes || isStuck) {
        const knows = reads.some(({ reading }) => reading.unlisted.length > 0 || reading.certainty?.doubt);
        const asks = situation.asked?.about === 'which' || situation.asked?.about === 'option';
        return { outcome: asks || knows ? 'asked' : 'wrong', isOpen: asks, reads, wanted, got };
      }
    }
    if (expect?.ordered || expect?.draft === null) [situation, notes] = [{ lines: [], now }, ''];
  }
  return { outcome: 'right', reads };
}

function openGroups(line: Line, { items, groups }: Vocabulary): GroupWords[] {
  const taken = items.find(({ id }) => id === line.item)?.groups ?? [];
  const chosen = line.options.map((option) => parseOption(option).id);
  return taken
    .flatMap((id) => groups.filter((group) => group.id === id))
    .filter(({ choose, options }) => choose !== 'any' && !options.some(({ id }) => chosen.includes(id)));
}

function withDefaults(line: Line, vocabulary: Vocabulary): Line {
  const defaults = openGroups(line, vocabulary).flatMap(({ options }) => options.filter(({ isDefault }) => isDefault));
  return { ...line, options: [...line.options, ...defaults.map(({ id }) => id)] };
}

/** What the bot would ask next. */
function questionAfter(reading: OrderReading, needsAddress: boolean, vocabulary: Vocabulary): Asked {
  if (reading.ambiguity) return { about: 'which', ambiguity: reading.ambiguity };
  for (const [index, line] of reading.lines.entries()) {
    const group = openGroups(withDefaults(line, vocabulary), vocabulary).find(({ choose }) => choose === 'one');
    if (group) return { about: 'option', line: index, group: group.id };
  }
  return { about: needsAddress ? 'address' : 'confirm' };
}

function tally(lines: readonly Line[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { item, quantity, options = [] } of lines) {
    const key = [item, ...new Set(options.toSorted())].join(' ');
    counts[key] = (counts[key] ?? 0) + quantity;
  }
  return counts;
}

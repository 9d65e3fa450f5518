import { isDeepStrictEqual } from 'node:util';
import type { PlayedStep } from './scripts.js';

interface Line {
  readonly item: string;
  readonly quantity: number;
  readonly options?: readonly string[];
  readonly note?: string | null;
}

interface Booking {
  readonly at: string;
  readonly people: number;
  readonly status: string;
}

/** What a draft and an order have in common. */
interface Sale {
  readonly lines: readonly Line[];
  readonly total?: number;
  readonly due?: string | null;
  readonly notes?: readonly string[];
  readonly recipient?: string | null;
  readonly address?: string | null;
  readonly phone?: string | null;
  readonly owed?: number;
}

type Checks = ReturnType<typeof checksOn>;

/** What must hold after a step. corpus/README.md explains each key. */
export type Expectation = { readonly [Key in keyof Checks]?: Parameters<Checks[Key]>[0] };

/** The keys of a step's expectation that do not hold. */
export function unmet(step: PlayedStep): string[] {
  const checks = checksOn(step) as Record<string, (wanted: unknown) => boolean>;
  return Object.entries(step.expect ?? {}).flatMap(([key, wanted]) => (checks[key]?.(wanted) ? [] : key));
}

function checksOn({ result, customer }: PlayedStep) {
  const sentTo = (who: string) => result.replies.filter(({ to }) => to === who);
  const saidTo = (who: string) => sentTo(who).flatMap(({ text, choices }) => [text, ...choices]);
  const order: Sale | undefined = result.orders.at(-1);
  const latest: Sale | undefined = result.draft ?? order;
  const holds = (name: string, ...statuses: string[]) =>
    result.memories.some(
      ({ polarity, subject, status }) => `${polarity} ${subject}` === name && statuses.includes(status),
    );
  const sittings = (list: readonly Booking[]) => list.map(({ at, people, status }) => [Date.parse(at), people, status]);
  return {
    says: (texts: string[]) => texts.every((text) => contains(saidTo(customer), text)),
    never: (texts: string[]) => !texts.some((text) => contains(saidTo(customer), text)),
    replied: (wanted: boolean) => sentTo(customer).length > 0 === wanted,
    alone: (wanted: boolean) => (result.resolver !== 'person') === wanted,
    owner: (wanted: boolean) => sentTo('owner').length > 0 === wanted,
    ownerSays: (texts: string[]) => texts.every((text) => contains(saidTo('owner'), text)),
    draft: (lines: Line[] | null) => isDeepStrictEqual(tally(lines), tally(result.draft?.lines)),
    ordered: (lines: Line[]) => isDeepStrictEqual(tally(lines), tally(order?.lines)),
    total: (total: number) => latest?.total === total,
    owed: (amount: number) => order?.owed === amount,
    due: (time: string) => Date.parse(latest?.due ?? '') === Date.parse(time),
    notes: (texts: string[]) =>
      texts.every((text) =>
        contains([...(latest?.notes ?? []), ...(latest?.lines ?? []).map(({ note }) => note)], text),
      ),
    address: (texts: string[]) =>
      texts.every((text) => contains([latest?.recipient, latest?.address, latest?.phone], text)),
    lineNotes: (notes: Record<string, string>) =>
      Object.entries(notes).every(([item, text]) => {
        const noted = (latest?.lines ?? []).filter(({ note }) => contains([note], text));
        return noted.length > 0 && noted.every((line) => line.item === item);
      }),
    orders: (statuses: string[]) =>
      isDeepStrictEqual(
        statuses,
        result.orders.map(({ status }) => status),
      ),
    bookings: (list: Booking[]) => isDeepStrictEqual(sittings(list), sittings(result.bookings)),
    believes: (names: string[]) => names.every((name) => holds(name, 'active')),
    doubts: (names: string[]) => names.every((name) => holds(name, 'doubtful', 'conflicted')),
    ignores: (names: string[]) => !names.some((name) => holds(name, 'active')),
  };
}

/** "a|b" means either, and a number is not found inside a longer one. */
function contains(texts: readonly (string | null | undefined)[], wanted: string): boolean {
  const fold = (text: string) =>
    text
      .normalize('NFC')
      .toLowerCase()
      .replace(/(?<=\d),(?=\d{3})/g, '');
  const whole = fold(texts.join('\n'));
  return fold(wanted)
    .split('|')
    .some((one) => (/^\d+$/.test(one) ? new RegExp(`(?<!\\d)${one}(?!\\d)`).test(whole) : whole.includes(one)));
}

/** Equal lines are merged, so "2 lattes" matches "a latte and a latte". */
function tally(lines: readonly Line[] | null | undefined): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const { item, quantity, options = [] } of lines ?? []) {
    const key = [item, ...new Set(options.toSorted())].join(' ');
    counts[key] = (counts[key] ?? 0) + quantity;
  }
  return counts;
}

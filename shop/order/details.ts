import type { Line } from '../../judge/line.js';
import type { Draft } from '../draft.js';
import type { Terms } from './order.js';

/** The parts of an order that are in the customer's own words. */
export interface Detail {
  readonly kind: 'address' | 'phone' | 'recipient' | 'note';
  readonly words: string;
}

export function detailsOf({ address, phone, recipient, notes, lines }: Draft): Detail[] {
  const all: (readonly [Detail['kind'], string | undefined])[] = [
    ['address', address],
    ['phone', phone],
    ['recipient', recipient],
    ...[...notes, ...lines.map(({ note }) => note)].map((note) => ['note', note] as const),
  ];
  return all.flatMap(([kind, words]) => (words ? { kind, words } : []));
}

/** The same order or change, with those details gone. Its items and its money stay as they were. */
export function withoutDetails<T extends Terms>(terms: T, gone: readonly Detail[]): T {
  const kept = (words: string | undefined): string | undefined => unlessGone(words, gone);
  const { draft, quote } = terms;
  return {
    ...terms,
    draft: {
      ...draft,
      address: kept(draft.address),
      phone: kept(draft.phone),
      recipient: kept(draft.recipient),
      notes: draft.notes.filter(kept),
      lines: withoutNotes(draft.lines, gone),
    },
    quote: { ...quote, lines: withoutNotes(quote.lines, gone) },
  };
}

export function withoutNotes<L extends Line>(lines: readonly L[], gone: readonly Detail[]): L[] {
  return lines.map((line) => ({ ...line, note: unlessGone(line.note, gone) }));
}

function unlessGone(words: string | undefined, gone: readonly Detail[]): string | undefined {
  return gone.some((one) => one.words === words) ? undefined : words;
}

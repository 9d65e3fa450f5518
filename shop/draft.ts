import { isDeepStrictEqual } from 'node:util';
import { parseOption, type Line } from '../judge/line.js';
import type { Ambiguity, OrderReading } from '../judge/understanding.js';
import type { LocalDate, When } from '../judge/when.js';
import { localTime } from './calendar.js';
import { mergeWhen } from './due.js';
import { isPostable, reviseHandover, usualHandover, type Handover } from './handover.js';
import { unpriced, type Adjustment } from './order/bill.js';
import { dueFor, needsTime, noticeFor, postingTime } from './schedule.js';
import type { Shop } from './shop.js';
import { tradingDay } from './trading-day.js';

/** An order that waits for the customer's yes. It holds their words alone: defaults belong to its Quote. */
export interface Draft extends Handover {
  readonly id: string;
  readonly lines: readonly Line[];
  readonly notes: readonly string[];
  readonly ambiguity?: Ambiguity;
  readonly when?: When;
  /** Undefined means as soon as possible. */
  readonly due?: number;
  /** It is paid for on receipt, but for any deposit. */
  readonly inCash?: boolean;
  readonly phone?: string;
  readonly recipient?: string;
  /** Given on this draft. Those of an order that it changes are on that order's bill. */
  readonly discounts?: readonly Adjustment[];
  readonly forOthers: boolean;
  readonly oneOff: boolean;
  /** Copied from an earlier order, so its options are not fresh choices (P8). */
  readonly repeated: boolean;
  /** The number of the placed order that it changes. */
  readonly replaces?: number;
  /** Items that the customer was told they cannot have. They leave when the customer moves on. */
  readonly refused: readonly string[];
  /** Items that are for somebody else, to which the customer's own allergies do not apply. */
  readonly waived?: readonly string[];
  /** Where the owner has vouched for unknown allergens. */
  readonly cleared: readonly string[];
}

export function emptyDraft(id: string): Draft {
  const flags = { delivery: false, forOthers: false, oneOff: false, repeated: false };
  return { id, lines: [], notes: [], refused: [], cleared: [], ...flags };
}

export function newDraft(shop: Shop, id: string): Draft {
  return { ...emptyDraft(id), ...usualHandover(shop) };
}

const MAX_NOTES = 20;

export function revise(shop: Shop, draft: Draft, reading: OrderReading, now: number): Draft {
  const movedOn = reading.lines.some((line) => !hasLine(draft, line));
  const stale = (line: Line): boolean => movedOn && draft.refused.includes(line.item) && hasLine(draft, line);
  const lines = reading.ambiguity ? reading.lines : reading.lines.filter((line) => !stale(line));
  const handover = reviseHandover(shop, draft, reading);
  return {
    ...draft,
    lines,
    notes: [...new Set([...draft.notes, ...reading.notes])].slice(-MAX_NOTES),
    ambiguity: reading.ambiguity ?? (isDeepStrictEqual(reading.lines, draft.lines) ? draft.ambiguity : undefined),
    ...handover,
    ...reviseTime(shop, { ...draft, ...handover, lines }, reading.when, now),
    recipient: reading.recipient ?? draft.recipient,
    phone: reading.phone ?? draft.phone,
    refused: movedOn && !reading.ambiguity ? [] : draft.refused,
  };
}

function reviseTime(shop: Shop, draft: Draft, said: When | undefined, now: number): Pick<Draft, 'when' | 'due'> {
  const when = mergeWhen(draft.when, said);
  const today = localTime(shop.timezone, now).date;
  // "Today" with no time is as soon as possible.
  const isAtOnce = (draft.post || !when?.minutes?.length) && (when?.date ?? (draft.post && today)) === today;
  if (!when || (isAtOnce && !needsTime(shop, draft))) return { when: undefined, due: said ? undefined : draft.due };
  if (!draft.post) return { when, due: said ? dueFor(shop, when, now) : draft.due };
  return when.date
    ? { when: { date: when.date }, due: postingTime(shop, when.date) }
    : { when: undefined, due: undefined };
}

/** The trading day whose stock it draws on. A draft may have its day before it has a time. */
export function dayOf(shop: Shop, { due, when, lines }: Draft, now: number): LocalDate {
  return due === undefined && when?.date ? when.date : tradingDay(shop, due ?? now + noticeFor(shop, lines)).date;
}

/** What is left once the customer accepts a refusal. A draft with nothing else in it stays as it is. */
export function withoutRefused(draft: Draft): Draft {
  const lines = draft.lines.filter((line) => !draft.refused.includes(line.item));
  return lines.length > 0 && lines.length < draft.lines.length ? { ...draft, lines, refused: [] } : draft;
}

/** "For my friend" is about the items in that message or, said on its own, about those refused or else all of them. */
export function forSomebodyElse(draft: Draft, before: Draft | undefined): Draft {
  const added = draft.lines.filter((line) => !before || !hasLine(before, line)).map(({ item }) => item);
  const meant = [added, draft.refused, draft.lines.map(({ item }) => item)].find((items) => items.length > 0) ?? [];
  return { ...draft, forOthers: true, refused: [], waived: [...new Set([...(draft.waived ?? []), ...meant])] };
}

/** The lines without whatever has left the menu since they were written. */
export function stillOnMenu(shop: Shop, lines: readonly Line[]): Line[] {
  return lines.flatMap((line) => {
    const item = shop.items.get(line.item);
    if (!item) return [];
    const offered = (option: string): boolean => {
      const group = shop.options.get(parseOption(option).id)?.group;
      return item.groups.some(({ id }) => id === group);
    };
    return [{ ...unpriced(line), options: line.options.filter(offered) }];
  });
}

/** What a parcel's label still lacks. */
export function missingFromLabel(draft: Draft): ('recipient' | 'address' | 'phone')[] {
  const { post, recipient, address, phone } = draft;
  const label = { recipient, address: isPostable(post ? address : undefined), phone };
  return post ? (['recipient', 'address', 'phone'] as const).filter((part) => !label[part]) : [];
}

function hasLine(draft: Draft, line: Line): boolean {
  return draft.lines.some((other) => isDeepStrictEqual(other, line));
}

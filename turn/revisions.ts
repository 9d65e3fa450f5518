import { digestOf } from '../memory/ids.js';
import type { BookingDraft } from '../shop/booking.js';
import type { Draft } from '../shop/draft.js';
import type { Quote } from '../shop/quote.js';

/** A draft's id and a digest of all that its summary shows. A yes carries it, and counts only while it still fits. */
export function draftRevision(
  { id, due, delivery, address, recipient, phone, notes, post }: Draft,
  { lines, total, deposit }: Quote,
): string {
  return revision(id, [
    lines,
    total,
    due,
    delivery,
    address,
    phone,
    notes,
    ...[recipient, post, deposit].filter(Boolean),
  ]);
}

export function bookingRevision({ id, at, people }: BookingDraft): string {
  return revision(id, [at, people]);
}

export function withdrawalRevision(number: number): string {
  return `cancel.${number}`;
}

function revision(id: string, shown: unknown): string {
  return `${id}.${digestOf(JSON.stringify(shown)).slice(0, 10)}`;
}

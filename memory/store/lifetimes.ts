import { DAY_MS } from '../tiers/belief.js';

/** How long each kind of data is kept. A stated allergy has no entry, since retention never ends one (P9). */
export const KEEP_DAYS = {
  /** L1, and every other copy of a customer's words that is not part of an order. */
  messages: 7,
  /** The ids of finished Parcels, by which a redelivery is known. */
  receipts: 7,
  undelivered: 30,
  photos: 30,
  /** Addresses and phone numbers on orders. */
  contacts: 90,
  requests: 90,
  provenance: 400,
  lessons: 400,
  unanswered: 7,
  /** L2 since its last use, and evidence since it was given. */
  memories: 730,
  /** Since their last message. */
  people: 730,
  /** Orders and bookings. */
  books: 1830,
} as const;

export const ROWS_PER_STEP = 500;

/** What is older than this moment is past its time. */
export function cutoff(kind: keyof typeof KEEP_DAYS, now: number): number {
  return now - KEEP_DAYS[kind] * DAY_MS;
}

import type { When } from '../judge/when.js';
import { localTime } from './calendar.js';
import { mergeWhen, momentOf } from './due.js';
import { timeObstacle } from './time-obstacles.js';
import type { Obstacle, Trading } from './obstacle.js';
import type { Shop } from './shop.js';

/** From this long before a sitting, the shop is getting ready for it. */
export const TABLE_NOTICE_MS = 2 * 60 * 60_000;

/** A booking that waits for the customer's yes. */
export interface BookingDraft {
  readonly id: string;
  readonly when?: When;
  readonly at?: number;
  readonly people?: number;
  /** The customer's own words, in which the owner may find a name or a wish (P3). */
  readonly said?: readonly string[];
  /** The channel's ids of those messages. */
  readonly sources?: readonly string[];
  /** Those that the customer would not have kept. The shop is told of them all the same (P9). */
  readonly allergies?: readonly string[];
  /** The number of the booking that it changes. */
  readonly replaces?: number;
}

export interface Sitting {
  readonly at: number;
  readonly endsAt: number;
  readonly people: number;
}

/** A draft that starts as a copy of the booking which it would change. */
export function bookingToChange(
  shop: Shop,
  { number, at, people }: Sitting & { readonly number: number },
  id: string,
): BookingDraft {
  const { date, minutes } = localTime(shop.timezone, at);
  return { id, replaces: number, at, people, when: { date, minutes: [minutes] } };
}

/** "Two more" and "an hour later" count from the booking in hand. With none, the bot asks. */
export function withStepsTaken(
  shop: Shop,
  { people, at }: BookingDraft,
  {
    when,
    morePeople,
    minutesLater,
  }: { readonly when?: When; readonly morePeople?: number; readonly minutesLater?: number },
): Pick<BookingDraft, 'when' | 'people'> {
  const moved = at && minutesLater && localTime(shop.timezone, at + minutesLater * 60_000);
  return {
    ...(people && morePeople && people + morePeople > 0 && { people: people + morePeople }),
    ...(moved && { when: { date: when?.date ?? moved.date, minutes: [moved.minutes] } }),
  };
}

export function reviseBooking(
  shop: Shop,
  draft: BookingDraft,
  said: { readonly when?: When; readonly people?: number },
  now: number,
): BookingDraft {
  const when = mergeWhen(draft.when, said.when);
  const at = said.when && when ? momentOf(shop, when, now) : draft.at;
  return { ...draft, when, at, people: said.people ?? draft.people };
}

export function sittingOf(shop: Shop, at: number, people: number): Sitting {
  return { at, people, endsAt: at + (shop.booking?.minutes ?? 0) * 60_000 };
}

/** The most people seated at once during `within`. The count only rises when a sitting starts. */
export function peakOf(sittings: readonly Sitting[], within: Sitting): number {
  const starts = [within.at, ...sittings.map(({ at }) => at).filter((at) => at > within.at && at < within.endsAt)];
  const seatedAt = (moment: number): number =>
    sittings.reduce((sum, { at, endsAt, people }) => sum + (at <= moment && moment < endsAt ? people : 0), 0);
  return Math.max(...starts.map(seatedAt));
}

/** `others`: the placed bookings that overlap this one. */
export function bookingObstacle(
  shop: Shop,
  trading: Trading,
  { at, people = 1 }: Pick<BookingDraft, 'at' | 'people'>,
  others: readonly Sitting[],
  now: number,
): Obstacle | undefined {
  if (!shop.booking) return { why: 'no_bookings' };
  if (at === undefined) return undefined;
  const full = peakOf(others, sittingOf(shop, at, people)) + people > shop.booking.seats;
  return timeObstacle(shop, trading, at, now) ?? (full ? { why: 'full', at } : undefined);
}

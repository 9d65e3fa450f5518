import type { BookingRow, OrderRow } from '../memory/store/rows.js';
import { closingBefore, waitAt } from '../shop/busy.js';
import type { Draft } from '../shop/draft.js';
import { GRACE_MS } from '../shop/due.js';
import { isPending } from '../shop/order/index.js';
import type { Turn } from '../turn/turn.js';
import { sentences, type Voice } from './wording/voice.js';

/** What `/busy` and `/close` mean for something that a customer has asked for. */

/** For an order for now, or for sooner than the kitchen can manage. Its wait has run since `placedAt`. */
export function waitFor(
  { shop, shopState, now }: Turn,
  voice: Voice,
  { draft: { due } = {}, placedAt = now }: { draft?: Pick<Draft, 'due'>; placedAt?: number } = {},
): string | undefined {
  const wait = waitAt(shopState.busy, now);
  const readyAt = placedAt + wait * 60_000;
  if (wait === 0 || (due !== undefined && due >= readyAt - GRACE_MS)) return undefined;
  if (readyAt <= now) return voice.switches.runningLate;
  const closing = closingBefore(shop, readyAt, now);
  return sentences(
    voice.words.busy(Math.ceil((readyAt - now) / 60_000)),
    closing !== undefined && voice.switches.closesFirst(voice.moment(closing)),
  );
}

export function bookingStanding({ shopState, now }: Turn, voice: Voice, booking: BookingRow): string {
  const { words, switches } = voice;
  const { number, at } = booking;
  return now < shopState.closedUntil && at < shopState.closedUntil
    ? switches.fallsInClosure(words.subject.booking(number), voice.table(booking))
    : words.booked(number, voice.table(booking));
}

export function closureWarning({ shopState, now }: Turn, voice: Voice, order: OrderRow): string | false {
  const { due = 0 } = order.draft;
  const isShutOut = isPending(order) && now < due && due < shopState.closedUntil;
  return isShutOut && voice.switches.fallsInClosure(voice.words.subject.order(order.number), voice.moment(due));
}

import type { OrderReading, Situation } from '../understanding.js';
import { findHandover } from './address.js';
import { findPhone } from './phone.js';
import { blank, type Span } from './span.js';
import { findWhen } from './time.js';

export type Details = Pick<OrderReading, 'when' | 'handover' | 'address' | 'recipient' | 'phone'>;

export interface Facts {
  readonly details: Details;
  /** Where the details were said, lead-in words included. */
  readonly spans: readonly Span[];
  /** The text with spaces in their place. Nothing is left of a message that is only an address. */
  readonly rest: string;
}

/**
 * When, where and to whom an order should go. The open question tells what a bare answer is.
 * `itemStarts`: where ordered items begin, since an address does not run on into one.
 */
export function factsIn(
  text: string,
  { now, asked }: Pick<Situation, 'now' | 'asked'>,
  itemStarts: readonly number[] = [],
): Facts {
  const phone = findPhone(text, asked?.about === 'phone');
  const withoutPhone = blank(text, phone?.spans);
  const when = findWhen(withoutPhone, now, asked?.about === 'time');
  const handover = findHandover(blank(withoutPhone, when?.spans), asked?.about === 'address', itemStarts);
  const details = {
    ...(phone && { phone: phone.phone }),
    ...(when && { when: when.when }),
    ...(handover?.handover && { handover: handover.handover }),
    ...(handover?.address && { address: handover.address.trim() }),
  };
  const spans = [phone, when, handover].flatMap((found) => found?.spans ?? []);
  return { details, spans, rest: blank(text, spans) };
}

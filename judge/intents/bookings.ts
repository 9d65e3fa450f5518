import { bookingFactsIn } from '../facts/booking.js';
import type { Situation, Wish } from '../understanding.js';

export function bookingIn(text: string, situation: Situation, change: boolean): Extract<Wish, { kind: 'booking' }> {
  const { details } = bookingFactsIn(text, situation);
  const onlySteps = !!(details.morePeople ?? details.minutesLater) && !details.when;
  return { kind: 'booking', ...details, change: change || onlySteps };
}

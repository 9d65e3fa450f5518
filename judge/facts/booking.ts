import type { Situation, Wish } from '../understanding.js';
import { findShift } from './delay.js';
import { findPartyChange } from './party-change.js';
import { findPeople } from './people.js';
import { blank, type Span } from './span.js';
import { findWhen } from './time.js';

export type BookingDetails = Omit<Extract<Wish, { kind: 'booking' }>, 'kind' | 'change'>;

export interface BookingFacts {
  readonly details: BookingDetails;
  readonly spans: readonly Span[];
  /** The text with spaces in place of the details. */
  readonly rest: string;
}

/** The day, time and party that a text gives, outright or as a step from what they were. */
export function bookingFactsIn(text: string, { now, asked }: Pick<Situation, 'now' | 'asked'>): BookingFacts {
  const expected = asked?.about === 'booking';
  const [joining, shift] = [findPartyChange(text), findShift(text)];
  const stated = blank(blank(text, joining?.spans), shift?.spans);
  const party = findPeople(stated, expected && asked.wants !== 'time');
  const time = findWhen(blank(stated, party?.spans), now, expected);
  const details = {
    ...(time && { when: time.when }),
    ...(party ? { people: party.people } : joining && { morePeople: joining.by }),
    ...(shift && !time?.when.minutes && { minutesLater: shift.minutes }),
  };
  const spans = [joining, shift, party, time].flatMap((found) => found?.spans ?? []);
  return { details, spans, rest: blank(text, spans) };
}

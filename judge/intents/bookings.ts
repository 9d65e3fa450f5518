import { findShift } from '../facts/delay.js';
import { findPartyChange } from '../facts/party-change.js';
import { findPeople } from '../facts/people.js';
import { blank, type Span } from '../facts/span.js';
import { findWhen } from '../facts/time.js';
import type { Situation, Wish } from '../understanding.js';

type Booking = Extract<Wish, { kind: 'booking' }>;

const LAST_NUMBER = /(?<![\d:.]|(?:and|plus|กับ|อีก) ?)[1-9]\d?(?=\D*$)/;
/** "Can we do 10?" moves the hour, and "make it 10" the party. */
const PROPOSES_AN_HOUR =
  /(?:\b(?:(?:we|you) do|come at|(?:how|what) about|(?:push|move)(?: it| us)?(?: back)? to) |เลื่อน(?:ไป)?เป็น ?)(\d{1,2})(?: instead| please| ?(?:นะ|ค่ะ|คะ|ครับ))*[\s.!?]*$/i;

/** The day, time and party that a text gives, outright or as a step from what they were. */
export function bookingIn(text: string, situation: Situation, change: boolean): Booking {
  const [joining, shift] = [findPartyChange(text), findShift(text)];
  const stated = statedIn(without(blank(text, joining?.spans), shift?.spans), situation);
  const steps = {
    ...(joining && !stated.people && { morePeople: joining.by }),
    ...(shift && !stated.when?.minutes && { minutesLater: shift.minutes }),
  };
  const onlySteps = Object.keys(steps).length > 0 && !stated.when;
  return { kind: 'booking', ...stated, ...steps, change: change || onlySteps };
}

/** A bare number is whichever of them the bot asked for. */
function statedIn(text: string, { asked, now }: Situation): Pick<Booking, 'when' | 'people'> {
  const expected = asked?.about === 'booking';
  const wants = expected ? asked.wants : undefined;
  const hour = wants === 'people' ? undefined : PROPOSES_AN_HOUR.exec(text)?.[1];
  const proposed = hour && findWhen(hour, now, true)?.when;
  if (proposed) return { when: proposed };

  const party = findPeople(text, expected && wants !== 'time');
  const count = !party && wants === 'people' && !findWhen(text, now, false) && LAST_NUMBER.exec(text)?.[0];
  if (count) return { people: Number(count) };
  const when = findWhen(without(text, party?.spans), now, expected)?.when;
  return { ...(when && { when }), ...(party && { people: party.people }) };
}

function without(text: string, spans: readonly Span[] | undefined): string {
  return blank(text, spans).replace(/ {2,}/g, ' ');
}

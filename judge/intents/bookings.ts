import { findPeople } from '../facts/people.js';
import { findWhen } from '../facts/time.js';
import type { Situation, Wish } from '../understanding.js';

const LAST_NUMBER = /(?<![\d:.]|(?:and|plus|กับ|อีก) ?)[1-9]\d?(?=\D*$)/;
/** "Can we do 10?" moves the hour, and "make it 10" the party. */
const PROPOSES_AN_HOUR = /\b(?:(?:we|you) do|come at) (\d{1,2})\W*$/i;

/** The day, time and party that a text gives. A bare number is whichever of them the bot asked for. */
export function bookingIn(
  text: string,
  { asked, now }: Situation,
  change: boolean,
): Extract<Wish, { kind: 'booking' }> {
  const expected = asked?.about === 'booking';
  const wants = expected ? asked.wants : undefined;
  const hour = wants === 'people' ? undefined : PROPOSES_AN_HOUR.exec(text)?.[1];
  const proposed = hour && findWhen(hour, now, true)?.when;
  if (proposed) return { kind: 'booking', when: proposed, change };

  const party = findPeople(text, expected && wants !== 'time');
  const count = !party && wants === 'people' && !findWhen(text, now, false) && LAST_NUMBER.exec(text)?.[0];
  if (count) return { kind: 'booking', people: Number(count), change };
  const rest = party?.spans.reduceRight((left, { start, end }) => `${left.slice(0, start)} ${left.slice(end)}`, text);
  const when = findWhen(rest ?? text, now, expected)?.when;
  return { kind: 'booking', ...(when && { when }), ...(party && { people: party.people }), change };
}

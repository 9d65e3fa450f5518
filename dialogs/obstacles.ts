import { localTime } from '../shop/calendar.js';
import { MAX_LINES, MAX_QUANTITY, type Obstacle } from '../shop/obstacles.js';
import type { Act } from '../turn/task.js';
import type { Turn } from '../turn/turn.js';
import { hoursOn } from './customer/facts.js';
import { sentences, type Voice } from './wording/voice.js';

/** Why it cannot be done, in a sentence or two. */
export function explain(turn: Turn, voice: Voice, obstacle: Obstacle, act: Act['kind']): string {
  const { words } = voice;
  switch (obstacle.why) {
    case 'allergy':
      // A group is not told what one of them is allergic to (P11).
      if (turn.isGroup) return words.allergyInGroup;
      return sentences(
        ...obstacle.hits.map(({ item, allergen }) =>
          words.allergyWarning(voice.items([item]), voice.allergens([allergen])),
        ),
      );
    case 'allergens_unknown':
      if (turn.isGroup) return words.askedOwner;
      return obstacle.unplaced
        ? words.allergyUnplaced(voice.namesOf(obstacle.parts), voice.allergens(obstacle.unplaced))
        : words.allergensUnknown(voice.namesOf(obstacle.parts));
    case 'sold_out':
      return words.soldOut(voice.namesOf(obstacle.keys));
    case 'short':
      return words.short(voice.nameOf(obstacle.key), obstacle.left);
    case 'closed':
      return words.closedNow(obstacle.opens === undefined ? undefined : voice.moment(obstacle.opens));
    case 'too_busy':
      return voice.switches.tooBusyToFinish(obstacle.minutes, voice.moment(obstacle.closes));
    case 'closed_then': {
      const byHours = obstacle.at >= turn.shopState.closedUntil;
      return sentences(
        words.closedThen(voice.moment(obstacle.at)),
        byHours && hoursOn(voice, localTime(turn.shop.timezone, obstacle.at).date),
      );
    }
    case 'full':
      return words.full(voice.moment(obstacle.at));
    case 'below_minimum':
      return sentences(
        words.deliveryMinimum(voice.money(obstacle.minimum)),
        words.addMore(voice.money(obstacle.missing)),
      );
    case 'past':
      return words.past;
    case 'too_many':
      return words.tooMany(MAX_QUANTITY, MAX_LINES);
    case 'no_delivery':
      return words.noDelivery;
    case 'no_bookings':
      return words.noBookings;
    case 'not_allowed':
      return words.notAllowed[act];
    case 'already_waiting':
      return words.alreadyWaiting(turn.state.request?.number ?? turn.state.number ?? 0);
    case 'too_late':
      return words.tooLate;
  }
}

import { localTime } from '../shop/calendar.js';
import { MAX_LINES, MAX_QUANTITY } from '../shop/obstacles.js';
import type { Obstacle } from '../shop/obstacle.js';
import { promotionsAt } from '../shop/order/index.js';
import type { Act } from '../turn/task.js';
import type { Turn } from '../turn/turn.js';
import { hoursOn } from './customer/facts.js';
import { sentences, type Voice } from './wording/voice.js';

/** Why it cannot be done, in a sentence or two. */
export function explain(turn: Turn, voice: Voice, obstacle: Obstacle, act: Act['kind']): string {
  const { words, selling } = voice;
  const { shop } = turn;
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
      return words.short(voice.nameOf(obstacle.key), voice.quantity(obstacle.key, obstacle.left));
    case 'closed':
      return words.closedNow(obstacle.opens === undefined ? undefined : voice.moment(obstacle.opens));
    case 'too_busy':
      return voice.switches.tooBusyToFinish(obstacle.minutes, voice.moment(obstacle.closes));
    case 'within_wait':
      return words.busy(obstacle.minutes);
    case 'closed_then': {
      const byHours = obstacle.at >= turn.shopState.closedUntil;
      return sentences(
        words.closedThen(voice.moment(obstacle.at)),
        byHours && hoursOn(voice, localTime(turn.shop.timezone, obstacle.at).date),
      );
    }
    case 'full':
      return words.full(voice.moment(obstacle.at));
    case 'too_soon':
      return selling.tooSoon(
        voice.items([obstacle.item]),
        selling.duration(shop.items.get(obstacle.item)?.leadHours ?? 0),
      );
    case 'not_sold_then':
      return sentences(
        ...obstacle.items.map((id) =>
          selling.notSoldThen(voice.items([id]), voice.spans(shop.items.get(id)?.hours ?? [])),
        ),
      );
    case 'not_a_round':
      return selling.notARound(voice.rounds());
    case 'closed_on':
      return selling.closedOn(voice.day(obstacle.day));
    case 'no_time_on':
      return selling.noTimeOn(voice.day(obstacle.day));
    case 'day_full':
      return (obstacle.left > 0 ? selling.dayNearlyFull : selling.dayFull)(
        categoryName(voice, obstacle.category),
        voice.day(obstacle.day),
        obstacle.left,
      );
    case 'over_capacity':
      return selling.overCapacity(categoryName(voice, obstacle.category), obstacle.most);
    case 'too_far':
      return selling.tooFar(Math.ceil(obstacle.kilometres * 10) / 10, shop.delivery?.zones.at(-1)?.upToKm ?? 0);
    case 'no_pickup':
      return selling.noPickup;
    case 'no_cash':
      return selling.noCash;
    case 'no_cash_on_delivery':
      return selling.noCashOnDelivery;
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
      return act === 'give_discount' && promotionsAt(shop, turn.now).length > 0
        ? selling.noFurtherDiscount
        : words.notAllowed[act];
    case 'already_waiting':
      return words.alreadyWaiting(turn.state.request?.number ?? turn.state.number ?? 0);
    case 'too_late':
      return words.tooLate;
  }
}

function categoryName(voice: Voice, category: string): string {
  const member = [...voice.shop.items.values()].find((item) => item.category === category);
  return (member && voice.category(member)) ?? category;
}

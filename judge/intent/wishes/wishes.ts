import type { Wish } from '../../understanding.js';
import type { Label } from '../labels.js';
import { changesLines, type Request } from '../request.js';
import { complaintIn } from './complaints.js';
import { allergensIn, availabilityIn, hoursIn, pictureIn, priceIn, totalIn } from './enquiries.js';
import { discountIn, refundIn, wayOfPayingIn } from './money.js';
import { cancellationIn, draftAsItIs, editIn, namedOrderIn, orderIn } from './orders.js';
import { menuOrRecommendationIn, recommendationIn } from './recommendations.js';
import { tastesIn } from './tastes.js';

/**
 * Fills in what a label asks for. Undefined if nothing built in answers it, or if the words lack what it needs, such as
 * a price with no item. `probability` is the label's own.
 */
export function wishFor(label: Exclude<Label, 'faq'>, request: Request, probability: number): Wish | undefined {
  const { said, situation, readers } = request;
  switch (label) {
    case 'question':
      return undefined;
    // Any words may describe a place.
    case 'other':
    case 'stray':
      return situation.asked?.about === 'address' && request.reading?.address ? editIn(request) : undefined;
    case 'order':
      return orderIn(request);
    // "One set, please", after an answer about an item, says nothing of an earlier order.
    case 'usual': {
      const { asked, lines } = situation;
      const isAnswer = asked?.about === 'option' && request.reading && changesLines(request.reading, lines);
      if (isAnswer && !said.has('habit', 'past')) return editIn(request);
      const isOfTopic = situation.topic?.length && !said.has('usual', 'habit', 'past') && said.isExplained;
      const again = said.has('past') ? namedOrderIn(request) : undefined;
      if (again) return again;
      return (isOfTopic && request.reading?.lines.length ? orderIn(request) : undefined) ?? { kind: label };
    }
    // With nothing asked, "wait!" or "oops" is about the order that is being made, and the kitchen must hear it.
    case 'no':
    case 'chat': {
      const isOfPlaced = situation.placed && !situation.asked && !situation.yesWould && situation.lines.length === 0;
      return isOfPlaced && said.has('hesitation', 'not hesitation', 'slip', 'if cancel') ? undefined : { kind: label };
    }
    case 'edit':
      return editIn(request);
    case 'enough':
      return draftAsItIs(request);
    case 'cancel':
      return cancellationIn(request);
    case 'booking':
    case 'rebooking': {
      const isInHand = situation.booked || situation.asked?.about === 'booking';
      if (label === 'rebooking' && !isInHand && !said.has('table', 'reserve')) return undefined;
      const { details } = request.booking;
      // A table asked for in full, with no word of change, is one more.
      const isAnother =
        !!details.people && !!details.when?.minutes && said.has('table', 'reserve') && !said.has('edit');
      const change = label === 'rebooking' && situation.asked?.about !== 'booking' && !isAnother;
      return { kind: 'booking', ...details, change };
    }
    // "I can't come" with no booking in hand is news for the owner.
    case 'cancel_booking':
      return situation.booked || situation.asked || said.has('table', 'reserve') ? { kind: label } : undefined;
    case 'menu':
      return menuOrRecommendationIn(request);
    case 'recommend':
      return recommendationIn(request);
    case 'price':
      return priceIn(request);
    case 'total':
      return totalIn(request);
    case 'availability':
      return availabilityIn(request);
    case 'allergens':
      return allergensIn(request);
    case 'hours':
      return hoursIn(request);
    case 'picture':
      return pictureIn(request);
    case 'promotions':
      return { kind: label, items: said.mentions.items };
    case 'pay_by':
      return wayOfPayingIn(request);
    case 'discount':
      return discountIn(request);
    case 'refund':
      return refundIn(request);
    case 'complaint':
      return complaintIn(request);
    case 'preference': {
      const tastes = said.details.has('anothers-taste') ? [] : tastesIn(said, readers);
      return tastes.length > 0
        ? { kind: label, preferences: tastes.map((one) => ({ ...one, probability })) }
        : undefined;
    }
    case 'allergy': {
      return readers.safety.read(said.text).allergies.length > 0 ? { kind: label } : undefined;
    }
    default:
      return { kind: label };
  }
}

import { findWhen } from '../facts/time.js';
import type { Situation, Wish } from '../understanding.js';
import { bookingIn } from './bookings.js';
import type { Clause } from './clause.js';
import { blamesTheGoods, faultsIn } from './complaints.js';
import { discountIn } from './discounts.js';
import { allergensIn, availabilityIn, menuIn, priceIn } from './enquiries.js';
import type { Intent } from './examples.js';
import { PLAUSIBLE_FAQ } from './faq/matcher.js';
import { saysItLasts } from './lasting-taste.js';
import { cancellationIn, orderIn } from './orders.js';
import { preferencesIn } from './preferences.js';
import type { Readers } from './readers.js';
import type { Verdict } from './verdict.js';

/** A rule that proves a taste is still less sure than the judges can be. */
const PROVEN_TASTE = 0.9;

/** Fills in what a verdict asks for. Undefined if the clause lacks what that needs, such as a price with no item. */
export function wishFor(verdict: Verdict, clause: Clause, situation: Situation, readers: Readers): Wish | undefined {
  switch (verdict.label) {
    case 'unknown':
      return undefined;
    case 'faq':
      return { kind: 'faq', id: verdict.id };
    case 'order':
    case 'edit':
    case 'change':
      return orderIn(clause, verdict.label === 'change', situation, readers.orders);
    case 'cancel':
      return cancellationIn(clause, situation, readers.orders);
    case 'menu':
      return menuIn(clause);
    case 'price':
    case 'total':
      return priceIn(clause, verdict.label === 'total', situation, readers);
    case 'availability':
      return availabilityIn(clause, situation, readers);
    case 'allergens':
      return allergensIn(clause, situation, readers);
    case 'hours': {
      const date = findWhen(clause.text, situation.now, true)?.when.date;
      return { kind: 'hours', ...(date !== undefined && { date }) };
    }
    case 'booking':
    case 'change_booking':
      return bookingIn(clause.text, situation, verdict.label === 'change_booking');
    case 'discount':
      return discountIn(clause.plain);
    case 'complaint_product':
    case 'complaint_service':
    case 'complaint_answer':
      return complaintIn(clause, verdict.label, readers);
    case 'preference': {
      const least = saysItLasts(clause) ? PROVEN_TASTE : Math.min(verdict.confidence, PROVEN_TASTE);
      const preferences = preferencesIn(clause, readers, least);
      return preferences.length > 0 ? { kind: 'preference', preferences } : undefined;
    }
    case 'allergy':
      return readers.allergies.find(clause.plain).length > 0 ? { kind: 'allergy' } : undefined;
    default:
      return { kind: verdict.label };
  }
}

function complaintIn(clause: Clause, heard: Intent, readers: Readers): Wish {
  if (heard === 'complaint_answer') {
    const blamed = readers.faqFits(clause).filter(({ score }) => score >= PLAUSIBLE_FAQ);
    const subjects = blamed.map(({ id }) => `faq:${id}`);
    if (subjects.length > 0 || !blamesTheGoods(clause)) return { kind: 'complaint', about: 'answer', subjects };
  }
  return heard === 'complaint_product' || blamesTheGoods(clause)
    ? { kind: 'complaint', about: 'product', subjects: faultsIn(clause, readers.vocabulary) }
    : { kind: 'complaint', about: 'service', subjects: [] };
}

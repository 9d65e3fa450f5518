import type { Situation } from '../../understanding.js';
import type { Clause } from '../clause.js';
import { pointsBack } from '../enquiries.js';
import type { Intent } from '../examples.js';
import { ORDERS } from '../order-shape.js';
import { MASKS } from '../plain.js';
import type { Verdict } from '../verdict.js';
import type { FaqFit } from './matcher.js';
import { onlyTells, seeks } from './telling.js';

/** The share of a message that the order reader must leave unread for a row to stand a chance against an order. */
const MOSTLY = 0.55;
const SURE_OF_A_BUILT_IN = 0.85;
/** The score that a row of the FAQ needs, and its lead over the next. */
const FITS = {
  alone: 0.36,
  enough: 0.42,
  fairly: 0.6,
  better: 0.7,
  surely: 0.85,
  wordForWord: 0.999,
  margin: 0.05,
  clearMargin: 0.2,
};

/** Built-in answers that a row of the shop's own may know better. */
const GENERAL: readonly Intent[] = [
  'delivery_info',
  'payment_info',
  'hours',
  'booking',
  'menu',
  'recommend',
  'start_order',
  'total',
  'greeting',
  'chat',
];
/** With no word of delight or grievance, these are the judge's weakest verdicts. */
const REMARKS: readonly Intent[] = ['praise', 'complaint_product', 'complaint_service', 'complaint_answer'];
const ALLERGY = /แพ้|allerg/;
const ABOUT_AN_ITEM: readonly Intent[] = ['availability', 'price', 'allergens'];

/** The row of the FAQ that fits well enough to take the place of `rival`, if one does. */
export function faqVerdict(
  rival: Intent | 'unknown',
  clause: Clause,
  situation: Situation,
  faqFits: () => readonly FaqFit[],
): Verdict | undefined {
  const bar = barForFaq(rival, clause, situation);
  if (bar === undefined) return undefined;
  const [best, next] = faqFits();
  if (!best) return undefined;
  const lead = best.score - (next?.score ?? 0);
  const isUnrivalled =
    bar === FITS.enough && clause.has('question', 'want') && best.score >= FITS.alone && lead >= FITS.clearMargin;
  const fits = isUnrivalled || (best.score >= bar && lead >= FITS.margin);
  return fits ? { label: 'faq', id: best.id, confidence: best.score } : undefined;
}

/** The score that a row needs to take the place of this verdict; undefined if none can. */
function barForFaq(label: Intent | 'unknown', clause: Clause, situation: Situation): number | undefined {
  const asks = clause.has('question');
  const unopposed = asks || clause.topics.length > 0 || seeks(clause) ? FITS.enough : FITS.better;
  // A row's own wording may be a statement, as a tool's phrases often are.
  if (onlyTells(clause)) return label === 'unknown' || label === 'chat' ? FITS.wordForWord : undefined;
  // Whether an item is safe for an allergy is told by the menu's data or by the owner, never by a row that sounds near.
  if (clause.namesItem && ALLERGY.test(clause.plain)) return undefined;
  if (label === 'unknown') return clause.has('past') ? FITS.better : unopposed;
  if (ORDERS.includes(label)) {
    if (clause.namesItem && clause.has('counted')) return undefined;
    if (clause.namesItem && clause.has('want') && !clause.namesTopic && !clause.isVague) return undefined;
    const isDrafting = situation.lines.length > 0;
    if (!isDrafting && !clause.namesAnything) return unopposed;
    if (!isDrafting && clause.isVague && asks) return FITS.enough;
    if (!isDrafting && clause.mentions.leftoverShare > MOSTLY) return FITS.fairly;
    if (clause.isVague && clause.namesTopic) return FITS.surely;
    if (!asks || (isDrafting && clause.mentions.options.length > 0)) return undefined;
    return isDrafting || (clause.namesItem && clause.has('want')) ? FITS.better : FITS.fairly;
  }
  if (ABOUT_AN_ITEM.includes(label)) {
    // Nothing but a name and a plain question, though the name may hold a row's word.
    if (clause.namesItem && !clause.isVague && label === 'price' && pointsBack(clause)) return undefined;
    const isOfOption = label === 'price' && clause.mentions.options.length > 0;
    const hasSubject = clause.namesItem || isOfOption || (label !== 'availability' && !!situation.topic?.length);
    return hasSubject ? FITS.better : FITS.enough;
  }
  if (label === 'status' && !situation.placed && !clause.has('placed') && clause.namedTopics.includes('wait'))
    return FITS.enough;
  if (label === 'status' && clause.has('ready')) return situation.placed ? undefined : FITS.better;
  if (label === 'status') return situation.placed ? FITS.surely : FITS.fairly;
  if (label === 'booking' && clause.masked.includes(MASKS.n)) return FITS.surely;
  // A row on how to pay is the shop's own answer, whichever way is asked about.
  if (label === 'payment_info' && asks) return FITS.enough;
  if (GENERAL.includes(label)) {
    if (clause.probabilityOf([label]) < SURE_OF_A_BUILT_IN) return FITS.fairly;
    return clause.namesTopic ? FITS.better : FITS.surely;
  }
  if (REMARKS.includes(label) && !clause.has('delight', 'told', 'fault', 'past', 'excess')) return FITS.better;
  if (label === 'person') return asks && !clause.has('favour', 'want') ? FITS.fairly : undefined;
  // Asking how refunds or discounts work is not yet asking for one.
  if (asks && clause.has('supposing')) return FITS.enough;
  return asks && label === 'discount' ? FITS.better : undefined;
}

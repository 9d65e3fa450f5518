import type { Situation } from '../understanding.js';
import type { Clause } from './clause.js';
import type { Cue } from './cues.js';
import type { Intent } from './examples.js';
import type { FaqFit } from './faq.js';

/** What one clause is taken for. `faq` and `unknown` are the two outcomes that are no intent. */
export type Verdict = { readonly confidence: number } & (
  { readonly label: Intent | 'unknown' } | { readonly label: 'faq'; readonly id: string }
);

export const ORDERS: readonly Intent[] = ['order', 'edit', 'change'];

/** Intents that share their evidence: doubt between them is no doubt about the kind of request. */
const FAMILIES: readonly (readonly Intent[])[] = [
  ORDERS,
  ['complaint_product', 'complaint_service', 'complaint_answer'],
  ['booking', 'change_booking'],
  ['greeting', 'thanks', 'praise', 'chat'],
  ['price', 'total'],
];

const SURE_ENOUGH = 0.5;
/** With its own cue beside it, a request needs less of the judge. */
const SURE_ENOUGH_WITH_CUE = 0.3;
const SURE_OF_A_REPLY = 0.85;
const FAQ_FITS = 0.5;
const FAQ_FITS_BETTER = 0.7;
const FAQ_MARGIN = 0.05;

/** Requests that are never served without all of these cues, since a mistake would cost the customer something. */
const NEEDS: Partial<Record<Intent, readonly Cue[]>> = {
  cancel: ['cancel'],
  cancel_booking: ['cancel', 'book'],
  erase: ['erase', 'data'],
  stop_remembering: ['data'],
  my_data: ['data'],
  paid: ['pay'],
  refund: ['refund'],
  discount: ['discount'],
  person: ['human'],
  usual: ['usual'],
  booking: ['book'],
  change_booking: ['book'],
};

const SUPPORTED_BY: Partial<Record<Intent, readonly Cue[]>> = {
  price: ['price'],
  total: ['sum'],
  hours: ['hours'],
  status: ['ready'],
  allergens: ['contains'],
  complaint_product: ['fault', 'excess'],
  complaint_service: ['fault'],
  complaint_answer: ['told'],
  praise: ['delight'],
  preference: ['habit', 'liking'],
  refund: ['refund'],
  chat: ['later'],
};

const UNDOING: readonly Intent[] = ['cancel', 'cancel_booking', 'erase', 'paid'];
const STATEMENTS: readonly Intent[] = ['yes', 'no', 'praise', 'chat', 'preference', 'allergy'];

/** Built-in answers that a row of the shop's own may know better. */
const GENERAL: readonly Intent[] = [
  ...['delivery_info', 'payment_info', 'hours', 'status', 'booking', 'menu', 'recommend', 'start_order'],
  ...['availability', 'price', 'total', 'allergens', 'discount', 'refund', 'greeting', 'chat'],
] as Intent[];

/** Decides what a clause is, or abstains. `faqFits` is called only if it may matter. */
export function verdictOn(clause: Clause, situation: Situation, faqFits: () => readonly FaqFit[]): Verdict {
  const builtIn = builtInVerdict(clause, situation);
  const bar = barForFaq(builtIn, clause, situation);
  if (bar === undefined) return builtIn;
  const [best, next] = faqFits();
  if (!best || best.score < bar || best.score - (next?.score ?? 0) < FAQ_MARGIN) return builtIn;
  return { label: 'faq', id: best.id, confidence: best.score };
}

function builtInVerdict(clause: Clause, situation: Situation): Verdict {
  const best = clause.odds
    .slice(0, 5)
    .filter(({ intent }) => isPossible(intent, clause))
    .map(({ intent }) => ({
      label: intent,
      confidence: clause.probabilityOf(FAMILIES.find((family) => family.includes(intent)) ?? [intent]),
    }))
    .sort((a, b) => b.confidence - a.confidence)[0];
  if (best && best.confidence >= barFor(best.label, clause)) return best;
  if (looksLikeOrder(clause, situation)) {
    return { label: 'order', confidence: Math.max(SURE_ENOUGH, clause.probabilityOf(ORDERS)) };
  }
  return { label: 'unknown', confidence: best?.confidence ?? 0 };
}

function barFor(intent: Intent, clause: Clause): number {
  if (intent === 'yes' || intent === 'no') return SURE_OF_A_REPLY;
  return clause.has(...(SUPPORTED_BY[intent] ?? [])) ? SURE_ENOUGH_WITH_CUE : SURE_ENOUGH;
}

function isPossible(intent: Intent, clause: Clause): boolean {
  if (NEEDS[intent]?.some((cue) => !clause.has(cue))) return false;
  if (UNDOING.includes(intent) && clause.has('refusal', 'supposing')) return false;
  if (STATEMENTS.includes(intent) && clause.has('question')) return false;
  if (ORDERS.includes(intent))
    return (
      !clause.has('question') ||
      clause.has('favour', 'want', 'counted', 'edit') ||
      (/^[^?]*\?+$/.test(clause.masked) && clause.mentions.leftoverShare === 0)
    );
  if (intent === 'yes')
    return !clause.namesAnything && !/\ue003|แต่|ไม่|\b(?:but|not|no|if|later)\b|n't/.test(clause.masked);
  if (intent === 'preference') return clause.namesAnything;
  return true;
}

/** For when the judge is unsure: the words have the shape of an order, or answer the question that was put. */
function looksLikeOrder(clause: Clause, { asked, lines }: Situation): boolean {
  if (clause.has('past', 'fault', 'later', 'ready', 'refund')) return false;
  if (clause.has('question') && !(clause.has('favour') && clause.has('want', 'edit', 'counted'))) return false;
  if (clause.namesItem && clause.has('want', 'counted')) return true;
  if (clause.namesAnything && clause.mentions.leftoverShare < 0.35) return true;
  if (lines.length > 0 && clause.namesAnything && clause.probabilityOf(ORDERS) > 0.15) return true;
  return asked !== undefined && asked.about !== 'confirm' && asked.about !== 'booking';
}

/** The score that a row needs to take the place of this verdict; undefined if none can. */
function barForFaq({ label }: Verdict, clause: Clause, situation: Situation): number | undefined {
  if (label === 'unknown') return clause.has('fault', 'past') && !clause.has('question') ? FAQ_FITS_BETTER : FAQ_FITS;
  if (label === 'faq') return undefined;
  if (ORDERS.includes(label)) {
    if (clause.namesItem && clause.has('counted')) return undefined;
    const isDrafting = situation.lines.length > 0;
    if (!clause.namesAnything && !isDrafting) return FAQ_FITS;
    return clause.has('question') && !(isDrafting && clause.mentions.options.length > 0) ? FAQ_FITS_BETTER : undefined;
  }
  if (!GENERAL.includes(label)) return clause.has('question') && clause.has('supposing') ? FAQ_FITS : undefined;
  const lacksSubject = ['availability', 'price', 'allergens'].includes(label) && !clause.namesItem;
  if (lacksSubject) return situation.topic?.length && label !== 'availability' ? FAQ_FITS_BETTER : FAQ_FITS;
  return FAQ_FITS_BETTER;
}

import type { Situation } from '../understanding.js';
import type { Clause } from './clause.js';
import { type Cue, CUES } from './cues.js';
import type { Intent } from './examples.js';
import type { FaqFit } from './faq.js';
import { either, MASKS } from './plain.js';
import { ANOTHERS_TASTE } from './preferences.js';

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

const CANDIDATES = 5;
/** Longer talk than this may hold something that the owner should see. */
const LONGEST_SMALL_TALK = 32;
const SURE_ENOUGH = 0.5;
/** With its own cue beside it, a request needs less of the judge. */
const SURE_ENOUGH_WITH_CUE = 0.25;
const SURE_OF_A_REPLY = 0.85;
const FAQ_FITS = 0.42;
const FAQ_FITS_BETTER = 0.7;
const FAQ_SURELY_FITS = 0.85;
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
  thanks: ['thanks'],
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
  cancel: ['cancel'],
  paid: ['settled'],
  thanks: ['thanks'],
  menu: ['range'],
  booking: ['book'],
  availability: ['stock'],
  delivery_info: ['delivery'],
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
  const possible = clause.odds
    .slice(0, CANDIDATES)
    .filter(({ intent }) => isPossible(intent, clause))
    .filter(({ intent }, at, all) => at === all.findIndex((other) => familyOf(intent).includes(other.intent)));
  // What the cues rule out of an order goes to the rest: "I paid for two lattes" has an order's shape.
  const ruledOut = isPossible('order', clause) ? 0 : clause.probabilityOf(ORDERS);
  const best = possible
    .map(({ intent }) => {
      const probability = clause.probabilityOf(familyOf(intent));
      return {
        label: intent,
        confidence: isSupported(intent, clause) ? Math.min(1, probability / Math.max(0.02, 1 - ruledOut)) : probability,
      };
    })
    .sort((a, b) => b.confidence - a.confidence)[0];
  if (best && best.confidence >= barFor(best.label, clause)) return best;
  if (looksLikeOrder(clause, situation)) {
    return { label: 'order', confidence: Math.max(SURE_ENOUGH, clause.probabilityOf(ORDERS)) };
  }
  return { label: 'unknown', confidence: best?.confidence ?? 0 };
}

function familyOf(intent: Intent): readonly Intent[] {
  return FAMILIES.find((family) => family.includes(intent)) ?? [intent];
}

function isSupported(intent: Intent, clause: Clause): boolean {
  return clause.has(...(SUPPORTED_BY[intent] ?? []));
}

function barFor(intent: Intent, clause: Clause): number {
  if (intent === 'yes' || intent === 'no') return SURE_OF_A_REPLY;
  return isSupported(intent, clause) ? SURE_ENOUGH_WITH_CUE : SURE_ENOUGH;
}

function isPossible(intent: Intent, clause: Clause): boolean {
  if (NEEDS[intent]?.some((cue) => !clause.has(cue))) return false;
  if (UNDOING.includes(intent) && clause.has('refusal', 'supposing')) return false;
  if (STATEMENTS.includes(intent) && clause.has('question')) return false;
  if (ORDERS.includes(intent)) return mayOrder(clause);
  switch (intent) {
    case 'yes':
      return !clause.namesAnything && !RESERVATION.test(clause.masked);
    case 'preference':
      return clause.namesAnything && !clause.has('excess') && !ANOTHERS_TASTE.test(clause.masked) && isLasting(clause);
    case 'chat':
    case 'greeting':
      if (clause.has('counted') || clause.masked === MASKS.n) return false;
      return (
        clause.masked.length <= LONGEST_SMALL_TALK || (intent === 'chat' && clause.has('later') && !clause.has('edit'))
      );
    case 'hours':
      return !clause.topics.some(({ topic, isHint }) => !isHint && !ABOUT_TIME.includes(topic));
    case 'discount':
      return !clause.has('counted') || clause.has('question') || /ส่วนลด|discount/.test(clause.masked);
    default:
      return true;
  }
}

const RESERVATION = either(`${MASKS.n}|แต่|ไม่|ถ้า`, "but|not|no|if|later|\\w+n't");
const ABOUT_TIME = ['wait', 'season', 'express', 'work', 'seating'];

function isLasting(clause: Clause): boolean {
  if (clause.has('habit')) return true;
  if (!clause.has('liking')) return !clause.has('want', 'counted') && clause.probabilityOf(['preference']) > 0.75;
  // "I prefer a large pizza with ham" orders one. "I like my latte iced" does not.
  const isDetailed = clause.mentions.options.length > 1 && /prefer (?!my)/.test(clause.masked);
  return !(clause.namesItem && (clause.has('counted') || isDetailed));
}

/** An item and a number do not make an order of a question, or of a report on one that is past. */
function mayOrder(clause: Clause): boolean {
  const asksFor = clause.has('want', 'edit', 'cancel');
  if (clause.has('later') && clause.has('want') && !clause.has('counted', 'edit') && !clause.masked.includes(' a '))
    return false;
  if (!asksFor && clause.has('past', 'settled', 'placed')) return !clause.namesItem && !clause.has('past', 'settled');
  if (!asksFor && clause.has('ready') && /ยัง|still|yet/.test(clause.masked)) return false;
  if (!clause.has('question')) return true;
  if (clause.has('price', 'ready') && !asksFor) return false;
  const onlyTheMark = !CUES.question.test(clause.masked.replaceAll('?', ''));
  return (
    asksFor ||
    (onlyTheMark && !clause.has('stock')) ||
    (clause.has('favour') && !(clause.namesItem && clause.namesTopic))
  );
}

/** For when the judge is unsure: the words have the shape of an order, or answer the question that was put. */
function looksLikeOrder(clause: Clause, { asked, lines }: Situation): boolean {
  if (!mayOrder(clause) || clause.has('refund')) return false;
  if (lines.length > 0 && clause.namesAnything && clause.has('edit') && !clause.has('past')) return true;
  const probability = clause.probabilityOf(ORDERS);
  const isLikeliest = probability > 0.35 && ORDERS.some((intent) => intent === clause.odds[0]?.intent);
  const isBare = clause.namesAnything && clause.mentions.leftoverShare === 0;
  if (
    clause.has('question') &&
    !(isBare && lines.length > 0) &&
    !(clause.has('favour') && (isBare || clause.has('want', 'edit', 'counted')))
  )
    return isLikeliest && clause.namesItem && clause.has('want') && !clause.has('price', 'stock', 'contains');
  if (clause.namesItem && clause.has('want') && clause.has('counted')) return true;
  if (clause.has('past', 'fault', 'excess', 'delight', 'ready') || (clause.has('later') && !clause.has('counted')))
    return false;
  if (clause.namesItem && (clause.has('want', 'counted') || isLikeliest)) return true;
  if (clause.masked === MASKS.n) return true;
  if (
    clause.namesAnything &&
    (isBare || (probability > 0.15 && (lines.length > 0 || clause.mentions.leftoverShare < 0.25)))
  )
    return true;
  return asked !== undefined && asked.about !== 'confirm' && asked.about !== 'booking';
}

/** The score that a row needs to take the place of this verdict; undefined if none can. */
function barForFaq({ label }: Verdict, clause: Clause, situation: Situation): number | undefined {
  if (label === 'unknown')
    return clause.has('past') || (clause.has('fault') && !clause.has('question')) ? FAQ_SURELY_FITS : FAQ_FITS;
  if (label === 'faq') return undefined;
  if (ORDERS.includes(label)) {
    if (clause.namesItem && clause.has('counted')) return undefined;
    if (clause.isVague && clause.namesTopic) return FAQ_SURELY_FITS;
    const isDrafting = situation.lines.length > 0;
    if (!clause.namesAnything && !isDrafting) return FAQ_FITS;
    return clause.has('question') && !(isDrafting && clause.mentions.options.length > 0) ? FAQ_FITS_BETTER : undefined;
  }
  if (!GENERAL.includes(label)) return clause.has('question') && clause.has('supposing') ? FAQ_FITS : undefined;
  if (label === 'status' && situation.placed) return FAQ_SURELY_FITS;
  const lacksSubject = ['availability', 'price', 'allergens'].includes(label) && !clause.namesItem;
  if (lacksSubject) return situation.topic?.length && label !== 'availability' ? FAQ_FITS_BETTER : FAQ_FITS;
  return FAQ_FITS_BETTER;
}

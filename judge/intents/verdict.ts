import type { Situation } from '../understanding.js';
import type { Clause } from './clause.js';
import { isPossible, isSupported } from './conditions.js';
import { pointsBack } from './enquiries.js';
import type { Intent } from './examples.js';
import type { FaqFit } from './faq.js';
import { looksLikeOrder, ORDERS } from './order-shape.js';
import { either, MASKS } from './plain.js';

/** What one clause is taken for. `faq` and `unknown` are the two outcomes that are no intent. */
export type Verdict =
  | { readonly label: Intent | 'unknown'; readonly confidence: number }
  | { readonly label: 'faq'; readonly id: string; readonly confidence: number };

/** Intents that share their evidence: doubt between them is no doubt about the kind of request. */
const FAMILIES: readonly (readonly Intent[])[] = [
  ORDERS,
  ['complaint_product', 'complaint_service', 'complaint_answer'],
  ['booking', 'change_booking'],
  ['greeting', 'thanks', 'praise', 'chat'],
  ['price', 'total'],
];

const MOSTLY = 0.55;
const CANDIDATES = 5;
/** The probability that an intent needs. */
const SURE = { withCue: 0.25, alone: 0.5, ofReply: 0.85, ofAwaitedYes: 0.6 };
/** The score that a row of the FAQ needs, and its lead over the next. */
const FITS = { alone: 0.36, enough: 0.42, fairly: 0.6, better: 0.7, surely: 0.85, margin: 0.05, clearMargin: 0.2 };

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
const ABOUT_AN_ITEM: readonly Intent[] = ['availability', 'price', 'allergens'];

const MISHAP = either(
  'ล่ม|พัง|(?:รถ|เน็ต|แอร์|คอม|เครื่อง)(?:ที่)?(?:บ้าน)?(?:เสีย(?![งบ])|ดับ|โดน)|ยางแตก|ยางแบน|ไฟดับ|รถชน',
  'broke|broken|crashed|stolen|towed|flat tyre|flat tire|(?:is|went) down|ran away|stopped working',
);
const AT_A_LOSS = either('ทำยังไง(?:ดี)?', 'what (?:do|should|can) i do');

/** Decides what a clause is, or abstains. `faqFits` is called only if it may matter. */
export function verdictOn(clause: Clause, situation: Situation, faqFits: () => readonly FaqFit[]): Verdict {
  const builtIn = builtInVerdict(clause, situation);
  return faqVerdict(builtIn.label, clause, situation, faqFits) ?? builtIn;
}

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

function builtInVerdict(clause: Clause, situation: Situation): Exclude<Verdict, { label: 'faq' }> {
  // "I paid for two lattes" has an order's shape. What the judge gave to that goes to the intents with a cue.
  const left = isPossible('order', clause) ? 1 : Math.max(0.02, 1 - clause.probabilityOf(ORDERS));
  const [best] = clause.odds
    .slice(0, CANDIDATES)
    .map(({ intent }) => intent)
    .filter((intent) => isPossible(intent, clause))
    .filter((intent, at, all) => at === all.findIndex((other) => familyOf(intent).includes(other)))
    .map((label) => {
      const probability = clause.probabilityOf(familyOf(label));
      return { label, confidence: isSupported(label, clause) ? Math.min(1, probability / left) : probability };
    })
    .sort((a, b) => b.confidence - a.confidence);
  if (best && best.confidence >= barFor(best.label, clause, situation)) return best;
  if (looksLikeOrder(clause, situation)) {
    return { label: 'order', confidence: Math.max(SURE.alone, clause.probabilityOf(ORDERS)) };
  }
  return { label: 'unknown', confidence: best?.confidence ?? 0 };
}

function familyOf(intent: Intent): readonly Intent[] {
  return FAMILIES.find((family) => family.includes(intent)) ?? [intent];
}

function barFor(intent: Intent, clause: Clause, { asked, lines }: Situation): number {
  if (intent === 'yes' && asked?.about === 'confirm' && lines.length > 0) return SURE.ofAwaitedYes;
  if (intent === 'yes' || intent === 'no') return SURE.ofReply;
  return isSupported(intent, clause) ? SURE.withCue : SURE.alone;
}

/** "My bike was stolen" touches the row about parking, and asks nothing of the shop. */
function tellsOfMishap(clause: Clause): boolean {
  if (!MISHAP.test(clause.plain) || clause.has('want', 'favour', 'supposing')) return false;
  return !clause.has('question') || AT_A_LOSS.test(clause.plain);
}

/** The score that a row needs to take the place of this verdict; undefined if none can. */
function barForFaq(label: Intent | 'unknown', clause: Clause, situation: Situation): number | undefined {
  const asks = clause.has('question');
  const unopposed = asks || clause.topics.length > 0 || clause.has('want') ? FITS.enough : FITS.better;
  // A grievance about the parking is for the owner, not for the row that says where it is.
  if (!asks && clause.has('past', 'fault', 'excess')) return undefined;
  if (tellsOfMishap(clause)) return undefined;
  if (label === 'unknown') return clause.has('past') ? FITS.surely : unopposed;
  if (ORDERS.includes(label)) {
    if (clause.namesItem && clause.has('counted')) return undefined;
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
  if (label === 'status' && clause.has('ready')) return situation.placed ? undefined : FITS.surely;
  if (label === 'status') return situation.placed ? FITS.surely : FITS.fairly;
  if (label === 'booking' && clause.masked.includes(MASKS.n)) return FITS.surely;
  if (GENERAL.includes(label)) return clause.probabilityOf([label]) < SURE.ofReply ? FITS.fairly : FITS.better;
  if (label === 'person') return asks && !clause.has('favour', 'want') ? FITS.fairly : undefined;
  // Asking how refunds or discounts work is not yet asking for one.
  if (asks && clause.has('supposing')) return FITS.enough;
  return asks && label === 'discount' ? FITS.better : undefined;
}

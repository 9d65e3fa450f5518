import type { Situation } from '../understanding.js';
import type { Clause } from './clause.js';
import { isPossible, isSupported } from './conditions.js';
import type { Intent } from './examples.js';
import { faqVerdict } from './faq/choice.js';
import type { FaqFit } from './faq/matcher.js';
import { looksLikeOrder, ORDERS } from './order-shape.js';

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

const CANDIDATES = 5;
/** The probability that an intent needs. */
const SURE = { withCue: 0.25, alone: 0.5, ofReply: 0.85, ofAwaitedYes: 0.6 };

/** Decides what a clause is, or abstains. `faqFits` is called only if it may matter. */
export function verdictOn(clause: Clause, situation: Situation, faqFits: () => readonly FaqFit[]): Verdict {
  const builtIn = builtInVerdict(clause, situation);
  return faqVerdict(builtIn.label, clause, situation, faqFits) ?? builtIn;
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

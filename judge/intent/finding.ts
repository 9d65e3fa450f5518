import type { FaqMatch } from '../meaning/faqs.js';
import type { Finding, Guess, Situation, Wish } from '../understanding.js';
import { chanceOf, type Label, LABELS, type Odds } from './labels.js';
import type { Request } from './request.js';
import { speaksOfCash } from './wishes/money.js';
import { wishFor } from './wishes/wishes.js';

interface Candidate {
  readonly label: Label;
  readonly probability: number;
  /** Undefined when only a person can answer. */
  readonly wish: Wish | undefined;
}

const NEGLIGIBLE = 0.02;
/** A row that nearly fits is more often a near miss, which only the owner can answer. */
const WORTH_A_BUTTON = { builtIn: 0.25, row: 0.4 };
const FOR_THE_OWNER = 0.4;
const MOST_GUESSES = 3;
/** From here up, the shop's own row answers a question as well as its settings do. */
const FITTING_ROW = 0.5;

/** A tap on these does no harm, and each makes sense as a button. */
const GUESSABLE: readonly Label[] = [
  ...(['faq', 'menu', 'price', 'availability', 'allergens', 'hours', 'recommend', 'total'] as const),
  ...(['delivery_info', 'payment_info', 'status', 'booking', 'start_order', 'order'] as const),
];

/** Wishes that come to much the same for the customer, so that doubt between them is no reason to hold back. */
const ALIKE: readonly (readonly Wish['kind'][])[] = [
  ['order', 'change'],
  ['cancel', 'cancel_booking'],
  ['price', 'total', 'availability'],
  ['menu', 'options', 'start_order', 'recommend'],
  ['payment_info', 'pay_by'],
  ['complaint', 'refund', 'person'],
  ['greeting', 'thanks', 'praise', 'chat'],
];
const ANSWERS: readonly Wish['kind'][] = ['faq', 'hours', 'delivery_info', 'payment_info', 'promotions'];

/** The likeliest thing to do about a request, with the chance that doing it would be right. */
export function findingOf(odds: Odds, request: Request, row: FaqMatch | undefined): Finding {
  // The settings tell how to transfer. About cash, the owner's own row says more.
  const isOfCash = (row?.probability ?? 0) >= FITTING_ROW && speaksOfCash(request);
  const candidates = LABELS.map((label, at) => ({ label, probability: odds[at]! }))
    .filter(({ probability }) => probability >= NEGLIGIBLE)
    .sort((a, b) => b.probability - a.probability)
    .map(({ label, probability }): Candidate => {
      const isForRow = label === 'faq' || (label === 'payment_info' && isOfCash);
      const wish = isForRow ? row && ({ kind: 'faq', id: row.id } as const) : wishFor(label, request, probability);
      return { label, probability, wish };
    });
  const outcomeOf = ({ wish }: Candidate): string => (wish ? familyOf(wish.kind, request.situation, row) : 'unknown');
  const supportOf = (one: Candidate): number =>
    candidates.reduce((sum, other) => sum + (outcomeOf(other) === outcomeOf(one) ? other.probability : 0), 0);
  const [best] = candidates.toSorted((a, b) => supportOf(b) - supportOf(a));

  const text = request.said.text.trim();
  const guesses = guessesAmong(candidates, odds);
  return {
    text,
    guesses,
    wish: best?.wish ?? { kind: 'unknown', text, guesses },
    probability: best ? supportOf(best) : 0,
  };
}

function familyOf(kind: Wish['kind'], { asked, yesWould, lines }: Situation, row: FaqMatch | undefined): string {
  if (yesWould === 'undo' && kind === 'yes') return 'cancel';
  if ((kind === 'yes' || kind === 'no') && !asked && !yesWould && lines.length === 0) return 'greeting';
  if (ANSWERS.includes(kind) && (row?.probability ?? 0) >= FITTING_ROW) return 'faq';
  return ALIKE.find((family) => family.includes(kind))?.[0] ?? kind;
}

/** None if the words are likely to be news or a grievance, which the owner should have at once. */
function guessesAmong(candidates: readonly Candidate[], odds: Odds): Guess[] {
  if (chanceOf(odds, 'other', 'complaint') >= FOR_THE_OWNER) return [];
  return candidates
    .flatMap(({ label, probability, wish }) => {
      const isWorthIt =
        GUESSABLE.includes(label) && probability >= (label === 'faq' ? WORTH_A_BUTTON.row : WORTH_A_BUTTON.builtIn);
      return wish && isWorthIt ? { label: wish.kind === 'faq' ? `faq:${wish.id}` : label, wish } : [];
    })
    .slice(0, MOST_GUESSES);
}

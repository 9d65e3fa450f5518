import type { Guess, Situation, Wish } from '../understanding.js';
import type { Clause } from './clause.js';
import { isPossible } from './conditions.js';
import type { Intent } from './examples.js';
import { PLAUSIBLE_FAQ } from './faq/matcher.js';
import type { Readers } from './readers.js';
import type { Verdict } from './verdict.js';
import { wishFor } from './wishes.js';

const PLAUSIBLE_INTENT = 0.2;
const MOST_GUESSES = 3;

/** A tap on these does no harm, and each makes sense as a button. */
const GUESSABLE: readonly Intent[] = [
  'menu',
  'price',
  'availability',
  'allergens',
  'hours',
  'recommend',
  'delivery_info',
  'payment_info',
  'status',
  'total',
  'booking',
  'start_order',
  'person',
];

/** Abstains, with the guesses that are worth a button. */
export function unknownIn(clause: Clause, situation: Situation, readers: Readers): Wish {
  const verdicts: Verdict[] = [
    ...readers
      .faqFits(clause)
      .filter(({ score }) => score >= PLAUSIBLE_FAQ)
      .map(({ id, score }) => ({ label: 'faq' as const, id, confidence: score })),
    ...clause.odds
      .filter(({ intent, probability }) => probability >= PLAUSIBLE_INTENT && GUESSABLE.includes(intent))
      .filter(({ intent }) => isPossible(intent, clause))
      .map(({ intent, probability }) => ({ label: intent, confidence: probability })),
  ];
  const guesses = verdicts
    .sort((a, b) => b.confidence - a.confidence)
    .flatMap((verdict): Guess[] => {
      const wish = wishFor(verdict, clause, situation, readers);
      return wish ? [{ label: verdict.label === 'faq' ? `faq:${verdict.id}` : verdict.label, wish }] : [];
    });
  return { kind: 'unknown', text: clause.text.trim(), guesses: guesses.slice(0, MOST_GUESSES) };
}

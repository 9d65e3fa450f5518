import type { AllergenAnswer } from '../../judge/safety/safety.js';
import type { Turn } from '../turn.js';

/** After "what is the allergy to?", "peanuts" is the answer, and no order. So is "and eggs" after an allergy. */
export function allergenAnswerIn({ health, interpreter, text }: Turn): AllergenAnswer | undefined {
  const inHand = health.allergyInHand ?? health.unnamedAllergy;
  if (!inHand || interpreter.danger(text).allergies.length > 0) return undefined;
  return interpreter.safety.allergenAnswerIn(text, inHand);
}

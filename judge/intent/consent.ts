import type { Utterance } from './utterance.js';
import { WordLists } from './words.js';

export const REPLIES = new WordLists('intent/replies');
const HOLDING_BACK = new WordLists('intent/holding-back');

/** Enough to have the question put again, and not to act on. */
const IN_DOUBT = 0.6;
/** Most replies to a summary are a yes, so the decision takes a word or two that it does not know for one. */
const WITHOUT_A_YES = { fewLetters: 10, ofFew: 0.98, ofMore: 0.9 };

/** P2: how far a yes can be trusted. It needs a word of agreement or a very sure decision, and no reservation. */
export function chanceOfConsent(said: Utterance, probability: number): number {
  const { tokens, raw } = said.plain;
  const words = REPLIES.find(tokens);
  const lastYes = words.findLast(({ meanings }) => meanings.includes('yes'));
  const endsInNo = words.some(({ meanings, to }) => meanings.includes('no') && to === tokens.length);
  // "Let me see. Yes" has made up its mind.
  const putsOff = HOLDING_BACK.findAll(tokens).some(({ to }) => to > (lastYes?.from ?? 0));
  const { fewLetters, ofFew, ofMore } = WITHOUT_A_YES;
  const isSure = probability >= (raw.length > fewLetters ? ofMore : ofFew);
  const agrees = lastYes !== undefined || said.has('agreement') || isSure;
  const isPlain = agrees && !endsInNo && !putsOff && !said.has('cancel', 'contrast');
  return isPlain ? probability : Math.min(probability, IN_DOUBT);
}

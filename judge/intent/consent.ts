import type { Finding } from '../understanding.js';
import type { Request } from './request.js';
import { WordLists } from './words.js';

export const REPLIES = new WordLists('intent/replies');
const RESERVATIONS = new WordLists('intent/reservations');

/** Short of the bars for a yes and for cancelling, and enough to have an order's summary shown again. */
const IN_DOUBT = 0.55;
/** Most replies to a question are a yes, so the decision takes a word or two that it does not know for one. */
const WITHOUT_A_YES = { fewLetters: 10, ofFew: 0.98, ofMore: 0.9 };

/** P2: agreeing to the open question takes a word of agreement or a very sure decision, and no reservation. */
export function checkedForConsent(finding: Finding, { said, situation: { yesWould } }: Request): Finding {
  const { wish, probability } = finding;
  const isUndoing = yesWould === 'undo';
  if (!yesWould || !(wish.kind === 'yes' || (isUndoing && wish.kind.startsWith('cancel')))) return finding;
  const { tokens, raw } = said.plain;
  const reservations = RESERVATIONS.findAll(tokens);
  const isCalledOff = said.has('cancel', 'erase');
  // After "cancel it?", "fine, go ahead and make it" is about the order.
  const wantsItStill = reservations.some(({ meanings }) => meanings.includes('wanting it still'));
  if (isUndoing && wantsItStill && !isCalledOff) return { ...finding, wish: { kind: 'no' } };

  const words = REPLIES.find(tokens);
  const lastYes = words.findLast(({ meanings }) => meanings.includes('yes'));
  // "Let me see. Yes" has made up its mind.
  const putsOff = reservations.some(
    ({ meanings, to }) => meanings.includes('putting off') && to > (lastYes?.from ?? 0),
  );
  const endsInNo = words.some(({ meanings, to }) => meanings.includes('no') && to === tokens.length);
  const { fewLetters, ofFew, ofMore } = WITHOUT_A_YES;
  const isSure = probability >= (raw.length > fewLetters ? ofMore : ofFew);
  const agrees = lastYes !== undefined || said.has('agreement') || isSure;
  const isPlain = isUndoing
    ? isCalledOff || (agrees && !putsOff && !endsInNo)
    : agrees && !putsOff && !endsInNo && !said.has('cancel', 'contrast');
  return isPlain ? finding : { ...finding, probability: Math.min(probability, IN_DOUBT) };
}

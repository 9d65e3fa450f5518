import type { TokenRange } from '../text/phrasebook.js';
import { companionIn, means, type Phrase, type Talk } from './talk.js';

/** What a customer does in speaking of an allergy. A `supposed` one is nobody's, and changes nothing. */
export type Stance = 'stated' | 'retracted' | 'supposed';

/** In tokens after the allergy. */
const ENDING_REACH = 3;

/** `said` runs over a mention and its names. Only a plain, unhedged denial retracts (P9). */
export function stanceOf(talk: Talk, said: TokenRange, mention: Phrase): Stance {
  const { passage } = talk;
  const leadsUpToIt = ({ to }: TokenRange): boolean => to === said.from || reaches(talk, to, said.from);
  const leading = (meaning: string): Phrase | undefined =>
    talk.within({ from: passage.clauseAt(said.from).from, to: said.from }, meaning).findLast(leadsUpToIt);
  const anybody = leading('anybody');
  // "The two of us" and "there are people" are nobody in general.
  const isCounted = anybody && passage.tokens[anybody.from - 1]?.script === 'digit';
  const { from, to } = passage.clauseAt(said.from);
  const isAmongUs = talk.people.some((one) => one.from >= from && one.to <= to);
  if (anybody && !isCounted && !isAmongUs) return 'supposed';

  const negation = passage.negationOf(said.from);
  // In "no allergic to nuts", the comma is missing as likely as the "t".
  const isBareNo = negation?.from === 0 && negation.to === mention.from && means(mention, 'allergic');
  const isDenied = negation && leadsUpToIt(negation) && !(isBareNo && passage.tokens[0]?.text.length === 2);
  const strike = leading('strike out');
  const sentence = talk.sentenceAt(said.from);
  // A mistake is this allergy only if it is recalled. Otherwise the allergy may be the correction.
  const isRecalled = talk.has({ from: sentence.from, to: said.from }, 'recalled');
  const ending = { from: said.to, to: Math.min(sentence.to, said.to + ENDING_REACH + 1) };
  const over = talk.within(ending, 'over')[0] ?? (isRecalled ? talk.within(ending, 'mistaken')[0] : undefined);
  const isEnded = [strike, over].some((words) => words && !passage.isNegated(words.from));
  if (!isEnded && (!isDenied || strike)) return 'stated';
  if (talk.has(sentence, 'holds')) return 'stated';

  const isAsked = !strike && !over && passage.tokens[passage.clauseAt(said.to - 1).to - 1]?.text === '?';
  const context = { from: sentence.from, to: passage.clauseAt(said.to - 1).to };
  return isAsked || passage.isSupposed(said.from) || talk.has(context, 'hedge') ? 'supposed' : 'retracted';
}

function reaches(talk: Talk, from: number, to: number): boolean {
  return talk.skip(from, 'between') >= to;
}

/** Whose allergy is spoken of at a token: `undefined` for the writer, in doubt too, since that keeps it longest. */
export function sufferersAt(talk: Talk, token: number): (string | undefined)[] {
  const sentence = talk.sentenceAt(token);
  const people = talk.people.filter(({ to }) => to <= token);
  const last = people.at(-1);
  if (!last || last.from < sentence.from) return [undefined];
  const clause = talk.passage.clauseAt(token);
  const together = talk.has(clause, 'self and others');
  const isForAnybody = talk.has({ from: last.to, to: token }, 'anybody');
  const nearest = companionIn(last) ?? (isForAnybody ? '' : undefined);
  // "She" is whoever was named before.
  const named = nearest === '' ? (people.map(companionIn).findLast(Boolean) ?? '') : nearest;
  return together ? [undefined, ...(named === undefined ? [] : [named])] : [named];
}

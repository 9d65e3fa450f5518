import { rangeOf, type TokenRange } from '../text/phrasebook.js';
import { means, type Phrase, type Talk } from './talk.js';

/** What a customer does in speaking of an allergy. A `supposed` one is nobody's, and changes nothing. */
export type Stance = 'stated' | 'retracted' | 'supposed';

/** In tokens after the allergy. */
const ENDING_REACH = 3;
const COMPANION = 'who.';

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
  const isAmongUs = talk.phrases.some((one) => one.from >= from && one.to <= to && isPerson(one));
  if (anybody && !isCounted && !isAmongUs) return 'supposed';

  const negation = passage.negationOf(said.from);
  // In "no allergic to nuts", the comma is missing as likely as the "t".
  const isBareNo = negation?.from === 0 && negation.to === mention.from && means(mention, 'allergic');
  const isDenied = negation && leadsUpToIt(negation) && !(isBareNo && passage.tokens[0]?.text.length === 2);
  const strike = leading('strike out');
  const sentence = talk.sentenceAt(said.from);
  // A mistake is this allergy only if it is recalled. Otherwise the allergy may be the correction.
  const isRecalled = talk.within({ from: sentence.from, to: said.from }, 'recalled').length > 0;
  const endings = talk.within({ from: said.to, to: sentence.to }, 'over', ...(isRecalled ? ['mistaken'] : []));
  const over = endings.find(({ from }) => from - said.to <= ENDING_REACH);
  const isEnded = [strike, over].some((words) => words && !passage.isNegated(words.from));
  if (!isEnded && (!isDenied || strike)) return 'stated';
  if (talk.within(sentence, 'holds').length > 0) return 'stated';

  const isAsked = !strike && !over && passage.tokens[passage.clauseAt(said.to - 1).to - 1]?.text === '?';
  const context = rangeOf(passage.tokens, sentence.from, passage.clauseAt(said.to - 1).to);
  return isAsked || passage.isSupposed(said.from) || talk.within(context, 'hedge').length > 0
    ? 'supposed'
    : 'retracted';
}

function reaches(talk: Talk, from: number, to: number): boolean {
  return talk.skip(from, 'between') >= to;
}

/** Whose allergy is spoken of at a token: `undefined` for the writer, in doubt too, since that keeps it longest. */
export function sufferersAt(talk: Talk, token: number): (string | undefined)[] {
  const sentence = talk.sentenceAt(token);
  const people = talk.phrases.filter((phrase) => phrase.to <= token && isPerson(phrase));
  const last = people.at(-1);
  if (!last || last.from < sentence.from) return [undefined];
  const clause = talk.passage.clauseAt(token);
  const together = talk.within(clause, 'self and others').length > 0;
  const isForAnybody = talk.within({ from: last.to, to: token }, 'anybody').length > 0;
  const nearest = companionIn(last) ?? (isForAnybody ? '' : undefined);
  // "She" is whoever was named before.
  const named = nearest === '' ? (people.map(companionIn).findLast(Boolean) ?? '') : nearest;
  return together ? [undefined, ...(named === undefined ? [] : [named])] : [named];
}

export function isPerson(phrase: Phrase): boolean {
  return means(phrase, 'self', 'self and others') || companionIn(phrase) !== undefined;
}

/** Such as "child.son", or "" for a pronoun. */
export function companionIn({ meanings }: Phrase): string | undefined {
  return meanings.find((meaning) => meaning.startsWith(COMPANION))?.slice(COMPANION.length);
}

import { readWords } from '../text/language-data.js';
import { keyOf, type Token, tokenise, wordsOf } from '../text/tokens.js';

/** Terms are numbers below this, so that a table can stand in for a map. */
export const TERM_COUNT = 2 ** 20;

/** A long answer's subject is in its beginning. */
const MOST_CHARACTERS = 400;
/** "Park", "parking" and "parked" start alike. */
const STEM_LETTERS = [4, 6];
/** These count once. With their stems and pairs, "where is the" would outweigh what is asked for. */
const everyday = new Set(readWords('faq').get('everyday')?.map(keyOf));

/** A text's words, the stems of its English and the pairs of letters in its Thai, each once. */
export function termsOf(text: string): Int32Array {
  const tokens = tokenise(text.slice(0, MOST_CHARACTERS)).filter(({ script }) => script !== 'sign');
  const terms = [
    ...wordsOf(tokens).flatMap(termsOfWord),
    ...tokens.flatMap((token, at) => pair(token, tokens[at + 1])),
  ];
  return Int32Array.from(new Set(terms.map(numberOf)));
}

function termsOfWord({ script, key }: Token): string[] {
  const stems = script === 'latin' && !everyday.has(key) ? STEM_LETTERS.filter((length) => key.length >= length) : [];
  return [key, ...stems.map((length) => `${key.slice(0, length)}-`)];
}

/** Pairs of Thai letters survive a misspelling, and a loanword that the dictionary splits wrongly. */
function pair(first: Token, second: Token | undefined): string[] {
  if (second?.script !== first.script) return [];
  const isPair = first.script === 'thai' ? !second.spaced : [first, second].every(({ key }) => !everyday.has(key));
  return isPair ? [`${first.key} ${second.key}`] : [];
}

/** FNV-1a. */
function numberOf(term: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 20)) & (TERM_COUNT - 1);
}

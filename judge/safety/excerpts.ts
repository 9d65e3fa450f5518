import { Passage } from '../text/passage.js';
import { rangeOf } from '../text/phrasebook.js';

/** In tokens. About as much as the judge's examples say, and enough for a sign with its excuse. */
const LENGTH = 80;
/** Enough for the two halves of a sign, or an allergy and its allergen, that a cut would part. */
const OVERLAP = 16;

/**
 * A short message whole, and a long one in overlapping pieces that start and end with a clause where they can. So a
 * sign is not drowned by the rest, and the work grows no faster than the message.
 */
export function excerptsOf(whole: Passage): Passage[] {
  const { tokens } = whole;
  if (tokens.length <= LENGTH) return [whole];
  const clauseStart = (token: number, earliest: number): number => {
    const { from } = whole.clauseAt(token);
    return from >= earliest ? from : token;
  };
  const texts = new Set<string>();
  for (let from = 0, to = 0; to < tokens.length; from = clauseStart(to - OVERLAP, to - 1.5 * OVERLAP)) {
    to = from + LENGTH >= tokens.length ? tokens.length : clauseStart(from + LENGTH, from + (3 * LENGTH) / 4);
    texts.add(whole.quote(rangeOf(tokens, from, to)));
  }
  return [...texts].map((text) => new Passage(text));
}

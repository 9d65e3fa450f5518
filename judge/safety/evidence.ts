import { normalise } from '../text/normalise.js';
import type { Passage } from '../text/passage.js';
import type { TokenRange } from '../text/phrasebook.js';
import { KINDS, type Sign } from './signs.js';

/** The two ways in which the safety judge sees a text. Each has a linear model of its own. */
export interface Evidence {
  readonly words: string;
  /** One private-use character for each sign, so that what is learnt of one phrase holds for all of its kind. */
  readonly signs: string;
}

const PRIVATE_USE = 0xe100;
const symbolOf = (kind: string): string => String.fromCharCode(PRIVATE_USE + KINDS.indexOf(kind));

export function evidenceOf(passage: Passage, signs: readonly Sign[], allergens: readonly TokenRange[]): Evidence {
  const kinds = new Set(signs.map(({ kind }) => kind));
  if (allergens.length > 0) kinds.add('allergen');
  if (passage.clauses.some(({ to }) => passage.isSupposed(to - 1))) kinds.add('if');
  if (passage.tokens.some(({ text }) => text === '?')) kinds.add('question');
  return {
    words: normalise(passage.raw).text,
    signs: KINDS.filter((kind) => kinds.has(kind))
      .map(symbolOf)
      .join(' '),
  };
}

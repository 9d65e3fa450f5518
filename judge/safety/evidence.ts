import { normalise } from '../text/normalise.js';
import { Passage } from '../text/passage.js';
import type { TokenRange } from '../text/phrasebook.js';
import { allergensIn } from './allergens.js';
import { KINDS, phrasesIn, type Sign, signsIn } from './signs.js';

/** The two ways in which the safety judge sees a text. Each has a linear model of its own. */
export interface Evidence {
  /** The signs, and then the text itself. */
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
  const symbols = KINDS.flatMap((kind) => (kinds.has(kind) ? symbolOf(kind) : [])).join(' ');
  return { words: `${symbols} ${normalise(passage.raw).text}`, signs: symbols };
}

/** With no shop's names in mind. */
export function evidenceIn(text: string): Evidence & { readonly kinds: readonly string[] } {
  const passage = new Passage(text);
  const signs = signsIn(passage, phrasesIn(passage.tokens));
  return { ...evidenceOf(passage, signs, allergensIn(passage.tokens)), kinds: signs.map(({ kind }) => kind) };
}

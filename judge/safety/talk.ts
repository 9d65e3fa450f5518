import { readWords } from '../text/language-data.js';
import type { Passage } from '../text/passage.js';
import { type Found, Phrasebook, rangeOf, type TokenRange } from '../text/phrasebook.js';
import { wholeWordsIn } from './whole-words.js';

export const ALLERGY_TALK = new Phrasebook(readWords('safety/allergy-talk'));

export type Phrase = Found<string>;

export function means(phrase: Phrase | undefined, ...meanings: string[]): boolean {
  return phrase?.meanings.some((meaning) => meanings.includes(meaning)) ?? false;
}

/** The words of `allergy-talk.txt` in one passage. */
export class Talk {
  readonly phrases: readonly Phrase[];

  constructor(readonly passage: Passage) {
    this.phrases = wholeWordsIn(passage.tokens, ALLERGY_TALK.find(passage.tokens));
  }

  /** The phrase that starts at a token, even inside another. */
  at(token: number): Phrase | undefined {
    const { tokens } = this.passage;
    const phrase = ALLERGY_TALK.at(tokens, token);
    return phrase && wholeWordsIn(tokens, [phrase])[0];
  }

  /** The first token from `token` on that is in no phrase with one of the meanings. */
  skip(token: number, ...meanings: string[]): number {
    const phrase = this.at(token);
    return phrase && means(phrase, ...meanings) ? this.skip(phrase.to, ...meanings) : token;
  }

  within({ from, to }: Pick<TokenRange, 'from' | 'to'>, ...meanings: string[]): Phrase[] {
    return this.phrases.filter((phrase) => phrase.to > from && phrase.from < to && means(phrase, ...meanings));
  }

  sentenceAt(token: number): TokenRange {
    const { clauses, tokens } = this.passage;
    const from = clauses.findLast((clause) => clause.from <= token && clause.boundary === 'sentence')?.from ?? 0;
    const to = clauses.find((clause) => clause.from > token && clause.boundary === 'sentence')?.from ?? tokens.length;
    return rangeOf(tokens, from, to);
  }
}

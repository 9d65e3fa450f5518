import { readWords } from '../text/language-data.js';
import type { Passage } from '../text/passage.js';
import { type Found, Phrasebook, type TokenRange } from '../text/phrasebook.js';
import { wholeWordsIn } from './whole-words.js';

export const ALLERGY_TALK = new Phrasebook(readWords('safety/allergy-talk'));

export type Phrase = Found<string>;

export function means(phrase: Phrase | undefined, ...meanings: string[]): boolean {
  for (const meaning of phrase?.meanings ?? []) if (meanings.includes(meaning)) return true;
  return false;
}

const COMPANION = 'who.';

/** Such as "child.son", or "" for a pronoun. */
export function companionIn({ meanings }: Phrase): string | undefined {
  return meanings.find((meaning) => meaning.startsWith(COMPANION))?.slice(COMPANION.length);
}

type Range = Pick<TokenRange, 'from' | 'to'>;

/** The words of `allergy-talk.txt` in one passage. Each mention of an allergy asks about them, so they are indexed. */
export class Talk {
  readonly phrases: readonly Phrase[];
  /** Those that name the writer or a companion. */
  readonly people: readonly Phrase[];
  private readonly byMeaning = new Map<string, Phrase[]>();
  private readonly byStart = new Map<number, Phrase | undefined>();
  private readonly sentenceStarts: readonly number[];

  constructor(readonly passage: Passage) {
    this.phrases = wholeWordsIn(passage.tokens, ALLERGY_TALK.find(passage.tokens));
    this.people = this.phrases.filter((one) => means(one, 'self', 'self and others') || companionIn(one) !== undefined);
    for (const phrase of this.phrases) {
      this.byStart.set(phrase.from, phrase);
      for (const meaning of phrase.meanings) {
        if (!this.byMeaning.get(meaning)?.push(phrase)) this.byMeaning.set(meaning, [phrase]);
      }
    }
    this.sentenceStarts = passage.clauses.filter(({ boundary }) => boundary === 'sentence').map(({ from }) => from);
  }

  /** The phrase that starts at a token, even inside another. */
  at(token: number): Phrase | undefined {
    if (!this.byStart.has(token)) {
      const { tokens } = this.passage;
      const phrase = ALLERGY_TALK.at(tokens, token);
      this.byStart.set(token, phrase && wholeWordsIn(tokens, [phrase])[0]);
    }
    return this.byStart.get(token);
  }

  /** The first token from `token` on that is in no phrase with one of the meanings. */
  skip(token: number, ...meanings: string[]): number {
    const phrase = this.at(token);
    return phrase && means(phrase, ...meanings) ? this.skip(phrase.to, ...meanings) : token;
  }

  /** In order. */
  within({ from, to }: Range, meaning: string): Phrase[] {
    return this.byMeaning.get(meaning)?.filter((phrase) => phrase.to > from && phrase.from < to) ?? [];
  }

  has(range: Range, ...meanings: string[]): boolean {
    return meanings.some((meaning) => this.within(range, meaning).length > 0);
  }

  sentenceAt(token: number): Range {
    return {
      from: this.sentenceStarts.findLast((start) => start <= token) ?? 0,
      to: this.sentenceStarts.find((start) => start > token) ?? this.passage.tokens.length,
    };
  }
}

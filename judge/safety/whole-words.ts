import type { TokenRange } from '../text/phrasebook.js';
import { type Token, wordsOf } from '../text/tokens.js';

/** A longer phrase is not spelt by chance. */
const LONGEST_BY_CHANCE = 3;
const CONSONANT = /^[\u0e01-\u0e2e]$/;

/** The dictionary is slow, so each text is put to it once at most. */
const wordStarts = new WeakMap<readonly Token[], ReadonlySet<number>>();

/**
 * Leaves out the Thai finds that are only letters of another word, as งา is in งาน. The dictionary joins compounds such
 * as นมสด too, so a find is kept unless it leaves a lone consonant of its word behind.
 */
export function wholeWordsIn<Range extends TokenRange>(tokens: readonly Token[], found: readonly Range[]): Range[] {
  const isLoneConsonant = (at: number): boolean => CONSONANT.test(tokens[at]?.text ?? '');
  const startsWord = (at: number): boolean => {
    const starts = wordStarts.get(tokens) ?? new Set(wordsOf(tokens).map(({ start }) => start));
    wordStarts.set(tokens, starts);
    const token = tokens[at];
    return !token || starts.has(token.start);
  };
  return found.filter(({ from, to }) => {
    if (tokens[from]?.script !== 'thai' || to - from > LONGEST_BY_CHANCE) return true;
    const leavesFirst = isLoneConsonant(from - 1) && startsWord(from - 1) && !startsWord(from);
    const leavesLast = isLoneConsonant(to) && !startsWord(to) && startsWord(to + 1);
    return !leavesFirst && !leavesLast;
  });
}

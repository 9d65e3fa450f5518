import type { TokenRange } from '../text/phrasebook.js';
import { type Token, wordsOf } from '../text/tokens.js';

/** A longer phrase is not spelt by chance. */
const LONGEST_BY_CHANCE = 3;
const REACH = 6;

/**
 * Leaves out the Thai finds that are only letters of another word, as งา is in งาน. The dictionary joins compounds such
 * as นมสด too, so a find is kept unless it leaves a lone consonant of its word behind.
 */
export function wholeWordsIn<Range extends TokenRange>(tokens: readonly Token[], found: readonly Range[]): Range[] {
  const isLoneConsonant = (token?: Token): token is Token => token?.script === 'thai' && token.text.length === 1;
  return found.filter(({ from, to, start, end }) => {
    const [before, after] = [tokens[from - 1], tokens[to]];
    if (tokens[from]?.script !== 'thai' || to - from > LONGEST_BY_CHANCE) return true;
    if (!isLoneConsonant(before) && !isLoneConsonant(after)) return true;
    return !wordsOf(tokens.slice(Math.max(0, from - REACH), to + REACH)).some(
      (word) =>
        (isLoneConsonant(before) && word.start === before.start && word.end > start) ||
        (isLoneConsonant(after) && word.end === after.end && word.start < end),
    );
  });
}

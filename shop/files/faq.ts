import type { Faq } from '../shop.js';
import type { FAQ } from './columns.js';
import { Ids } from './ids.js';
import { say } from './phrase.js';
import { type Parser, Refusal } from './problems.js';
import type { RowOf } from './table.js';
import { shortText, split } from './values.js';

/** LINE sends at most 5,000 characters in one message. */
const answerText = shortText(4500);

const questionList: Parser<[string, ...string[]]> = (text) => {
  const [first, ...others] = split(text, /[|\n]/);
  return first ? [first, ...others] : new Refusal(say`holds no question`, say`Write one or more ways to ask it.`);
};

export function readFaqs(rows: readonly RowOf<typeof FAQ>[]): Faq[] {
  const ids = new Ids();
  return rows.flatMap((row) => {
    const questions = row.require('questions', questionList);
    const answer = row.require('answer', answerText);
    const answerEn = row.read('answer_en', answerText);
    return questions && answer ? { id: ids.claim(row, questions[0]), questions, answer, answerEn } : [];
  });
}

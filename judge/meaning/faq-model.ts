import { readFileSync } from 'node:fs';
import type { Scorer } from './scorer.js';
import { Subjects, type SubjectWeights } from './subjects.js';

/** One is fitted to shops' FAQs, and one to those of trades whose subjects are not known. */
export type Scorers = Readonly<Record<'familiar' | 'unfamiliar', Scorer>>;

/** What `npm run fit-faqs` writes. It is committed, since fitting needs the encoder and building must not. */
export interface FaqWeights {
  readonly subjects: SubjectWeights;
  readonly scorers: Readonly<Record<'byWords' | 'byMeaning', Scorers>>;
}

export interface FaqModel {
  readonly subjects: Subjects;
  readonly scorers: FaqWeights['scorers'];
}

export const FAQ_WEIGHTS = new URL('faq-weights.json', import.meta.url);

let shipped: FaqModel | undefined;

export function faqModel(): FaqModel {
  if (!shipped) {
    const { subjects, scorers } = JSON.parse(readFileSync(FAQ_WEIGHTS, 'utf8')) as FaqWeights;
    shipped = { subjects: new Subjects(subjects), scorers };
  }
  return shipped;
}

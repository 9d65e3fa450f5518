import type { Vector } from './encoder.js';
import { NO_QUESTION, type Subjects } from './subjects.js';
import { termsOf } from './terms.js';

/** What a text is about, as far as its likely subjects go. */
export interface About {
  readonly subjects: readonly { readonly subject: number; readonly probability: number }[];
  /** The probability of each way of being no question for an FAQ. */
  readonly noQuestion: readonly number[];
}

const LIKELY = 0.02;

/** A message, or a question or answer of an FAQ, in the forms in which they are compared. */
export class Wording {
  readonly terms: Int32Array;
  readonly isThai: boolean;
  readonly byWords: About;
  meaning?: { readonly vector: Vector; readonly about: About };

  constructor(
    readonly text: string,
    private readonly subjects: Subjects,
  ) {
    this.terms = termsOf(text);
    this.isThai = /\p{Script=Thai}/u.test(text);
    this.byWords = aboutOf(subjects.of(this.terms));
  }

  setVector(vector: Vector | undefined): this {
    if (vector) this.meaning = { vector, about: aboutOf(this.subjects.of(this.terms, vector)) };
    return this;
  }
}

/** The probability that both are about the same subject. */
export function agreement(a: About, b: About): number {
  let sum = 0;
  for (const one of a.subjects)
    for (const other of b.subjects) if (one.subject === other.subject) sum += one.probability * other.probability;
  return sum;
}

function aboutOf(probabilities: Float32Array): About {
  const subjects: About['subjects'][number][] = [];
  probabilities.forEach((probability, subject) => {
    if (probability >= LIKELY && subject >= NO_QUESTION.length) subjects.push({ subject, probability });
  });
  return { subjects, noQuestion: [...probabilities.subarray(0, NO_QUESTION.length)] };
}

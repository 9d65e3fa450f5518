import type { Vector } from './encoder.js';
import type { About, Subjects } from './subjects.js';
import { termsOf } from './terms.js';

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
    this.byWords = subjects.about(this.terms);
  }

  setVector(vector: Vector | undefined): this {
    if (vector) this.meaning = { vector, about: this.subjects.about(this.terms, vector) };
    return this;
  }
}

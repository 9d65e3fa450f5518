import { readWords } from '../text/language-data.js';
import { Phrasebook } from '../text/phrasebook.js';
import { tokenise } from '../text/tokens.js';
import type { Vector } from './encoder.js';
import { NO_PIECES, type Pieces } from './pieces.js';
import type { About, Subjects } from './subjects.js';
import { termsOf } from './terms.js';

const cues = new Phrasebook(readWords('faq'));

/** Whether it has a word that asks or requests. */
export function asksSomething(text: string): boolean {
  return cues.find(tokenise(text)).some(({ meanings }) => meanings.includes('asks'));
}

/** A message, or a question or answer of an FAQ, in the forms in which they are compared. */
export class Wording {
  readonly terms: Int32Array;
  readonly isThai: boolean;
  readonly byWords: About;
  meaning?: { readonly vector: Vector; readonly about: About };
  private hasCue?: boolean;

  constructor(
    readonly text: string,
    private readonly subjects: Subjects,
  ) {
    this.terms = termsOf(text);
    this.isThai = /\p{Script=Thai}/u.test(text);
    this.byWords = subjects.about(this.terms);
  }

  get asks(): boolean {
    return (this.hasCue ??= asksSomething(this.text));
  }

  get pieces(): Pieces {
    return this.meaning?.vector.pieces ?? NO_PIECES;
  }

  /** How much each of its pieces tells. */
  get rarities(): number[] {
    return this.subjects.raritiesOf(this.pieces);
  }

  setVector(vector: Vector | undefined): this {
    if (vector) this.meaning = { vector, about: this.subjects.about(this.terms, vector) };
    return this;
  }
}

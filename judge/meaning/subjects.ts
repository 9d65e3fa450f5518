import { similarity, type Vector } from './encoder.js';
import { numbersOf, type Pieces } from './pieces.js';
import { softmax } from './scorer.js';
import { TERM_COUNT } from './terms.js';

/** What a text can be: a question for an FAQ, part of an order or booking, other business for the owner, or none. */
export const KINDS = ['question', 'dealing', 'other', 'stray'] as const;

/** A linear model with a score for each kind, and then for each subject. */
export interface SubjectWeights {
  /** How many texts it was fitted to. */
  readonly texts: number;
  /** A term, how many of the texts have it, and then pairs of a score's place and a weight. */
  readonly terms: readonly (readonly number[])[];
  readonly termBias: readonly number[];
  /** The number of one of the encoder's pieces, and how many of the texts have it. */
  readonly pieces: readonly (readonly number[])[];
  /** For each score, a weight for each dimension of a standard vector, and then a bias. */
  readonly dimensions: readonly (readonly number[])[];
}

export interface About {
  /** The probability of each of `KINDS`. */
  readonly kinds: readonly number[];
  /** The nearest subjects, and the share of each in a direction of length 1. */
  readonly subjects: readonly number[];
  readonly shares: readonly number[];
  /** How near the nearest subject is. It is low for a text about something else altogether. */
  readonly strength: number;
}

const NEAREST_SUBJECTS = 6;
/** The words and the vector mostly tell the same thing, so their sum would be too sure of the kind. */
const TRUST_IN_BOTH = 0.65;
const LEAST_RARITY = 0.05;

/**
 * Places a text among the usual subjects of shops' questions, such as parking or receipts, which it learnt from
 * examples. It knows the everyday Thai in which the encoder is weak, and links the two languages when that is off.
 */
export class Subjects {
  /** How much each term tells, from near 0 for the commonest to 1 for one never seen. */
  readonly rarity = new Float32Array(TERM_COUNT).fill(1);
  private readonly rarityOfPieces: ReadonlyMap<number, number>;
  private readonly terms = new Map<number, readonly number[]>();
  private readonly termBias: Float32Array;
  private readonly dimensions: readonly Float32Array[];

  constructor(weights: SubjectWeights) {
    this.rarityOfPieces = new Map(
      weights.pieces.map(([piece = 0, texts = 0]) => [piece, rarityOf(texts, weights.texts)]),
    );
    for (const entry of weights.terms) {
      const [term = 0, texts = 0] = entry;
      this.rarity[term] = rarityOf(texts, weights.texts);
      this.terms.set(term, entry);
    }
    this.termBias = Float32Array.from(weights.termBias);
    this.dimensions = weights.dimensions.map((row) => Float32Array.from(row));
  }

  raritiesOf(pieces: Pieces): number[] {
    return numbersOf(pieces).map((piece) => this.rarityOfPieces.get(piece) ?? 1);
  }

  /** `vector` must be the standard encoder's. */
  about(terms: Int32Array, vector?: Vector): About {
    const scores = this.termBias.slice();
    const share = termShare(terms);
    for (const term of terms) {
      const entry = this.terms.get(term) ?? [];
      for (let at = 2; at < entry.length; at += 2) scores[entry[at]!]! += entry[at + 1]! * share;
    }
    if (vector) this.dimensions.forEach((row, at) => (scores[at]! += similarity(vector, row) + row.at(-1)!));
    const kinds = scores.subarray(0, KINDS.length).map((score) => (vector ? TRUST_IN_BOTH * score : score));
    return { kinds: [...softmax(kinds)], ...nearest(scores.subarray(KINDS.length)) };
  }
}

/** From 0 for texts with no subject in common, to 1 for texts with just the same ones. */
export function agreement(a: About, b: About): number {
  let sum = 0;
  for (let at = 0; at < a.subjects.length; at++) {
    const other = b.subjects.indexOf(a.subjects[at]!);
    if (other >= 0) sum += a.shares[at]! * b.shares[other]!;
  }
  return sum;
}

/** Of something that `texts` of `all` texts have. */
export function rarityOf(texts: number, all: number): number {
  return Math.max(LEAST_RARITY, 1 - Math.log1p(texts) / Math.log1p(all / 4));
}

/** Each term of a long text counts for less. */
export function termShare(terms: Int32Array): number {
  return (terms.length + 4) ** -0.5;
}

function nearest(scores: Float32Array): Omit<About, 'kinds'> {
  const least = Math.max(0, scores.toSorted().at(-NEAREST_SUBJECTS - 1) ?? 0);
  const subjects = [...scores.keys()].filter((subject) => scores[subject]! > least);
  // Squaring lets the nearest stand out.
  const squares = subjects.map((subject) => scores[subject]! ** 2);
  const length = Math.hypot(...squares);
  return { subjects, shares: squares.map((square) => square / length), strength: Math.sqrt(length) / 10 };
}

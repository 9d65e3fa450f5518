import { seededShuffle } from '../../judge/classifier/shuffle.js';
import { similarity, type Vector } from '../../judge/meaning/encoder.js';
import { NO_PIECES, numbersOf } from '../../judge/meaning/pieces.js';
import { softmax } from '../../judge/meaning/scorer.js';
import { KINDS, rarityOf, type SubjectWeights, termShare } from '../../judge/meaning/subjects.js';
import { termsOf } from '../../judge/meaning/terms.js';
import type { Example, Message } from './faq-examples.js';

interface Labelled {
  readonly label: number;
  readonly terms: Int32Array;
  readonly vector: Vector;
}

/** For each term, its weight in each score. */
type TermTable = Map<number, Map<number, number>>;

const KINDS_BY_TERMS = { passes: 8, rate: 0.8, keptShare: 0.7 };
const KINDS_BY_VECTOR = { passes: 10, rate: 0.3 };
/** `scale` brings a score to about 10 for a text that is plainly on its subject, and `least` is the least weight kept. */
const SUBJECTS_BY_TERMS = { passes: 6, ridge: 0.25, scale: 10, least: 0.35 };
const SUBJECTS_BY_VECTOR = { passes: 12, scale: 9 };
const SMALLEST_WEIGHT = 0.1;

/** The kinds are fitted by softmax regression. A text may be on no subject or on two, so each has a score of its own. */
export function fitSubjects(
  questions: readonly Example[],
  messages: readonly Message[],
  vectorOf: (text: string) => Vector,
): SubjectWeights {
  const names = [...new Set(questions.map(({ subject }) => subject))];
  const read = (text: string, label: number): Labelled => ({ label, terms: termsOf(text), vector: vectorOf(text) });
  const ofSubjects = questions.map(({ text, subject }) => read(text, KINDS.length + names.indexOf(subject)));
  const ofKinds = [
    ...ofSubjects.map((example) => ({ ...example, label: KINDS.indexOf('question') })),
    ...messages.map(({ text, kind }) => read(text, KINDS.indexOf(kind))),
  ];
  const texts = countsOf(ofKinds.map(({ terms }) => terms));

  const [kinds, subjects] = [
    kindsByTerms(ofKinds),
    subjectsByTerms(ofSubjects, (term) => rarityOf(texts.get(term) ?? 0, ofKinds.length)),
  ];
  const terms = [...texts].flatMap(([term, count]) => {
    const weights = [...(count > 1 ? (kinds.table.get(term) ?? []) : []), ...(subjects.get(term) ?? [])];
    const pairs = weights.flatMap(([at, weight]) =>
      Math.abs(weight) < SMALLEST_WEIGHT ? [] : [at, rounded(weight, 1)],
    );
    return count > 1 || pairs.length > 0 ? [[term, count, ...pairs]] : [];
  });
  const dimensions = [...kindsByVector(ofKinds), ...subjectsByVector(ofSubjects)];
  return {
    texts: ofKinds.length,
    terms,
    pieces: [...countsOf(ofKinds.map(({ vector }) => new Set(numbersOf(vector.pieces ?? NO_PIECES))))].filter(
      ([, count]) => count > 1,
    ),
    termBias: dimensions.map((_, at) => rounded(kinds.bias[at] ?? 0, 2)),
    dimensions: dimensions.map((row) => [...row].map((weight) => rounded(weight, 2))),
  };
}

function countsOf(lists: readonly Iterable<number>[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const list of lists) for (const one of list) counts.set(one, (counts.get(one) ?? 0) + 1);
  return counts;
}

function kindsByTerms(examples: Labelled[]): { table: TermTable; bias: Float32Array } {
  const table: TermTable = new Map();
  for (const { terms } of examples) for (const term of terms) table.set(term, new Map(KINDS.map((_, at) => [at, 0])));
  const [bias, shuffle] = [new Float32Array(KINDS.length), seededShuffle()];
  const { passes, keptShare } = KINDS_BY_TERMS;
  for (let pass = 0; pass < passes; pass++)
    for (const { label, terms } of shuffle(examples)) {
      const [share, rate] = [termShare(terms) / keptShare, KINDS_BY_TERMS.rate * (1 - pass / passes)];
      // With some terms left out, no one of them is relied on.
      const kept = shuffle([...terms]).slice(0, Math.ceil(terms.length * keptShare));
      const lists = kept.map((term) => table.get(term)!);
      const scores = bias.map((start, at) => lists.reduce((sum, weights) => sum + weights.get(at)! * share, start));
      errorsOf(scores, label).forEach((error, at) => {
        for (const weights of lists) weights.set(at, weights.get(at)! - rate * share * error);
        bias[at]! -= (rate / 20) * error;
      });
    }
  return { table, bias };
}

function kindsByVector(examples: Labelled[]): Float32Array[] {
  const width = examples[0]!.vector.length;
  const [rows, shuffle] = [KINDS.map(() => new Float32Array(width + 1)), seededShuffle()];
  for (let pass = 0; pass < KINDS_BY_VECTOR.passes; pass++)
    for (const { label, vector } of shuffle(examples)) {
      const rate = KINDS_BY_VECTOR.rate * (1 - pass / KINDS_BY_VECTOR.passes);
      const scores = Float32Array.from(rows, (row) => similarity(vector, row) + row[width]!);
      errorsOf(scores, label).forEach((error, kind) => {
        for (let at = 0; at <= width; at++) rows[kind]![at]! -= rate * error * (vector[at] ?? 1 / 20);
      });
    }
  return rows;
}

/** Ridge regression, by descent on one example at a time. A word that only one example has still counts in full. */
function subjectsByTerms(examples: readonly Labelled[], rarity: (term: number) => number): TermTable {
  const { passes, ridge, scale, least } = SUBJECTS_BY_TERMS;
  const scores = 1 + Math.max(...examples.map(({ label }) => label));
  const columns = new Map(examples.flatMap(({ terms }) => [...terms]).map((term) => [term, new Float32Array(scores)]));
  const rows = examples.map(({ label, terms }) => ({
    label,
    slack: new Float32Array(scores),
    inputs: [...terms].map((term) => ({ weights: columns.get(term)!, value: rarity(term) * termShare(terms) })),
  }));
  const shuffle = seededShuffle();
  for (let pass = 0; pass < passes; pass++)
    for (const { label, slack, inputs } of shuffle(rows)) {
      const size = inputs.reduce((sum, { value }) => sum + value ** 2, ridge);
      for (let at = KINDS.length; at < scores; at++) {
        let error = Number(at === label) - ridge * slack[at]!;
        for (const { weights, value } of inputs) error -= weights[at]! * value;
        for (const { weights, value } of inputs) weights[at]! += (error / size) * value;
        slack[at]! += error / size;
      }
    }
  const kept = (term: number, weights: Float32Array): [number, number][] =>
    [...weights.map((weight) => scale * rarity(term) * weight).entries()].filter(
      ([, weight]) => Math.abs(weight) >= least,
    );
  return new Map([...columns].map(([term, weights]) => [term, new Map(kept(term, weights))]));
}

/** Each subject's direction from the middle of all questions, with less heed to the ways in which one subject varies. */
function subjectsByVector(examples: readonly Labelled[]): Float32Array[] {
  const middle = meanOf(examples);
  const groups = [...new Set(examples.map(({ label }) => label))].map((subject) =>
    examples.filter(({ label }) => label === subject),
  );
  const spread = spreadOf(
    groups.flatMap((group) => {
      const centre = meanOf(group);
      return group.map(({ vector }) => minus(vector, centre));
    }),
  );
  return groups.map((group) => {
    const offset = minus(meanOf(group), middle);
    // Gauss-Seidel, for spread × row = offset.
    const row = new Float32Array(offset.length);
    for (let pass = 0; pass < SUBJECTS_BY_VECTOR.passes; pass++)
      spread.forEach((line, at) => (row[at]! += (offset[at]! - similarity(line, row)) / line[at]!));
    const factor = SUBJECTS_BY_VECTOR.scale / Math.sqrt(similarity(row, offset));
    return Float32Array.of(...row, -similarity(row, middle)).map((weight) => weight * factor);
  });
}

/** The covariance, scaled to a mean variance of 1, plus the identity, since the examples are few. */
function spreadOf(offsets: readonly Float32Array[]): Float32Array[] {
  const dimensions = [...(offsets[0] ?? [])].map((_, at) => Float32Array.from(offsets, (offset) => offset[at]!));
  const variance = dimensions.reduce((sum, one) => sum + similarity(one, one), 0) / dimensions.length;
  return dimensions.map((one) =>
    Float32Array.from(dimensions, (other) => similarity(one, other) / variance + Number(one === other)),
  );
}

function minus(a: Float32Array, b: Float32Array): Float32Array {
  return a.map((value, at) => value - b[at]!);
}

function meanOf(examples: readonly Labelled[]): Float32Array {
  return examples[0]!.vector.map(
    (_, at) => examples.reduce((sum, { vector }) => sum + vector[at]!, 0) / examples.length,
  );
}

/** The gradient of the log loss, for each score. */
function errorsOf(scores: Float32Array, label: number): Float32Array {
  softmax(scores)[label]! -= 1;
  return scores;
}

export function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

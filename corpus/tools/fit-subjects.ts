import { seededShuffle } from '../../judge/classifier/shuffle.js';
import { similarity, toUnitLength, type Vector } from '../../judge/meaning/encoder.js';
import { NO_PIECES, numbersOf } from '../../judge/meaning/pieces.js';
import { softmax } from '../../judge/meaning/scorer.js';
import { KINDS, type SubjectWeights, termShare } from '../../judge/meaning/subjects.js';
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
const SUBJECT_SCALE = { terms: 7, vector: 8 };
/** Each other text that has a term counts as this much of one more subject. */
const OTHER_TALK = 0.2;
const SMALLEST_WEIGHT = 0.1;

/** The kinds are fitted by softmax regression. A subject has too few examples for that, and is their centroid. */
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

  const [kinds, subjects] = [kindsByTerms(ofKinds), subjectsByTerms(ofSubjects, names.length, texts)];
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

/** A term counts for more the fewer subjects have it, and the less it is said in other talk, as "cake" is. */
function subjectsByTerms(
  examples: readonly Labelled[],
  subjects: number,
  texts: ReadonlyMap<number, number>,
): TermTable {
  const table: TermTable = new Map();
  for (const { label, terms } of examples)
    for (const term of terms) {
      const counts = table.get(term) ?? new Map<number, number>();
      table.set(term, counts.set(label, (counts.get(label) ?? 0) + 1));
    }
  const rarities = new Map<number, number>();
  const squares = new Float64Array(KINDS.length + subjects);
  for (const [term, counts] of table) {
    const inQuestions = [...counts.values()].reduce((sum, count) => sum + count);
    const rarity = Math.log(subjects / (counts.size + 0.5 + (texts.get(term)! - inQuestions) * OTHER_TALK));
    rarities.set(term, Math.max(0, rarity));
    counts.forEach((count, at) => (squares[at]! += count * rarities.get(term)! ** 2));
  }
  for (const [term, counts] of table)
    counts.forEach((count, at) =>
      counts.set(at, SUBJECT_SCALE.terms * rarities.get(term)! ** 2 * Math.sqrt(count / squares[at]!)),
    );
  return table;
}

/** Each subject's direction from the middle of all questions. */
function subjectsByVector(examples: readonly Labelled[]): Float32Array[] {
  const middle = meanOf(examples);
  return [...new Set(examples.map(({ label }) => label))].map((subject) => {
    const centre = meanOf(examples.filter(({ label }) => label === subject));
    const row = toUnitLength(centre.map((value, at) => value - middle[at]!)).map(
      (value) => value * SUBJECT_SCALE.vector,
    );
    return Float32Array.of(...row, -similarity(row, middle));
  });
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

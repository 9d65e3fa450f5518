import { seededShuffle } from '../../judge/classifier/shuffle.js';
import { similarity, type Vector } from '../../judge/meaning/encoder.js';
import { NO_QUESTION, softmax, type SubjectWeights, termShare } from '../../judge/meaning/subjects.js';
import { termsOf } from '../../judge/meaning/terms.js';
import type { Example } from './faq-examples.js';

const BY_TERMS = { passes: 14, rate: 2.5, dropout: 5, smallestWeight: 0.15 };
const BY_VECTOR = { passes: 10, rate: 1.5 };
/** A smaller error is not worth the time that correcting it takes. */
const NEGLIGIBLE = 0.003;

/** Two softmax regressions, by stochastic gradient descent: one on terms, one on vectors. */
export function fitSubjects(examples: readonly Example[], vectorOf: (text: string) => Vector): SubjectWeights {
  const names = [...new Set([...NO_QUESTION, ...examples.map(({ subject }) => subject)])];
  const labelled = examples.map(({ text, subject }) => ({
    label: names.indexOf(subject),
    terms: termsOf(text),
    vector: vectorOf(text),
  }));
  return {
    names,
    texts: examples.length,
    ...fitTerms(labelled, names.length),
    dimensions: fitDimensions(labelled, names.length),
  };
}

function fitTerms(
  examples: { label: number; terms: Int32Array }[],
  subjects: number,
): Pick<SubjectWeights, 'terms' | 'termBias'> {
  // A term has a weight only for the subjects with which it has been seen, which keeps the model small.
  const table = new Map<number, { texts: number; weights: Map<number, number> }>();
  for (const { label, terms } of examples)
    for (const term of terms) {
      const entry = table.get(term) ?? { texts: 0, weights: new Map<number, number>() };
      table.set(term, { texts: entry.texts + 1, weights: entry.weights.set(label, 0) });
    }
  const bias = new Float32Array(subjects);
  const shuffle = seededShuffle();
  for (let pass = 0; pass < BY_TERMS.passes; pass++)
    for (const { label, terms } of shuffle(examples)) {
      const [share, rate] = [termShare(terms), BY_TERMS.rate * (1 - pass / BY_TERMS.passes)];
      const kept = shuffle([...terms]).slice(Math.floor(terms.length / BY_TERMS.dropout));
      const lists = kept.map((term) => table.get(term)!.weights);
      const scores = bias.slice();
      for (const weights of lists) weights.forEach((weight, subject) => (scores[subject]! += weight * share));
      const errors = errorsOf(scores, label);
      for (const weights of lists)
        weights.forEach((weight, subject) => weights.set(subject, weight - rate * share * errors[subject]!));
      errors.forEach((error, subject) => (bias[subject]! -= (rate / 50) * error));
    }
  const terms = [...table].map(([term, { texts, weights }]) => {
    const telling = [...weights].filter(([, weight]) => Math.abs(weight) >= BY_TERMS.smallestWeight);
    return [term, texts, ...telling.flatMap(([subject, weight]) => [subject, rounded(weight, 1)])];
  });
  return {
    terms: terms.filter((entry) => entry.length > 2 || entry[1]! > 1),
    termBias: [...bias].map((weight) => rounded(weight, 2)),
  };
}

function fitDimensions(examples: { label: number; vector: Vector }[], subjects: number): number[][] {
  const width = examples[0]!.vector.length;
  const rows = Array.from({ length: subjects }, () => new Float32Array(width + 1));
  const shuffle = seededShuffle();
  for (let pass = 0; pass < BY_VECTOR.passes; pass++)
    for (const { label, vector } of shuffle(examples)) {
      const rate = BY_VECTOR.rate * (1 - pass / BY_VECTOR.passes);
      const scores = Float32Array.from(rows, (row) => similarity(vector, row) + row[width]!);
      errorsOf(scores, label).forEach((error, subject) => {
        if (Math.abs(error) < NEGLIGIBLE) return;
        const row = rows[subject]!;
        for (let at = 0; at < width; at++) row[at]! -= rate * error * vector[at]!;
        row[width]! -= (rate / 50) * error;
      });
    }
  return rows.map((row) => [...row].map((weight) => rounded(weight, 1)));
}

/** The gradient of the log loss, for each score. */
export function errorsOf(scores: Float32Array, label: number): Float32Array {
  softmax(scores)[label]! -= 1;
  return scores;
}

export function rounded(value: number, digits: number): number {
  return Number(value.toFixed(digits));
}

// Five-fold cross-validation of the judge, on all the rows of train.jsonl and dev.jsonl together.
//
//   npx tsx bench/judge-folds.ts FOLDER
import { join } from 'node:path';
import { readExamples } from '../bot/commands/judge-actions.js';
import { report } from '../judge/classifier/report.js';
import { seededShuffle } from '../judge/classifier/shuffle.js';
import { train } from '../judge/classifier/train.js';

const FOLDS = 5;

const folder = process.argv[2];
if (folder === undefined) {
  console.error('Usage: npx tsx bench/judge-folds.ts FOLDER, where FOLDER holds train.jsonl and dev.jsonl');
  process.exit(1);
}
const splits = await Promise.all(['train', 'dev'].map((name) => readExamples(join(folder, `${name}.jsonl`))));
const examples = splits.flat();

// Copies of a text stay in one fold, or the judge would be tested on what it was taught.
const texts = seededShuffle()([...new Set(examples.map(({ text }) => text))]);
const foldOf = new Map(texts.map((text, place) => [text, place % FOLDS]));

const outcomes = Array.from({ length: FOLDS }, (_, fold) => {
  const judge = train(examples.filter(({ text }) => foldOf.get(text) !== fold));
  const heldOut = examples.filter(({ text }) => foldOf.get(text) === fold);
  return heldOut.map(({ text, label }) => ({ ...judge.classify(text), expected: label }));
});
const { accuracy, calibrationError } = report(outcomes.flat());
console.log(`accuracy ${(accuracy * 100).toFixed(1)}%, calibration error ${(calibrationError * 100).toFixed(1)}%`);

// Trains the judge and nlp.js on the same examples, then times both in interleaved rounds.
//
//   npx tsx bench/judge.ts FOLDER
//
// FOLDER holds train.jsonl and dev.jsonl, and may hold test.jsonl. With a test split, both learn from train and dev and
// are scored on test. Without one, both learn from train alone and are scored on dev.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { readExamples } from '../bot/commands/judge-actions.js';
import type { Decision, Example } from '../judge/classifier/judge.js';
import { report } from '../judge/classifier/report.js';
import { seededShuffle } from '../judge/classifier/shuffle.js';
import { train } from '../judge/classifier/train.js';

interface Learner {
  classify(text: string): Decision | Promise<Decision>;
  forget?(): void;
}

const ROUNDS = 5;

async function trainNlpJs(examples: readonly Example[]): Promise<Learner> {
  // These packages have no types.
  const require = createRequire(import.meta.url);
  const isThai = examples.filter(({ text }) => /\p{Script=Thai}/u.test(text)).length > examples.length / 2;
  const container = await require('@nlpjs/core').containerBootstrap();
  container.use(isThai ? require('@nlpjs/lang-th').LangTh : require('@nlpjs/lang-en').LangEn);
  const { NluManager, NluNeural } = require('@nlpjs/nlu');
  container.use(NluNeural);
  const locale = isThai ? 'th' : 'en';
  const manager = new NluManager({ container, locales: [locale], trainByDomain: false });
  // It learns online, and does far worse on rows that are grouped by label.
  for (const { text, label } of seededShuffle()([...examples])) if (label !== null) manager.add(locale, text, label);
  await manager.train({ log: false });
  return {
    // `Nlp.classify()` is this one call.
    async classify(text) {
      const { intent, score } = await manager.process(locale, text);
      return { label: intent, confidence: score };
    },
    // It keeps the tokens of each text that it has seen, so without this a second round would time its cache.
    forget() {
      for (const nlu of Object.values<{ cache?: unknown }>(manager.domainManagers[locale].domains)) delete nlu.cache;
      delete container.get(`tokenizer-${locale}`).cache;
    },
  };
}

async function enter(name: string, learn: () => Learner | Promise<Learner>) {
  console.error(`Training ${name}…`);
  const before = process.cpuUsage();
  const learner = await learn();
  const { user, system } = process.cpuUsage(before);
  return { name, learner, trainingSeconds: (user + system) / 1e6, microseconds: [] as number[] };
}

const quantile = (values: readonly number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)]!;
const rounded = (value: number) => Number(value.toFixed(1));

const folder = process.argv[2];
if (folder === undefined) {
  console.error('Usage: npx tsx bench/judge.ts FOLDER, where FOLDER holds train.jsonl and dev.jsonl');
  process.exit(1);
}
const split = (name: string) => join(folder, `${name}.jsonl`);
const hasTest = existsSync(split('test'));
const examples = await readExamples(split('train'));
const dev = hasTest ? await readExamples(split('dev')) : [];
const scored = await readExamples(split(hasTest ? 'test' : 'dev'));

const ours = await enter('Continuum', () => train(examples, { dev }));
const theirs = await enter('nlp.js (defaults)', () => trainNlpJs([...examples, ...dev]));

// Scoring comes first, and warms both up.
const reports = new Map();
for (const contender of [ours, theirs]) {
  const outcomes = [];
  for (const { text, label } of scored) outcomes.push({ ...(await contender.learner.classify(text)), expected: label });
  reports.set(contender, report(outcomes));
}

for (let round = 0; round < ROUNDS; round++) {
  for (const { learner, microseconds } of [ours, theirs]) {
    learner.forget?.();
    for (const { text } of scored) {
      const start = performance.now();
      await learner.classify(text);
      microseconds.push((performance.now() - start) * 1000);
    }
  }
}

const rows = [ours, theirs].map((contender) => [
  contender.name,
  {
    'accuracy %': rounded(reports.get(contender).accuracy * 100),
    'calibration error %': rounded(reports.get(contender).calibrationError * 100),
    'training, CPU s': rounded(contender.trainingSeconds),
    'median µs': rounded(quantile(contender.microseconds, 0.5)),
    'p99 µs': rounded(quantile(contender.microseconds, 0.99)),
  },
]);
console.log(`${scored.length} ${hasTest ? 'test' : 'dev'} examples from ${folder}`);
console.table(Object.fromEntries(rows));
const ratio = quantile(ours.microseconds, 0.5) / quantile(theirs.microseconds, 0.5);
console.log(`Continuum's median is ${ratio.toFixed(2)} of nlp.js's.`);

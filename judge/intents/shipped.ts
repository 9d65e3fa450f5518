import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { Judge } from '../classifier/judge.js';
import { MODEL_FORMAT } from '../classifier/model-file.js';
import { train } from '../classifier/train.js';
import { WORD_LISTS } from '../phrases/template.js';
import { TOPICS } from '../phrases/topics.js';
import { CUES } from './cues.js';
import { examplesOf, type QuestionName, QUESTIONS } from './examples.js';
import { RESPELLINGS } from './plain.js';

/** Of all that the shipped judges learn from, and of the form in which they are kept. */
export const SHIPPED_FINGERPRINT = createHash('sha256')
  .update(JSON.stringify([QUESTIONS, TOPICS, WORD_LISTS, Object.values(CUES).map(String), RESPELLINGS.map(String)]))
  .update(String(MODEL_FORMAT))
  .digest('hex')
  .slice(0, 16);

// Run from source, this file is one folder nearer the package's root than when it is compiled.
const MODELS = new URL(import.meta.url.endsWith('.ts') ? '../../dist/models/' : '../../models/', import.meta.url);

const judges = new Map<QuestionName, Judge>();

/** The judge of one question for every shop: from the build's file, or trained now if the phrases have changed since. */
export function shippedJudge(question: QuestionName): Judge {
  let judge = judges.get(question);
  if (!judge) {
    const file = fileOf(question);
    judge = existsSync(file) ? Judge.deserialise(readFileSync(file)) : trainJudge(question);
    judges.set(question, judge);
  }
  return judge;
}

/** Trains the shipped judges and writes them under dist/, so that a bot need not train at start-up. */
export function buildShippedJudges(): void {
  const questions = Object.keys(QUESTIONS) as QuestionName[];
  if (questions.every((question) => existsSync(fileOf(question)))) return;
  const models = questions.map((name) => [name, trainJudge(name)] as const);
  rmSync(MODELS, { recursive: true, force: true });
  mkdirSync(MODELS, { recursive: true });
  for (const [question, judge] of models) {
    const unfinished = new URL(`${question}.${process.pid}.part`, MODELS);
    writeFileSync(unfinished, judge.serialise());
    renameSync(unfinished, fileOf(question));
  }
}

function fileOf(question: QuestionName): URL {
  return new URL(`${question}-${SHIPPED_FINGERPRINT}.model`, MODELS);
}

const HELD_OUT_EVERY = 7;

/** Whole templates are held out for calibration: wordings of one template are too alike to test each other. */
function trainJudge(question: QuestionName): Judge {
  const templates = examplesOf(QUESTIONS[question]);
  const heldOut = (_: unknown, at: number): boolean => at % HELD_OUT_EVERY === HELD_OUT_EVERY - 1;
  return train(templates.filter((template, at) => !heldOut(template, at)).flat(), {
    dev: templates.filter(heldOut).flat(),
  });
}

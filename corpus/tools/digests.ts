import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { readLines } from '../../judge/text/language-data.js';
import { casesOf, scriptsIn } from './scripts.js';

// A committed model records a digest of what it learnt from, so that a test can tell when it is stale.

export function digestOfIntentExamples(): string {
  const files = ['examples', 'templates', 'stories', 'cues', 'spellings'].map((name) => `intent/${name}`);
  const questions = readdirSync('corpus/faq').map((name) => readFileSync(`corpus/faq/${name}`, 'utf8').split(/\s+/));
  return digestOf(files, questions);
}

export function digestOfSafetyExamples(): string {
  return digestOf(['safety/examples', 'safety/health-examples']);
}

/** Of the language files and the training corpus. Comments, line endings and expectations do not count. */
function digestOf(files: readonly string[], more: unknown = []): string {
  const steps = scriptsIn(['corpus/train']).flatMap((script) => casesOf(script).flat());
  const examples = [files.map((name) => [...readLines(name)]), steps.map(({ text, means }) => [text, means]), more];
  return createHash('sha256').update(JSON.stringify(examples)).digest('hex').slice(0, 16);
}

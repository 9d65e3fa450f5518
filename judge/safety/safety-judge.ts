import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { Judge } from '../classifier/judge.js';
import { MODEL_FORMAT } from '../classifier/model-file.js';
import { train } from '../classifier/train.js';
import { readLanguageFiles } from '../text/language-data.js';
import { type Evidence, evidenceIn } from './evidence.js';
import { type Concern, labelledMessages } from './examples.js';
import { isTroubling } from './signs.js';

export type Odds = Readonly<Record<Concern, number>>;

const VIEWS = ['words', 'signs'] as const;
type Judges = Readonly<Record<keyof Evidence, Judge>>;

let judges: Judges | undefined;

/** The mean of the views' calibrated probabilities. */
export function oddsOf(evidence: Evidence, views: readonly (keyof Evidence)[] = VIEWS): Odds {
  judges ??= VIEWS.map(fileOf).every(existsSync)
    ? eachView((view) => Judge.deserialise(readFileSync(fileOf(view))))
    : trained();
  const odds = { emergency: 0, allergy: 0, abuse: 0, instruction: 0 };
  for (const view of views) {
    const probabilities = judges[view].probabilities(evidence[view]);
    judges[view].labels.forEach((label, at) => (odds[label as Concern] += (probabilities[at] ?? 0) / views.length));
  }
  return odds;
}

/** Writes the judges under dist/, so that a bot need not train them. */
export function buildSafetyJudges(): void {
  const built = trained();
  for (const view of VIEWS) writeFileSync(fileOf(view), built[view].serialise());
}

/** Signs are judged only where one is troubling. Words are judged anywhere, for the second look. */
function trained(): Judges {
  const all = labelledMessages().map(({ text, label }) => ({ ...evidenceIn(text), label }));
  const examples = { words: all, signs: all.filter(({ kinds }) => kinds.some(isTroubling)) };
  return eachView((view) => train(examples[view].map((one) => ({ text: one[view], label: one.label }))));
}

function eachView(judgeOf: (view: keyof Evidence) => Judge): Judges {
  return { words: judgeOf('words'), signs: judgeOf('signs') };
}

/** Named after the words that it learnt from, so that the sources never run with a stale build's judge. */
function fileOf(view: keyof Evidence): URL {
  const sources = ['examples', 'signs', 'allergens'].flatMap((name) => readLanguageFiles(`safety/${name}.txt`));
  const digest = createHash('sha256').update(`${MODEL_FORMAT} ${sources.join()}`).digest('hex').slice(0, 16);
  const folder = import.meta.url.endsWith('.ts') ? '../../dist/judge/safety/' : './';
  return new URL(`${folder}${view}-${digest}.model`, import.meta.url);
}

// Fits the intent model to corpus/train and the examples in judge/lang, calibrates it on corpus/dev, and writes it to
// judge/intent/model. --rules also reports what each part contributes on corpus/dev.
//
// --mistakes lists the corpus's messages that the decision gets wrong when the judges have not met them.
//
//   npm run train [-- --rules | --mistakes]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { type DecisionFile, MODEL_FILES } from '../../judge/intent/shipped.js';
import { reportContributions, reportMistakes } from './contributions.js';
import { digestOfIntentExamples } from './digests.js';
import { fitDecision, scoreOf } from './fit-decision.js';
import { observeAll } from './observe.js';

const { values: flags } = parseArgs({ options: { rules: { type: 'boolean' }, mistakes: { type: 'boolean' } } });
const learntFrom = digestOfIntentExamples();
const { judges, learnt, dev, exact } = await observeAll();

const fit = (view: 'withoutVector' | 'withVector', judgeNames: string[]) => {
  const heldOut = dev.map((one) => one[view]);
  const weights = fitDecision(
    learnt.map((one) => one[view]),
    heldOut,
    judgeNames,
  );
  const { right, loss } = scoreOf(weights, heldOut);
  console.log(`${view}: ${(100 * right).toFixed(1)}% right on corpus/dev, log loss ${loss.toFixed(3)}`);
  return weights;
};
const decision: DecisionFile = {
  learntFrom,
  exact: Math.floor(exact * 100) / 100,
  withoutVector: fit('withoutVector', ['words']),
  withVector: fit('withVector', ['words', 'meaning']),
};
if (flags.mistakes) reportMistakes(decision.withVector, [...learnt, ...dev]);
writeFileSync(MODEL_FILES.words, gzipSync(judges.words.serialise()));
writeFileSync(MODEL_FILES.meaning, judges.meaning);
// A line for each piece of evidence, with the labels that it speaks for first.
const json = JSON.stringify(decision, null, 1).replace(/\{[^{}]*\}/g, (labels) => labels.replace(/\s+/g, ''));
writeFileSync(MODEL_FILES.decision, `${json}\n`);
if (flags.rules) reportContributions(learnt, dev);
process.exit();

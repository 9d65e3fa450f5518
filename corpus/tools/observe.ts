import { TO_STDERR } from '../../bot/commands/stderr-log.js';
import { loadedEncoder } from '../../bot/encoder.js';
import type { Judge } from '../../judge/classifier/judge.js';
import { train } from '../../judge/classifier/train.js';
import { rowByWords } from '../../judge/intent/decision.js';
import { evidenceOfFaq, evidenceOn } from '../../judge/intent/evidence.js';
import { exactWishOf } from '../../judge/intent/exact.js';
import { inOrderOfLabels } from '../../judge/intent/shipped.js';
import { opinionOn } from '../../judge/intent/weighing.js';
import type { Vector } from '../../judge/meaning/encoder.js';
import type { FaqMatch } from '../../judge/meaning/faqs.js';
import { fitHead, type Observation } from './fit-decision.js';
import {
  corpusExamples,
  helpDeskExamples,
  type IntentExample,
  pickerFor,
  rightLabels,
  shopsIn,
  subjectExamples,
  writtenExamples,
} from './intent-examples.js';

export interface Observed {
  readonly example: IntentExample;
  readonly withoutVector: Observation;
  readonly withVector: Observation;
}

export interface Judges {
  readonly words: Judge;
  readonly meaning: Float32Array;
}

const FOLDS = [0, 1, 2];
/** Blind conversations tell most about how far to trust the judges. */
const WEIGHTS = { corpus: 1.5, example: 0.5, template: 0.3, variant: 0, subject: 0, 'help desk': 0.7 };

/**
 * Trains the two judges on corpus/train and the language files, and observes what the decision would see of each
 * example if the judges had not met it, and of each message in corpus/dev.
 */
export async function observeAll(): Promise<{ judges: Judges; learnt: Observed[]; dev: Observed[]; exact: number }> {
  const encoder = await loadedEncoder(process.env, TO_STDERR);
  if (!encoder?.isStandard) throw new Error('Training needs the standard encoder. Leave ENCODER unset.');
  const shops = await shopsIn('corpus/train', encoder);
  const readers = [...shops.values()];
  const examples = [...corpusExamples(shops), ...writtenExamples(readers), ...subjectExamples(readers)];
  const unseen = corpusExamples(await shopsIn('corpus/dev', encoder));

  const helpDesk = await helpDeskExamples(readers[0]!.vocabulary, encoder);

  const vectors = new Map<IntentExample, Vector>();
  for (const example of [...examples, ...unseen, ...helpDesk].filter(({ source }) => source !== 'variant'))
    vectors.set(example, (await encoder.encodeWhenIdle(example.request.said.text, { keep: true }))!);
  console.error(`${examples.length} examples to learn from, and ${unseen.length} to calibrate on.`);

  const judgesOf = (all: readonly IntentExample[]): Judges => {
    const some = [...new Map(all.toReversed().map((one) => [`${one.intent} ${one.request.said.view}`, one])).values()];
    const texts = some.map(({ request, intent }) => ({ text: request.said.view, label: intent }));
    const encoded = some.flatMap((one) => (vectors.has(one) ? { vector: vectors.get(one)!, label: one.intent } : []));
    return { words: train(texts, { isCalibrated: false }), meaning: fitHead(encoded) };
  };
  const observe = (some: readonly IntentExample[], judges: Judges): Observed[] =>
    some.flatMap((one) =>
      WEIGHTS[one.source] > 0 && !exactWishOf(one.request) ? observed(one, vectors.get(one)!, judges) : [],
    );

  const origins = [...shops.keys()];
  const foldOf = ({ origin }: IntentExample): number =>
    shops.has(origin) ? origins.indexOf(origin) % FOLDS.length : pickerFor(origin)(FOLDS);
  const folds = examples.map(foldOf);
  const learnt = FOLDS.flatMap((fold) =>
    observe(
      examples.filter((_, at) => folds[at] === fold),
      judgesOf(examples.filter((_, at) => folds[at] !== fold)),
    ),
  );
  const judges = judgesOf(examples);
  learnt.push(...observe(helpDesk, judges));
  return { judges, learnt, dev: observe(unseen, judges), exact: shareOfExactRight([...examples, ...unseen]) };
}

function observed(example: IntentExample, vector: Vector, judges: Judges): Observed {
  const { request } = example;
  const { said, readers } = request;
  const words = inOrderOfLabels(judges.words.labels, judges.words.probabilities(said.view));
  const evidence = evidenceOn(request, words);
  const seen = (opinions: Observation['opinions'], row: FaqMatch | undefined): Observation => ({
    evidence: { ...evidence, ...evidenceOfFaq(row) },
    opinions,
    right: rightLabels(example, row),
    weight: WEIGHTS[example.source],
  });
  return {
    example,
    withoutVector: seen({ words }, rowByWords(request, words)),
    withVector: seen({ words, meaning: opinionOn(vector, judges.meaning) }, readers.faqs.match(said.text, vector)[0]),
  };
}

/** By Laplace's rule, so that no run of successes gives a probability of 1. */
function shareOfExactRight(examples: readonly IntentExample[]): number {
  const outcomes = examples.flatMap(({ request, intent, source }) => {
    const kind = source === 'corpus' ? exactWishOf(request)?.kind : undefined;
    return kind
      ? [
          kind === intent ||
            (kind === 'order' && intent === 'edit') ||
            (kind === 'booking' && intent === 'rebooking') ||
            (kind === 'yes' && !request.situation.asked),
        ]
      : [];
  });
  return (outcomes.filter(Boolean).length + 1) / (outcomes.length + 2);
}

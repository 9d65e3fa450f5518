// Fits judge/meaning/faq-weights.json to corpus/train and corpus/faq, and reports how it does on corpus/dev.
import { writeFileSync } from 'node:fs';
import { TO_STDERR } from '../../bot/commands/stderr-log.js';
import { loadedEncoder } from '../../bot/encoder.js';
import type { Vector } from '../../judge/meaning/encoder.js';
import { Evidence } from '../../judge/meaning/evidence.js';
import { FAQ_WEIGHTS, type FaqWeights, type Scorers } from '../../judge/meaning/faq-model.js';
import { matchesIn } from '../../judge/meaning/faqs.js';
import type { Scorer } from '../../judge/meaning/scorer.js';
import { Subjects } from '../../judge/meaning/subjects.js';
import { Wording } from '../../judge/meaning/wording.js';
import {
  type Example,
  joined,
  madeUpTrial,
  type Message,
  numberedTrial,
  repeated,
  shopTrials,
  type Trial,
  withFewerRows,
  writtenExamples,
} from './faq-examples.js';
import { fitNetwork } from './fit-network.js';
import type { Choice } from './fit-scorer.js';
import { fitSubjects } from './fit-subjects.js';

type Mode = keyof FaqWeights['scorers'];

const FOLDS = 3;
/** With no encoder the bot may ask more often, but must not be wrong more often. */
const CAUTION_BY_WORDS = 1.5;
const SHAPES = { familiar: { hiddenUnits: 20, decay: 1e-4 }, unfamiliar: { hiddenUnits: 0, decay: 1e-3 } };
/** The trials have far more dealings than an FAQ meets, and more questions on subjects that it lacks. */
const UNANSWERED_WEIGHTS = { question: 0.5, other: 1.5, stray: 1.3, dealing: 0.2 };
/** A shop's whole FAQ, with the questions that its writer put to it, is the truest trial. */
const WHOLE_SHOP_WEIGHT = 2.5;

const [shops, devShops] = [await shopTrials('corpus/train'), await shopTrials('corpus/dev')];
const [questions, otherTrades] = [writtenExamples('subjects'), writtenExamples('other-trades')];
const nearMisses = writtenExamples('near-misses').map((example) => ({ ...example, kind: 'other' as const }));
const neighbours = writtenExamples('neighbours').map((example) => ({ ...example, kind: 'question' as const }));
const folds = Array.from({ length: FOLDS }, (_, fold) => foldOf(fold));
const vectors = await vectorsFor([
  ...folds.flatMap(({ familiar, unfamiliar }) => [...familiar, ...unfamiliar]),
  ...devShops,
]);

const heldOut = folds.map((fold) => ({
  ...fold,
  model: new Subjects(fitSubjects(fold.taught, fold.messages, vectorOf)),
}));
const weights: FaqWeights = {
  subjects: fitSubjects(questions, [...shops.flatMap(({ messages }) => messages), ...nearMisses], vectorOf),
  scorers: { byWords: scorersFor('byWords'), byMeaning: scorersFor('byMeaning') },
};
writeFileSync(FAQ_WEIGHTS, JSON.stringify(weights));
console.table({ byWords: report('byWords'), byMeaning: report('byMeaning') });

function scorersFor(mode: Mode): Scorers {
  const fit = (scorer: keyof Scorers): Scorer =>
    fitNetwork(
      heldOut.flatMap((fold) => fold[scorer].flatMap((trial) => choicesIn(trial, fold.model, mode, scorer))),
      SHAPES[scorer],
    );
  return { familiar: fit('familiar'), unfamiliar: fit('unfamiliar') };
}

/** The scorers must learn from subjects as they are judged in use: of texts, shops and some subjects never seen. */
function foldOf(fold: number): { taught: Example[]; messages: Message[] } & Record<keyof Scorers, Trial[]> {
  const isHeldOut = (_: unknown, at: number): boolean => at % FOLDS === fold;
  const isTaught = (_: unknown, at: number): boolean => at % FOLDS !== fold;
  const names = [...new Set(questions.map(({ subject }) => subject))];
  const unknown = new Set(names.filter((_, at) => at % (4 * FOLDS) === fold));
  const asked = questions.filter(({ subject }, at) => unknown.has(subject) || at % (2 * FOLDS) === fold);
  const withNearMisses = (trial: Trial): Trial => {
    const near = [...nearMisses.filter(isHeldOut), ...neighbours].filter(({ subject }) =>
      trial.rows.some(({ id }) => id === subject),
    );
    return { ...trial, messages: [...trial.messages, ...near] };
  };
  const numbered = [...asked, ...otherTrades].filter((_, at) => at % 60 === fold).map(numberedTrial);
  const heldOutShops = shops.filter(isHeldOut);
  const talk = heldOutShops.flatMap(({ messages }) => messages.filter(({ row }) => !row));
  const withTalk = (trial: Trial, from: number): Trial => ({
    ...trial,
    messages: [...trial.messages, ...talk.filter((_, at) => (at + from) % 7 === 0)],
  });
  return {
    taught: questions.filter((question) => !asked.includes(question)),
    messages: [...shops.filter(isTaught).flatMap(({ messages }) => messages), ...nearMisses.filter(isTaught)],
    familiar: [
      ...heldOutShops.map((shop) => ({
        ...shop,
        weight: WHOLE_SHOP_WEIGHT,
        messages: [...shop.messages, ...repeated(shop.rows.slice(0, 5))],
      })),
      ...heldOutShops.flatMap((shop) => [1, 1, 2, 4, 10].map((size) => withFewerRows(shop, size))),
      ...[1, 1, 1, 2, 2, 3].map((size) => withNearMisses(madeUpTrial(questions, asked, size))),
      ...[5, 10, 15, 20, 25, 40].map((size) =>
        joined(withNearMisses(madeUpTrial(questions, asked, size)), madeUpTrial(otherTrades, otherTrades, 5)),
      ),
      ...numbered,
    ],
    unfamiliar: [
      ...[5, 10, 20, 20, 30, 30, 30, 45, 60].map((size) => withTalk(madeUpTrial(otherTrades, otherTrades, size), size)),
      ...numbered,
    ],
  };
}

async function vectorsFor(trials: readonly Trial[]): Promise<Map<string, Vector | undefined>> {
  const encoder = await loadedEncoder(process.env, TO_STDERR);
  if (!encoder?.isStandard) throw new Error('Fitting needs the standard encoder.');
  const texts = [
    ...[...questions, ...nearMisses, ...trials.flatMap(({ messages }) => messages)].map(({ text }) => text),
    ...trials.flatMap(({ rows }) => rows.flatMap((row) => [...row.questions, ...row.answers])),
  ];
  const found = new Map<string, Vector | undefined>();
  for (const text of new Set(texts)) found.set(text, await encoder.encodeWhenIdle(text, { keep: true }));
  encoder.stop();
  return found;
}

function vectorOf(text: string): Vector {
  return vectors.get(text)!;
}

function read(text: string, model: Subjects, mode: Mode): Wording {
  return new Wording(text, model).setVector(mode === 'byMeaning' ? vectorOf(text) : undefined);
}

function evidenceOf({ rows }: Trial, model: Subjects, mode: Mode): Evidence {
  const readAll = (texts: readonly string[]): Wording[] => texts.map((text) => read(text, model, mode));
  return new Evidence(
    rows.map((row) => ({ id: row.id, questions: readAll(row.questions), answers: readAll(row.answers) })),
    model.rarity,
  );
}

function choicesIn(trial: Trial, model: Subjects, mode: Mode, scorer: keyof Scorers): Choice[] {
  const evidence = evidenceOf(trial, model, mode);
  return trial.messages.map(({ text, row, kind }) => {
    const candidates = evidence.candidatesFor(read(text, model, mode));
    return {
      candidates: candidates.map((candidate) => candidate.evidence[scorer]),
      right: candidates.findIndex((candidate) => candidate.row.id === row),
      weight: (trial.weight ?? 1) * (row ? 1 : UNANSWERED_WEIGHTS[kind] * (mode === 'byWords' ? CAUTION_BY_WORDS : 1)),
    };
  });
}

/** In percent, when a row answers at even odds or better. */
function report(mode: Mode): Record<string, number> {
  const model = { ...weights, subjects: new Subjects(weights.subjects) };
  const outcomes = devShops.flatMap((shop) => {
    const evidence = evidenceOf(shop, model.subjects, mode);
    return shop.messages.map(({ text, kind, row }) => {
      const [first] = matchesIn(evidence, read(text, model.subjects, mode), model);
      return { kind, best: first?.probability ?? 0, isRight: row !== undefined && first?.id === row };
    });
  });
  type Outcome = (typeof outcomes)[number];
  const share = (kind: Outcome['kind'], holds: (outcome: Outcome) => boolean): number => {
    const all = outcomes.filter((outcome) => outcome.kind === kind);
    return Math.round((1000 * all.filter(holds).length) / all.length) / 10;
  };
  const asked = outcomes.filter(({ kind }) => kind !== 'dealing');
  const gaps = new Array<number>(10).fill(0);
  for (const { best, isRight } of asked) gaps[Math.min(9, Math.floor(best * 10))]! += best - Number(isRight);
  return {
    'right row first': share('question', ({ isRight }) => isRight),
    answered: share('question', ({ isRight, best }) => isRight && best >= 0.5),
    'wrong row': share('question', ({ isRight, best }) => !isRight && best >= 0.5),
    'near miss let be': share('other', ({ best }) => best < 0.5),
    'stray let be': share('stray', ({ best }) => best < 0.5),
    'calibration error': Math.round((1000 * gaps.reduce((sum, gap) => sum + Math.abs(gap), 0)) / asked.length) / 10,
  };
}

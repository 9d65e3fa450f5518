import { sceneOf } from '../../judge/intent/evidence.js';
import { chanceOf, LABELS } from '../../judge/intent/labels.js';
import { VETOES } from '../../judge/intent/vetoes.js';
import { weigh, type Weights } from '../../judge/intent/weighing.js';
import { fitDecision, type Observation, scoreOf } from './fit-decision.js';
import type { Observed } from './observe.js';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Prints the ablation, and what each rule and veto contributes, on messages that nothing was fitted to. */
export function reportContributions(learnt: readonly Observed[], dev: readonly Observed[]): void {
  const ablations = [
    ['rules alone', 'withoutVector', []],
    ['with the linear judge', 'withoutVector', ['words']],
    ['with the encoder too', 'withVector', ['words', 'meaning']],
  ] as const;
  const fits = ablations.map(([name, view, judges]) => {
    const seen = (some: readonly Observed[]): Observation[] =>
      some.map((one) => (judges.length > 0 ? one[view] : withoutJudges(one[view])));
    const weights = fitDecision(seen(learnt), seen(dev), judges);
    return { name, weights, ...scoreOf(weights, seen(dev)) };
  });
  console.log(`Ablation, on the ${dev.length} messages of corpus/dev that are no exact reply:`);
  console.table(
    Object.fromEntries(
      fits.map(({ name, right, loss }) => [name, { right: percent(right), 'log loss': +loss.toFixed(3) }]),
    ),
  );

  const { weights } = fits.at(-1)!;
  console.log('Each rule, by what is lost when it is switched off:');
  console.table(
    rulesOf(
      weights,
      dev.map(({ withVector }) => withVector),
    ),
  );
  console.log('Each veto, over all examples in which its label was the likeliest:');
  console.table(vetoesOf(weights, [...learnt, ...dev]));
}

export function reportMistakes(weights: Weights, all: readonly Observed[]): void {
  const lines = all.flatMap(({ example: { source, request }, withVector: { evidence, opinions, right } }) => {
    const odds = weigh(weights, evidence, opinions);
    const [chance, label] = [chanceOf(odds, ...right), LABELS[odds.indexOf(Math.max(...odds))]];
    const said = `${request.said.text.replaceAll('\n', ' ')} (${sceneOf(request.situation)})`;
    return source === 'corpus' && chance < 0.5 ? `${right[0]} ${chance.toFixed(2)} → ${label}: ${said}` : [];
  });
  console.log(lines.sort().join('\n'));
}

function withoutJudges(observation: Observation): Observation {
  const evidence = Object.entries(observation.evidence).filter(([name]) => !/^text: .*words/.test(name));
  return { ...observation, evidence: Object.fromEntries(evidence) };
}

/** A rule counts together with what it weighs in each scene. */
function rulesOf(weights: Weights, dev: readonly Observation[]): object {
  const ruleOf = (name: string): string => name.split(': ').slice(-2).join(': ');
  const rules = [...new Set(Object.keys(weights.evidence).map(ruleOf))].map((rule) => {
    const fired = dev.filter(({ evidence }) => rule in evidence);
    const without = Object.entries(weights.evidence).filter(([name]) => ruleOf(name) !== rule);
    const [on, off] = [scoreOf(weights, fired), scoreOf({ ...weights, evidence: Object.fromEntries(without) }, fired)];
    const total = (gain: number): number => gain * fired.length || 0;
    return [
      rule,
      {
        fires: fired.length,
        'decisions won': Math.round(total(on.right - off.right)),
        'log loss saved': +total(off.loss - on.loss).toFixed(1),
      },
    ] as const;
  });
  return Object.fromEntries(
    rules.filter(([, { fires }]) => fires > 0).sort((a, b) => b[1]['log loss saved'] - a[1]['log loss saved']),
  );
}

function vetoesOf(weights: Weights, all: readonly Observed[]): object {
  const decided = all.map(({ example, withVector: { evidence, opinions, right } }) => {
    const odds = weigh(weights, evidence, opinions);
    return { request: example.request, right, label: LABELS[odds.indexOf(Math.max(...odds))]! };
  });
  const rows = Object.entries(VETOES).flatMap(([label, vetoes]) =>
    Object.entries(vetoes).map(([name, veto]) => {
      const stopped = decided.filter((one) => one.label === label && veto(one.request));
      const wrongly = stopped.filter((one) => one.right.includes(one.label)).length;
      return [`${label}: ${name}`, { 'mistakes stopped': stopped.length - wrongly, 'right ones stopped': wrongly }];
    }),
  );
  return Object.fromEntries(rows);
}

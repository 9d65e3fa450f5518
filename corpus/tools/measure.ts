// Plays labelled conversations through the whole bot, with no LLM, and reports what became of them.
//
//   npm run measure -- [--sample N] [--only PATTERN] [--failures] [--silent] [--each] FOLDER-OR-SCRIPT...
import { basename, dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { TO_STDERR } from '../../bot/commands/stderr-log.js';
import { loadedEncoder } from '../../bot/encoder.js';
import { unmet } from './expectations.js';
import { calibrationError, clarityOf, judge, type Judged, OUTCOMES } from './outcomes.js';
import { casesOf, playCases, type PlayedStep, scriptsIn } from './scripts.js';

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    sample: { type: 'string' },
    only: { type: 'string' },
    failures: { type: 'boolean' },
    silent: { type: 'boolean' },
    each: { type: 'boolean' },
  },
});

const encoder = await loadedEncoder(process.env, TO_STDERR);
const sets = new Map<string, Judged[]>();
for (const path of paths) {
  for (const script of scriptsIn([path])) {
    const name = flags.each || script === path ? script : `${basename(path)} ${basename(script, '.jsonl')}`;
    const cases = casesOf(script, Number(flags.sample ?? Infinity), flags.only ? new RegExp(flags.only) : undefined);
    const set = sets.get(name) ?? [];
    for await (const steps of playCases(script, cases, { encoder })) {
      const judged = judge(steps);
      sets.set(name, set).get(name)?.push(judged);
      const isListed = flags.silent
        ? judged.outcome === 'silently wrong'
        : flags.failures && judged.outcome !== 'right';
      if (isListed) console.log(failureOf(script, steps, judged));
    }
  }
}
console.log(table([...sets, ['all', [...sets.values()].flat()]]));

function failureOf(script: string, steps: readonly PlayedStep[], { outcome, failedAt = 0 }: Judged): string {
  const failed = steps[failedAt]!;
  const { draft, orders, bookings, replies } = failed.result;
  const said = steps.slice(0, failedAt + 1).map((step) => {
    const { reason, probability } = clarityOf(step) ?? {};
    return `  > ${step.text?.replaceAll('\n', ' ⏎ ')}  [${step.means ? `${step.means} → ` : ''}${reason} ${probability ?? ''}]`;
  });
  const brief = (value: unknown): string => JSON.stringify(value).replace(/"(?:item|quantity|options)":|"/g, '');
  const wanted = Object.entries(failed.expect ?? {}).filter(([key]) => unmet(failed).includes(key));
  const got = (draft ?? orders.at(-1))?.lines.map(({ item, quantity, options }) => ({ item, quantity, options }));
  return [
    `${outcome}: ${basename(dirname(script))}/${basename(script)} ${failed.case}`,
    ...said,
    `  want ${brief(Object.fromEntries(wanted)).slice(0, 200)}`,
    `  got  ${brief(got ?? bookings)} ${replies
      .flatMap(({ to, text }) => (to === failed.customer ? text.split('\n') : []))
      .join(' ⏎ ')
      .slice(0, 160)}`,
  ].join('\n');
}

function table(rows: readonly (readonly [string, readonly Judged[]])[]): string {
  const percent = (share: number): string => (Number.isNaN(share) ? '-' : `${(100 * share).toFixed(1)}%`);
  const headings = ['cases', ...OUTCOMES, 'calibration error'];
  const width = Math.max(...rows.map(([name]) => name.length));
  const line = (name: string, cells: readonly string[]): string =>
    [name.padEnd(width), ...cells.map((cell, at) => cell.padStart(Math.max(6, headings[at]!.length)))].join('  ');
  const lines = rows.map(([name, cases]) =>
    line(name, [
      String(cases.length),
      ...OUTCOMES.map((wanted) => percent(cases.filter(({ outcome }) => outcome === wanted).length / cases.length)),
      percent(calibrationError(cases.flatMap(({ decisions }) => decisions))),
    ]),
  );
  return [line('', headings), ...lines].join('\n');
}

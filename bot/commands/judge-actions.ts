import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';
import { type Example, Judge } from '../../judge/classifier/judge.js';
import { report } from '../../judge/classifier/report.js';
import { train } from '../../judge/classifier/train.js';
import { readJsonLines } from '../json-lines.js';
import { reliabilityPlot, reportTable } from './judge-report.js';

const textSchema = z.object({ text: z.string() });
const exampleSchema = textSchema.extend({ label: z.string().min(1).nullable() });

export const readExamples = (file: string): Promise<Example[]> => readJsonLines(file, exampleSchema);

export async function trainModel(file: string, options: { dev?: string; out: string }): Promise<void> {
  const examples = await readExamples(file);
  const dev = options.dev === undefined ? [] : await readExamples(options.dev);
  let tenthsShown = 0;
  const onProgress = (done: number): void => {
    if (done * 10 < tenthsShown + 1) return;
    tenthsShown = Math.floor(done * 10);
    console.error(`Training: ${tenthsShown * 10}%`);
  };
  console.error(`Read ${examples.length + dev.length} examples.`);
  const judge = train(examples, { dev, onProgress });
  await write(options.out, judge.serialise());
  console.error(`Wrote ${options.out}: ${judge.labels.length} labels, fingerprint ${judge.fingerprint}.`);
}

export async function classifyFile(file: string, options: { model: string }): Promise<void> {
  const judge = await loadJudge(options.model);
  for (const { text } of await readJsonLines(file, textSchema)) console.log(JSON.stringify(judge.classify(text)));
}

export async function reportOnFile(
  file: string,
  options: { model: string; plot?: string; json?: boolean },
): Promise<void> {
  const judge = await loadJudge(options.model);
  const examples = await readExamples(file);
  const result = report(examples.map(({ text, label }) => ({ ...judge.classify(text), expected: label })));
  console.log(options.json ? JSON.stringify(result) : reportTable(result));
  if (options.plot !== undefined) await write(options.plot, reliabilityPlot(result));
}

async function loadJudge(path: string): Promise<Judge> {
  try {
    return Judge.deserialise(await readFile(path));
  } catch (cause) {
    throw new Error(`Cannot load ${path}: ${(cause as Error).message}`, { cause });
  }
}

async function write(path: string, content: Uint8Array | string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  } catch (cause) {
    throw new Error(`Cannot write ${path}: ${(cause as Error).message}`, { cause });
  }
}

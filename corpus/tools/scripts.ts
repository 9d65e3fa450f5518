import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { play, type Played } from '../../bot/replay/script.js';
import { loadShop } from '../../shop/load.js';
import type { Shop } from '../../shop/shop.js';
import type { Expectation } from './expectations.js';

export interface LabelledStep {
  readonly case?: string;
  readonly from?: string;
  readonly text?: string;
  readonly means?: string;
  readonly expect?: Expectation;
}

export interface PlayedStep extends LabelledStep {
  readonly result: Played['result'];
  /** The customer who spoke last, at or before this step. */
  readonly customer: string;
}

/** The scripts at or under each path. A script lies in the folder of its shop. */
export function scriptsIn(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (statSync(path).isFile()) return path;
    const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.jsonl'));
    return names
      .sort()
      .map((name) => join(path, name))
      .filter((script) => existsSync(join(dirname(script), 'shop.yaml')));
  });
}

const shops = new Map<string, Promise<Shop>>();

export function shopOf(script: string): Promise<Shop> {
  const folder = dirname(script);
  const shop = shops.get(folder) ?? loadShop(folder);
  shops.set(folder, shop);
  return shop;
}

/** A script's conversations. A sample is the same each time, and a smaller one is part of a larger. */
export function casesOf(script: string, sample = Infinity, only?: RegExp): LabelledStep[][] {
  const cases: LabelledStep[][] = [];
  for (const line of readFileSync(script, 'utf8').split('\n')) {
    if (!line.trim()) continue;
    const step = JSON.parse(line) as LabelledStep;
    const last = cases.at(-1);
    if (last && (step.case === undefined || step.case === last[0]?.case)) last.push(step);
    else cases.push([step]);
  }
  const rank = ([first]: LabelledStep[]): string => createHash('sha1').update(String(first?.case)).digest('hex');
  const wanted = cases.filter((steps) => !only || steps.some((step) => only.test(JSON.stringify(step))));
  const chosen = new Set(wanted.toSorted((a, b) => rank(a).localeCompare(rank(b))).slice(0, sample));
  return wanted.filter((steps) => chosen.has(steps));
}

/** Plays the cases through the real gates and dialogs, as `continuum replay` does. */
export async function* playCases(
  script: string,
  cases: readonly LabelledStep[][],
  options: Omit<Parameters<typeof play>[1], 'shop'> = {},
): AsyncGenerator<PlayedStep[]> {
  const folder = mkdtempSync(join(tmpdir(), 'continuum-corpus-'));
  const excerpt = join(folder, basename(script));
  const besideScript = (key: string, value: unknown): unknown =>
    key === 'shop' || key === 'image' ? resolve(dirname(script), String(value)) : value;
  writeFileSync(excerpt, cases.flatMap((steps) => steps.map((step) => JSON.stringify(step, besideScript))).join('\n'));
  try {
    let [at, played, customer]: [number, PlayedStep[], string] = [0, [], ''];
    for await (const { from, result } of play(excerpt, { ...options, shop: await shopOf(script) })) {
      if (from !== 'owner') customer = from;
      played.push({ ...cases[at]?.[played.length], result, customer });
      if (played.length < (cases[at]?.length ?? 0)) continue;
      yield played;
      [at, played] = [at + 1, []];
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

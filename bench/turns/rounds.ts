import { median, type Load } from './load.js';

export const CONVERSATIONS = 64;

export interface Setup {
  readonly load: Load;
  readonly rounds: number;
  /** Of each run. */
  readonly seconds: number;
  readonly isMysql: boolean;
  /** Gives the URL of an empty one. */
  newDatabase(): Promise<string>;
}

export interface Row {
  readonly measure: string;
  readonly continuum: string;
  readonly against?: string;
  readonly ratio?: string;
}

/** Takes turns between the two, so that a slow spell of the machine falls on both. Gives medians. */
export async function compare(
  measure: string,
  rounds: number,
  theirs: () => Promise<number>,
  ours: () => Promise<number>,
): Promise<Row> {
  const pairs = [];
  for (let round = 0; round < rounds; round++) pairs.push({ theirs: await theirs(), ours: await ours() });
  const ratios = pairs.map((pair) => pair.ours / pair.theirs);
  return {
    measure,
    continuum: median(pairs.map((pair) => pair.ours)).toFixed(1),
    against: median(pairs.map((pair) => pair.theirs)).toFixed(1),
    ratio: `${median(ratios).toFixed(2)} (${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)})`,
  };
}

import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { OrderReader } from '../../judge/order/reader.js';
import type { Vocabulary } from '../../judge/vocabulary.js';
import { loadShop } from '../../shop/load.js';
import { vocabularyOf } from '../../shop/vocabulary.js';

export interface PracticeShop {
  readonly folder: string;
  readonly vocabulary: Vocabulary;
  readonly reader: OrderReader;
}

export async function shopIn(folder: string): Promise<PracticeShop> {
  const vocabulary = vocabularyOf(await loadShop(folder));
  return { folder, vocabulary, reader: new OrderReader(vocabulary) };
}

export async function shopsUnder(folder: string): Promise<PracticeShop[]> {
  return Promise.all((await readdir(folder)).sort().map((name) => shopIn(join(folder, name))));
}

/** Picks from lists, the same way on every run. */
export function seededPicker(): <T>(choices: readonly T[]) => T {
  let state = 1;
  return (choices) => choices[(state = (state * 48271) % 2147483647) % choices.length]!;
}

import { deserialize, serialize } from 'node:v8';
import { PARTS, type ShopFiles } from '../files/folder.js';
import { pictureIn } from '../files/pictures.js';
import { Refusal } from '../files/problems.js';
import { isSample } from '../files/starter.js';
import { inspectShop } from '../load.js';
import type { Picture, Shop } from '../shop.js';
import { readIfThere, writeWhole } from './atomic.js';

export interface ShopPlace {
  /** The shop's folder. */
  readonly dir: string;
  /** Earlier versions of its files are kept under paths that start with this. */
  readonly keptAs: string;
}

const pathIn = ({ keptAs }: ShopPlace): string => `${keptAs}.last-good`;

export async function keepAsLastGood(place: ShopPlace, files: ShopFiles): Promise<void> {
  if (!(await isSample(place.dir))) await writeWhole(pathIn(place), serialize(files));
}

/** It names every part, so that none is looked for in the folder. */
export async function lastGoodFiles(place: ShopPlace): Promise<ShopFiles | undefined> {
  const kept = await readIfThere(pathIn(place));
  const files = kept && (deserialize(kept) as ShopFiles);
  return files && Object.fromEntries(PARTS.map((part) => [part, files[part]]));
}

/** Pictures are not kept, so an item whose picture has gone is sold without one. */
export async function lastGoodShop(place: ShopPlace): Promise<Shop | undefined> {
  const files = await lastGoodFiles(place);
  const find = pictureIn(place.dir);
  const picture = (text: string): Picture | undefined => {
    const found = find(text);
    return found instanceof Refusal ? undefined : found;
  };
  return files && (await inspectShop(place.dir, { files, picture })).shop;
}

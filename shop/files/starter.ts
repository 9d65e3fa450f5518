import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { shopFilesIn } from './folder.js';

export const STARTER_KINDS = ['cafe', 'kitchen', 'bakery', 'parcels'] as const;
export type StarterKind = (typeof STARTER_KINDS)[number];

/** A starter shop in the package's examples/, which is one folder further up from dist/ than from the source. */
export function starterDir(kind: StarterKind = 'cafe'): string {
  const fromSource = fileURLToPath(new URL(`../../examples/${kind}`, import.meta.url));
  return existsSync(fromSource) ? fromSource : fileURLToPath(new URL(`../../../examples/${kind}`, import.meta.url));
}

/** The café that is served when no shop is named. It is part of the package, so nothing is written there. */
export async function isSample(dir: string): Promise<boolean> {
  return (await realpath(dir)) === (await realpath(starterDir()));
}

/** Copies a starter shop into `dir` and names the files. A folder with any shop file in it is left untouched. */
export async function writeStarter(dir: string, kind?: StarterKind): Promise<string[]> {
  const present = await shopFilesIn(dir);
  if (present.length > 0) {
    throw new Error(`${dir} already holds ${present.join(', ')}, so nothing was written. Choose another folder.`);
  }
  const starter = starterDir(kind);
  const names = await shopFilesIn(starter);
  try {
    await mkdir(dir, { recursive: true });
    for (const name of names) await copyFile(join(starter, name), join(dir, name), constants.COPYFILE_EXCL);
  } catch (cause) {
    throw new Error(`Cannot write to ${dir} (${(cause as Error).message}). Choose another folder.`, { cause });
  }
  return names;
}

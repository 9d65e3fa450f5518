import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, readFile, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { NotSaved } from './edit.js';

/** Lists the files of a save that has begun to swap them in. */
const JOURNAL = '.continuum-save';

/** Undefined stands for no file. */
export interface Replacement {
  readonly name: string;
  readonly before: Buffer | undefined;
  readonly after: Buffer | undefined;
}

interface Swap {
  readonly path: string;
  /** Holds the new bytes. With none, the file is deleted. */
  readonly staged: string | undefined;
  readonly before: string | undefined;
}

export function digestOf(bytes: Uint8Array | undefined): string | undefined {
  return bytes && createHash('sha256').update(bytes).digest('hex');
}

export function readIfThere(path: string): Promise<Buffer | undefined> {
  return readFile(path).catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' || error.code === 'ENOTDIR' ? undefined : Promise.reject(error),
  );
}

/** A reader sees the old file or the new one, whenever the power fails. */
export async function writeWhole(path: string, bytes: Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const staged = await stage(path, bytes);
  await rename(staged, path).finally(() => rm(staged, { force: true }));
}

/** Replaces all of the files or none. Throws NotSaved if one of them is no longer as `before`. */
export async function replaceFiles(dir: string, replacements: readonly Replacement[]): Promise<void> {
  const swaps: Swap[] = [];
  let done = 0;
  try {
    for (const { name, before, after } of replacements) {
      // A link stays a link.
      const path = await realpath(join(dir, name)).catch(() => join(dir, name));
      swaps.push({ path, staged: after && (await stage(path, after)), before: digestOf(before) });
    }
    for (const swap of swaps) if (!(await isUntouched(swap))) throw new NotSaved({ kind: 'conflict' });
    if (swaps.length > 1) await writeWhole(join(dir, JOURNAL), Buffer.from(JSON.stringify(swaps)));
    for (const swap of swaps) await carryOut(swap).then(() => done++);
  } catch (error) {
    for (const [at, { path }] of swaps.slice(0, done).entries()) {
      const { before } = replacements[at] ?? {};
      await (before ? writeWhole(path, before) : rm(path));
    }
    throw error;
  } finally {
    await clearUp(dir, swaps);
  }
}

/** Completes a save of several files that a crash cut short. */
export async function finishSave(dir: string): Promise<void> {
  const journal = await readIfThere(join(dir, JOURNAL));
  if (!journal) return;
  const swaps = JSON.parse(journal.toString()) as Swap[];
  for (const swap of swaps) {
    const isWaiting = !swap.staged || (await readIfThere(swap.staged));
    if (isWaiting && (await isUntouched(swap))) await carryOut(swap);
  }
  await clearUp(dir, swaps);
}

async function stage(path: string, bytes: Uint8Array): Promise<string> {
  const staged = join(dirname(path), `.${randomUUID()}.saving`);
  const old = await stat(path).catch(() => undefined);
  const file = await open(staged, 'wx');
  try {
    if (old) await file.chmod(old.mode);
    await file.writeFile(bytes);
    await file.sync();
  } catch (error) {
    await rm(staged);
    throw error;
  } finally {
    await file.close();
  }
  return staged;
}

async function isUntouched({ path, before }: Swap): Promise<boolean> {
  return digestOf(await readIfThere(path)) === before;
}

function carryOut({ path, staged }: Swap): Promise<void> {
  return staged ? rename(staged, path) : rm(path, { force: true });
}

async function clearUp(dir: string, swaps: readonly Swap[]): Promise<void> {
  if (swaps.length > 1) await rm(join(dir, JOURNAL), { force: true });
  for (const { staged } of swaps) if (staged) await rm(staged, { force: true });
}

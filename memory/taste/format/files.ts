import { lstat, readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { TASTE_FILE, TASTE_LIMITS, type TasteProblem } from './taste.js';

export interface TastePackage {
  readonly root: string;
  /** Regular files inside `root`, relative to it, the root file first. */
  readonly files: string[];
  readonly problems: TasteProblem[];
}

const LINK = 'This is a symbolic link, which could lead out of the package, so it was not read. Use a copy.';

export function errorCode(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
}

/** The taste files at a path: a taste.md with the folders beside it, a package folder, or a project folder. */
export async function findPackage(path: string): Promise<TastePackage> {
  const found = await stat(path).catch((cause: unknown) => {
    throw new Error(`Cannot open ${path} (${errorCode(cause)}). Give a ${TASTE_FILE} or a folder that holds one.`, {
      cause,
    });
  });
  if (found.isDirectory()) return findInFolder(await realpath(path));

  const [root, file] = [dirname(path), basename(path)];
  if (!(await lstat(path)).isFile()) return refused(root, file, found.isFile() ? LINK : 'This is not a regular file.');
  // One level down only: a lone file may lie in a folder full of unrelated projects.
  const beside = file.toLowerCase() === TASTE_FILE ? (await scan(root, 1)).files : [];
  return { root, files: [file, ...beside.filter((other) => other.includes('/'))], problems: [] };
}

async function findInFolder(folder: string): Promise<TastePackage> {
  const nested = join(folder, '.commandcode', 'taste');
  const target = await realpath(nested).catch(() => undefined);
  if (target && target !== nested) return refused(folder, '.commandcode/taste', LINK);
  const found = await scan(target ?? folder, TASTE_LIMITS.depth);
  if (found.files.length > 0 || found.problems.length > 0) return found;
  return refused(folder, TASTE_FILE, `There is no ${TASTE_FILE} in this folder, nor in .commandcode/taste below it.`);
}

function refused(root: string, file: string, message: string): TastePackage {
  return { root, files: [], problems: [{ file, line: 0, message }] };
}

/** Breadth first, in name order. Links are never followed, so no file is met twice. */
async function scan(root: string, maxDepth: number): Promise<TastePackage> {
  const files: string[] = [];
  const problems: TasteProblem[] = [];
  const report = (file: string, message: string): void => void problems.push({ file, line: 0, message });
  const folders = [{ prefix: '', depth: 0 }];
  for (const [visited, { prefix, depth }] of folders.entries()) {
    if (visited >= TASTE_LIMITS.folders || files.length >= TASTE_LIMITS.files) {
      report(
        prefix,
        `A package holds at most ${TASTE_LIMITS.files} files in ${TASTE_LIMITS.folders} folders. The rest was not read.`,
      );
      break;
    }
    if (depth > maxDepth) {
      report(prefix, `Folders more than ${maxDepth} deep are not read. Move it up.`);
      continue;
    }
    const children = await readdir(join(root, prefix), { withFileTypes: true }).catch((error: unknown) => {
      report(prefix, `The folder cannot be read (${errorCode(error)}).`);
      return [];
    });
    for (const child of children.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = prefix + child.name;
      if (child.name.startsWith('.') || child.name === 'node_modules') continue;
      if (child.isSymbolicLink()) report(path, LINK);
      else if (child.isDirectory()) folders.push({ prefix: `${path}/`, depth: depth + 1 });
      else if (child.isFile() && child.name.toLowerCase() === TASTE_FILE) files.push(path);
    }
  }
  return { root, files, problems };
}

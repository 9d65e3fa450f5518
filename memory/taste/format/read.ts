import { readFile, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { errorCode, findPackage } from './files.js';
import { parseTaste } from './parse.js';
import { DEFAULT_CATEGORY, TASTE_LIMITS, type Taste, type TasteEntry, type TasteProblem } from './taste.js';

/**
 * Reads a taste.md (with the category folders beside it), a package folder or a project folder.
 * Whatever cannot be read is a problem, and the rest still counts. Throws only when `path` itself cannot be opened.
 */
export async function readTaste(path: string): Promise<Taste> {
  const { root, files, problems } = await findPackage(path);
  const entries: TasteEntry[] = [];
  let bytesLeft: number = TASTE_LIMITS.packageBytes;

  for (const file of files) {
    const report = (line: number, message: string): void => void problems.push({ file, line, message });
    const loaded = await load(join(root, file), bytesLeft);
    if ('refusal' in loaded) {
      report(0, loaded.refusal);
      continue;
    }
    bytesLeft -= loaded.size;
    const folder = posix.dirname(file);
    for (const statement of parseTaste(loaded.content, folder === '.' ? DEFAULT_CATEGORY : posix.basename(folder))) {
      if (statement.kind === 'entry') {
        if (entries.length === TASTE_LIMITS.entries) {
          const message = `A package holds at most ${TASTE_LIMITS.entries} entries. The rest was not read.`;
          return { entries, problems: [...firstOf(problems), { file, line: statement.line, message }] };
        }
        entries.push(statement.entry);
      } else if (problems.length <= TASTE_LIMITS.problems) {
        const message =
          statement.kind === 'problem' ? statement.message : checkReference(statement.target, folder, files);
        if (message) report(statement.line, message);
      }
    }
  }
  return { entries, problems: firstOf(problems) };
}

async function load(path: string, bytesLeft: number): Promise<{ content: string; size: number } | { refusal: string }> {
  try {
    const { size } = await stat(path);
    if (size > TASTE_LIMITS.fileBytes)
      return { refusal: `The file is over ${TASTE_LIMITS.fileBytes} bytes. Split it into categories.` };
    if (size > bytesLeft)
      return { refusal: `The package is over ${TASTE_LIMITS.packageBytes} bytes, so this file was not read.` };
    return { content: new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path)), size };
  } catch (error) {
    const code = errorCode(error);
    const isEncoding = code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    return { refusal: isEncoding ? 'The file is not UTF-8. Save it as UTF-8.' : `The file cannot be read (${code}).` };
  }
}

/** References are checked but never followed: the scan of the folders alone decides what is read. */
function checkReference(target: string, folder: string, files: readonly string[]): string | undefined {
  const path = posix.join(folder, target.replaceAll('\\', '/')).normalize();
  if (/^(?:[/\\~]|[a-z]+:[/\\])/i.test(target) || path.startsWith('../')) {
    return 'The reference leads out of the package, so it was not followed.';
  }
  if (files.some((file) => file.normalize() === path || encodeURI(file) === path)) return undefined;
  return 'The reference names no taste.md in this package. Add the file or remove the line.';
}

function firstOf(problems: TasteProblem[]): TasteProblem[] {
  const next = problems[TASTE_LIMITS.problems];
  if (!next) return problems;
  const message = `Only the first ${TASTE_LIMITS.problems} problems are listed.`;
  return [...problems.slice(0, TASTE_LIMITS.problems), { ...next, message }];
}

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

/** A text file with a path on each line. A relative one starts from the file's own folder. */
export function readPaths(file: string): string[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.flatMap((line) => (line.trim() ? resolve(dirname(file), line.trim()) : []));
}

/** False if the folder cannot be written to. */
export function writePaths(file: string, paths: readonly string[]): boolean {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, paths.map((path) => `${path}\n`).join(''));
    return true;
  } catch {
    return false;
  }
}

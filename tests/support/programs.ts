import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The first on the PATH with one of these names. */
export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

import { existsSync, readFileSync } from 'node:fs';
import { realpath, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parseEnv } from 'node:util';

/** The settings in a folder's `.env`, if it has one. */
export function readEnvFile(folder: string): Readonly<Record<string, string | undefined>> {
  return parseEnv(textOf(join(folder, '.env'))) as Record<string, string>;
}

/** Keeps the file's other lines, and leaves it readable by its owner alone. The values must need no quotes. */
export async function saveToEnvFile(folder: string, settings: Readonly<Record<string, string>>): Promise<void> {
  const file = await realpath(join(folder, '.env')).catch(() => join(folder, '.env'));
  const isReplaced = (line: string): boolean => (/^\s*(?:export\s+)?(\w+)\s*=/.exec(line)?.[1] ?? '') in settings;
  const kept = textOf(file)
    .split(/\r?\n/)
    .filter((line) => !isReplaced(line));
  const added = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  const unfinished = `${file}.${process.pid}.part`;
  try {
    await writeFile(unfinished, `${kept.join('\n').trimEnd()}\n${added.join('')}`.trimStart(), {
      mode: 0o600,
      flush: true,
    });
    await rename(unfinished, file);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** TextDecoder drops the byte-order mark that Notepad may save. */
function textOf(file: string): string {
  return existsSync(file) ? new TextDecoder().decode(readFileSync(file)) : '';
}

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';

/** The settings in a folder's `.env`, if it has one. */
export function readEnvFile(folder: string): Readonly<Record<string, string | undefined>> {
  const file = join(folder, '.env');
  // TextDecoder drops the byte-order mark that Notepad may save.
  return existsSync(file) ? (parseEnv(new TextDecoder().decode(readFileSync(file))) as Record<string, string>) : {};
}

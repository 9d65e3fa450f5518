import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from '../support/running-bot.js';

export const CLI = fileURLToPath(new URL('../../dist/bot/cli.js', import.meta.url));

/** Runs the built `continuum` on a database. */
export function continuum(DATABASE_URL: string, ...words: string[]) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) =>
    execFile(
      process.execPath,
      [CLI, ...words],
      { env: { DATABASE_URL }, cwd: scratchFolder() },
      (error, stdout, stderr) => resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    ),
  );
}

import { Command } from 'commander';
import { addMemoryCommands } from '../../../bot/commands/memory.js';
import { addTasteCommands } from '../../../bot/commands/taste.js';

/** Runs a memory or taste command in this process, as a script would: with no terminal. */
export async function continuum(database: string, ...args: string[]) {
  const result = { stdout: '', stderr: '', failure: '' };
  const [{ log, error }, { env }, { isTTY }] = [console, process, process.stdin];
  console.log = (text) => (result.stdout += `${text}\n`);
  console.error = (text) => (result.stderr += `${text}\n`);
  process.env = { ...env, DATABASE_URL: database };
  process.stdin.isTTY = false;
  const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  addMemoryCommands(program);
  addTasteCommands(program);
  await program.parseAsync(args, { from: 'user' }).catch(({ message }) => (result.failure = message));
  Object.assign(console, { log, error });
  [process.env, process.stdin.isTTY] = [env, isTTY];
  return result;
}

#!/usr/bin/env node
import { Command } from 'commander';
import { createRequire } from 'node:module';
import { addEncoderCommand } from './commands/encoder.js';
import { addJudgeCommands } from './commands/judge.js';
import { addMemoryCommands } from './commands/memory.js';
import { addOperationCommands } from './commands/operations.js';
import { addRecordCommands } from './commands/records.js';
import { addReplayCommand } from './commands/replay.js';
import { addServeCommand } from './commands/serve.js';
import { addShopCommands } from './commands/shop.js';
import { addTasteCommands } from './commands/taste.js';
import { readEnvFile } from './env-file.js';

const { version, description } = createRequire(import.meta.url)('botbuilder-continuum/package.json') as Record<
  'version' | 'description',
  string
>;

const program = new Command('continuum')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help to see how it is used.');
for (const add of [
  addServeCommand,
  addShopCommands,
  addReplayCommand,
  addRecordCommands,
  addOperationCommands,
  addMemoryCommands,
  addTasteCommands,
  addJudgeCommands,
  addEncoderCommand,
])
  add(program);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  for (const [name, value] of Object.entries(readEnvFile('.'))) if (value !== undefined) process.env[name] ??= value;
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

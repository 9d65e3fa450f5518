import type { Command } from 'commander';
import type { MemoryOptions } from '../memory/actions.js';

export const SHOP_OPTION = ['--shop <dir>', 'the folder that holds shop.yaml (default: this folder)'] as const;

export function addMemoryCommands(program: Command): void {
  const memory = program.command('memory').description('see how well memory does, and tune it');
  const add = (name: string): Command =>
    memory
      .command(name)
      .option(...SHOP_OPTION)
      .option('--json', 'print one line of JSON');

  add('report')
    .summary('compare how sure memory was with what customers then did')
    .description('Group the stored outcomes by how sure memory was, and show how often it was right.')
    .action(async (options: MemoryOptions) => (await import('../memory/actions.js')).reportMemory(options));

  add('tune')
    .summary('propose a half-life and thresholds')
    .description('Print a `memory:` block for shop.yaml that fits the stored outcomes. It changes nothing.')
    .action(async (options: MemoryOptions) => (await import('../memory/actions.js')).tuneMemory(options));
}

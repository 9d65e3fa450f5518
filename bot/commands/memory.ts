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
    .summary('show what the shop’s outcomes would set')
    .description(
      'Print the values that fit the stored outcomes, as a `memory:` block. A running bot adopts them by itself.',
    )
    .action(async (options: MemoryOptions) => (await import('../memory/actions.js')).tuneMemory(options));
}

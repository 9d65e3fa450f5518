import type { Command } from 'commander';

export function addOperationCommands(program: Command): void {
  void program;
}

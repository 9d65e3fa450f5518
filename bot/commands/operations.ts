import type { Command } from 'commander';
import { withStore } from './store.js';

export function addOperationCommands(program: Command): void {
  program
    .command('backup')
    .summary('copy the database to a file')
    .description(
      "Write all of DATABASE_URL, as it is at one moment, to a new file. The bot may keep running. The shop's folder and .env are not in it.",
    )
    .argument('<file>', 'such as shop-2027-01-04.jsonl.gz')
    .action(async (file: string) => {
      const { backUp } = await import('../operations/backup.js');
      console.log(`Wrote ${await withStore((store) => backUp(store, file))} rows to ${file}.`);
    });

  program
    .command('restore')
    .summary('fill an empty database from a backup')
    .description(
      'Put a backup into DATABASE_URL, which must be empty. It may be SQLite or MySQL, whichever the backup came from.',
    )
    .argument('<file>', 'a file written by `continuum backup`')
    .action(async (file: string) => {
      const { checkBackup, restore } = await import('../operations/restore.js');
      await checkBackup(file);
      console.log(`Restored ${await withStore((store) => restore(store, file), { create: true })} rows from ${file}.`);
    });
}

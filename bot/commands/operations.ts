import type { Command } from 'commander';
import { DATA_OPTION, withStore, type ShopChoice } from './store.js';

export function addOperationCommands(program: Command): void {
  program
    .command('backup')
    .summary('copy the database to a file')
    .description(
      "Write the whole database, as it is at one moment, to a new file. The bot may keep running. The shop's folder and .env are not in it.",
    )
    .argument('<file>', 'such as shop-2027-01-04.jsonl.gz')
    .option(...DATA_OPTION)
    .action(async (file: string, { shop }: ShopChoice) => {
      const { backUp } = await import('../operations/backup.js');
      console.log(`Wrote ${await withStore({ shop }, (store) => backUp(store, file))} rows to ${file}.`);
    });

  program
    .command('restore')
    .summary('fill an empty database from a backup')
    .description(
      'Put a backup into the database, which must be empty. It may be SQLite or MySQL, whichever the backup came from.',
    )
    .argument('<file>', 'a file written by `continuum backup`')
    .option(...DATA_OPTION)
    .action(async (file: string, { shop }: ShopChoice) => {
      const { checkBackup, restore } = await import('../operations/restore.js');
      await checkBackup(file);
      console.log(
        `Restored ${await withStore({ shop, create: true }, (store) => restore(store, file))} rows from ${file}.`,
      );
    });
}

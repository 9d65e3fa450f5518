import type { Command } from 'commander';
import { DATA_OPTION, withStore, type ShopChoice } from './store.js';

export function addRecordCommands(program: Command): void {
  program
    .command('orders')
    .summary('print the stored orders')
    .description('Print every order, oldest first, as CSV that opens in Excel.')
    .option('--json', 'print one line of JSON an order')
    .option(...DATA_OPTION)
    .action(async ({ json, shop }: ShopChoice & { json?: boolean }) => {
      const { exportOrders } = await import('../order-export.js');
      await withStore({ shop }, (store) => exportOrders(store, json ? 'json' : 'csv', process.stdout));
    });

  program
    .command('verify')
    .summary('check that provenance is intact')
    .description('Check every provenance chain. Exits with 1, naming the record, if one was altered.')
    .option(...DATA_OPTION)
    .action(async ({ shop }: ShopChoice) => {
      const { verifyProvenance } = await import('../../memory/store/verify.js');
      const { threads, records, faults } = await withStore({ shop }, verifyProvenance);
      if (faults.length > 0) throw new Error(`Provenance has been tampered with:\n${faults.join('\n')}`);
      console.log(`Intact: ${records} records in ${threads} Threads.`);
    });

  program
    .command('pair')
    .summary('print a code that pairs an owner')
    .description('Print a single-use code. Whoever sends "/pair CODE" to the shop\'s chat becomes an owner.')
    .option('--staff', 'pair a member of staff, who works orders and does not see memory')
    .option(...DATA_OPTION)
    .action(async ({ staff, shop }: ShopChoice & { staff?: boolean }) => {
      const { issuePairingCode, TOKEN_MINUTES } = await import('../../memory/store/tokens.js');
      const code = await withStore({ shop }, (store) => issuePairingCode(store, staff ? 'staff' : 'owner', Date.now()));
      console.log(`Send this to the shop from your own chat, within ${TOKEN_MINUTES} minutes:\n\n/pair ${code}`);
    });
}

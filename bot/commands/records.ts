import type { Command } from 'commander';
import { withStore } from './store.js';

export function addRecordCommands(program: Command): void {
  program
    .command('orders')
    .summary('print the stored orders')
    .description('Print every order in DATABASE_URL, oldest first, as CSV that opens in Excel.')
    .option('--json', 'print one line of JSON an order')
    .action(async ({ json }: { json?: boolean }) => {
      const { exportOrders } = await import('../order-export.js');
      await withStore((store) => exportOrders(store, json ? 'json' : 'csv', process.stdout));
    });

  program
    .command('verify')
    .summary('check that provenance is intact')
    .description('Check every provenance chain in DATABASE_URL. Exits with 1, naming the record, if one was altered.')
    .action(async () => {
      const { verifyProvenance } = await import('../../memory/store/verify.js');
      const { threads, records, faults } = await withStore(verifyProvenance);
      if (faults.length > 0) throw new Error(`Provenance has been tampered with:\n${faults.join('\n')}`);
      console.log(`Intact: ${records} records in ${threads} Threads.`);
    });

  program
    .command('pair')
    .summary('print a code that pairs an owner')
    .description('Print a single-use code. Whoever sends "/pair CODE" to the shop\'s chat becomes an owner.')
    .option('--staff', 'pair a member of staff, who works orders and does not see memory')
    .action(async ({ staff }: { staff?: boolean }) => {
      const { issuePairingCode, TOKEN_MINUTES } = await import('../../memory/store/tokens.js');
      const code = await withStore((store) => issuePairingCode(store, staff ? 'staff' : 'owner', Date.now()));
      console.log(`Send this to the shop from your own chat, within ${TOKEN_MINUTES} minutes:\n\n/pair ${code}`);
    });
}

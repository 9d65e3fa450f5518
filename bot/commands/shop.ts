import type { Command } from 'commander';

export function addShopCommands(program: Command): void {
  addInitCommand(program);
  addCheckCommand(program);
}

export function addInitCommand(program: Command): Command {
  return program
    .command('init')
    .summary('write a starter shop')
    .description('Write a starter café, in Thai and English, to edit into your own shop. Nothing is overwritten.')
    .argument('<dir>', 'the folder to write; it is made if need be')
    .action(async (dir: string) => {
      const { writeStarter } = await import('../../shop/files/starter.js');
      const files = await writeStarter(dir);
      const folder = /^[\w./\\:-]+$/.test(dir) ? dir : `"${dir}"`;
      console.log(`Wrote ${files.join(', ')} to ${dir}.

Next:
  1. In a text editor, put your name, hours, PromptPay id and limits in shop.yaml.
  2. In a spreadsheet, put your own rows in menu.csv, options.csv and faq.csv. Save them as "CSV UTF-8".
  3. Check the files:    continuum check ${folder}
  4. Chat with the shop: continuum serve --shop ${folder}`);
    });
}

/** Returns the command, so that a further check can join it with an option and a `postAction` hook. */
export function addCheckCommand(program: Command): Command {
  return program
    .command('check')
    .summary("check a shop's files")
    .description('Read a shop folder and show what was understood. Each problem comes with its file, row and fix.')
    .argument('<dir>', 'the folder that holds shop.yaml')
    .option('--json', 'print the whole shop as it was read')
    .addHelpText('after', '\nExits with 1 if there are errors, and with 0 if there are only warnings or none.')
    .action(async (dir: string, { json }: { json?: boolean }) => {
      const { inspectShop } = await import('../../shop/load.js');
      const { describe, ShopError } = await import('../../shop/files/problems.js');
      const { jsonOf, summaryOf } = await import('../../shop/files/summary.js');
      const { shop, errors, warnings } = await inspectShop(dir);
      if (shop) console.log(json ? jsonOf(shop) : `${summaryOf(shop)}\n\nNo errors.`);
      for (const warning of warnings) console.error(`Warning: ${describe(warning)}`);
      if (!shop) throw new ShopError(dir, errors);
    });
}

import { type Command, Option } from 'commander';
import { STARTER_KINDS, type StarterKind, writeStarter } from '../../shop/files/starter.js';

export function addShopCommands(program: Command): void {
  addInitCommand(program);
  addCheckCommand(program);
}

function addInitCommand(program: Command): void {
  program
    .command('init')
    .summary('write a starter shop')
    .description('Write a starter shop, in Thai and English, to edit into your own shop. Nothing is overwritten.')
    .argument('<dir>', 'the folder to write; it is made if need be')
    .addOption(
      new Option(
        '--kind <kind>',
        'a café, a kitchen that delivers, a bakery that takes pre-orders, or a seller by post',
      )
        .choices(STARTER_KINDS)
        .default('cafe'),
    )
    .action(async (dir: string, { kind }: { kind: StarterKind }) => {
      const files = await writeStarter(dir, kind);
      const tables = files.filter((name) => name.endsWith('.csv')).join(', ');
      const folder = /^[\w./\\:-]+$/.test(dir) ? dir : `"${dir}"`;
      console.log(`Wrote ${files.join(', ')} to ${dir}.

Next:
  1. In a text editor, put your name, hours, PromptPay id and limits in shop.yaml.
  2. In a spreadsheet, put your own rows in ${tables}.
  3. Check the files:    continuum check ${folder}
  4. Chat with the shop: continuum serve --shop ${folder}`);
    });
}

function addCheckCommand(program: Command): void {
  program
    .command('check')
    .summary("check a shop's files, and with --live its services")
    .description('Read a shop folder and show what was understood. Each problem comes with its file, row and fix.')
    .argument('[dir]', 'the folder that holds shop.yaml; with --live it may be left out')
    .option('--json', 'print the whole shop as it was read, and what --live found as one more line')
    .option('--live', 'try LINE, Bot Framework, Azure OpenAI and Jev, where set up, with one harmless request each')
    .addHelpText('after', '\nExits with 1 if there are errors, and with 0 if there are only warnings or none.')
    .action(async (dir: string | undefined, { json = false, live }: { json?: boolean; live?: boolean }) => {
      if (dir === undefined && !live) throw new Error('Name the folder that holds shop.yaml, or add --live.');
      if (dir !== undefined) await checkFiles(dir, json);
      if (live) await checkServices(json);
    });
}

async function checkFiles(dir: string, json: boolean): Promise<void> {
  const { inspectShop } = await import('../../shop/load.js');
  const { describe, ShopError } = await import('../../shop/files/problems.js');
  const { jsonOf } = await import('../../shop/files/json.js');
  const { summaryOf } = await import('../../shop/files/summary.js');
  const { shop, errors, warnings } = await inspectShop(dir);
  if (shop) console.log(json ? jsonOf(shop) : `${summaryOf(shop)}\n\nNo errors.`);
  for (const warning of warnings) console.error(`Warning: ${describe(warning)}`);
  if (!shop) throw new ShopError(dir, errors);
}

async function checkServices(json: boolean): Promise<void> {
  const { checkLive } = await import('../live-check.js');
  const findings = await checkLive(process.env);
  const lines = findings.map(({ service, status, detail }) => `${service}: ${status}. ${detail}`);
  console.log(json ? JSON.stringify(findings) : lines.join('\n'));
  const broken = findings.filter(({ status }) => status === 'failed').map(({ service }) => service);
  if (broken.length > 0) throw new Error(`Not working: ${broken.join(', ')}.`);
}

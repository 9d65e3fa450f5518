import type { Command } from 'commander';
import type { TasteOptions } from '../taste/actions.js';
import { SHOP_OPTION } from './memory.js';

const PATH = ['<path>', 'a taste.md, a package folder, or a project that has .commandcode/taste'] as const;
const REMOTE = ['<remote>', 'a git URL or a folder'] as const;
const CUSTOMER = [
  '--customer <who>',
  'one customer: a name, a user id or an order’s #number (default: the shop)',
] as const;
const YES = ['--yes', 'approve the import; without it a terminal asks, and a script only previews'] as const;
const FORCE = ['--force', 'replace taste files that Continuum did not write'] as const;

export function addTasteCommands(program: Command): void {
  const taste = program.command('taste').description('read and write taste.md packages, in Command Code’s format');
  const add = (name: string): Command => taste.command(name).option(...SHOP_OPTION);

  taste
    .command('lint')
    .summary('check a taste file or package')
    .description('Read a package and name each line that cannot be read. Exits with 1 if there is one.')
    .argument(...PATH)
    .option('--json', 'print the entries and the problems as JSON')
    .action(async (path: string, { json = false }: { json?: boolean }) =>
      (await import('../taste/lint.js')).lintTaste(path, json),
    );

  add('export')
    .summary('write a customer’s or the shop’s taste to a folder')
    .description('Write a package. The shop’s holds only what several customers share, and none holds an allergy.')
    .argument('<dir>', 'an empty folder, or an earlier export')
    .option(...CUSTOMER)
    .option(...FORCE)
    .action(async (dir: string, options: TasteOptions) =>
      (await import('../taste/actions.js')).exportTaste(dir, options),
    );

  add('import')
    .summary('preview a package, then take it in as weak evidence')
    .description('Show what each entry would do. Nothing changes until you approve it.')
    .argument(...PATH)
    .option(...CUSTOMER)
    .option(...YES)
    .action(async (path: string, options: TasteOptions) =>
      (await import('../taste/actions.js')).importTaste(path, options),
    );

  add('push')
    .summary('publish the shop’s taste')
    .description('Write the shop’s taste, with no personal data, to .commandcode/taste in the remote.')
    .argument(...REMOTE)
    .option(...FORCE)
    .action(async (remote: string, options: TasteOptions) =>
      (await import('../taste/actions.js')).pushTaste(remote, options),
    );

  add('pull')
    .summary('fetch a package, then import it')
    .description('Fetch the remote’s package and show what each entry would do. Nothing changes until you approve it.')
    .argument(...REMOTE)
    .option(...CUSTOMER)
    .option(...YES)
    .action(async (remote: string, options: TasteOptions) =>
      (await import('../taste/actions.js')).pullTaste(remote, options),
    );
}

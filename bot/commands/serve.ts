import { InvalidArgumentError, type Command } from 'commander';

function checkedPort(port: string): string {
  if (/^\d+$/.test(port) && Number(port) <= 65_535) return port;
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .summary('run the bot')
    .description(
      'Run the bot. With no LINE or Bot Framework settings it serves a try-it page and a set-up page, to this machine only.',
    )
    .argument('[dir]', 'the same as --shop')
    .option('--shop <dir>', 'the folder that holds shop.yaml (default: this folder, else a starter café to try)')
    .option('--port <number>', 'the port to listen on (default: PORT, else 3978)', checkedPort)
    .addHelpText(
      'after',
      '\nSettings come from the environment or from .env. SIGTERM or Ctrl-C answers the messages in hand, then exits.',
    )
    .action(async (dir: string | undefined, { shop = dir, port }: { shop?: string; port?: string }) => {
      await (await import('../serving.js')).serve(shop, port);
    });
}

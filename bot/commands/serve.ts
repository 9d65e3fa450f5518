import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError, type Command } from 'commander';

function checkedPort(port: string): string {
  if (/^\d+$/.test(port) && Number(port) <= 65_535) return port;
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .summary('run the bot')
    .description('Run the bot. With no LINE or Bot Framework settings it serves a try-it page, to this machine only.')
    .argument('[dir]', 'the same as --shop')
    .option('--shop <dir>', 'the folder that holds shop.yaml (default: this folder if it has one, else a starter café)')
    .option('--port <number>', 'the port to listen on (default: PORT, else 3978)', checkedPort)
    .addHelpText(
      'after',
      '\nSettings come from the environment or from .env. SIGTERM or Ctrl-C answers the messages in hand, then exits.',
    )
    .action(async (dir: string | undefined, { shop = dir, port }: { shop?: string; port?: string }) => {
      // On a machine with memory to spare, V8 lets garbage grow to four times what is alive.
      setFlagsFromString('--heap-growing-percent=50');
      const [{ startServer }, { shopFolder }, { starterDir }] = await Promise.all([
        import('../server.js'),
        import('../default-shop.js'),
        import('../../shop/files/starter.js'),
      ]);
      const folder = shopFolder(shop);
      const env = { ...process.env, PORT: port ?? process.env.PORT };
      const server = await startServer({ shop: folder ?? starterDir(), env });
      for (const signal of ['SIGTERM', 'SIGINT'])
        process.once(signal, () => void server.close().then(() => process.exit()));

      const { name } = server.engine.context.shop();
      const { pairings } = await server.engine.store.shopState();
      const isPublic = server.localUrl !== server.url;
      if (isPublic) console.log(`${name} is listening on port ${server.port}: ${server.url}`);
      if (isPublic && !folder) console.log('This is the starter café. Serve your own shop with --shop DIR.');
      if (server.localUrl) console.log(`Try ${name} at ${server.localUrl}/`);
      if (isPublic && ![...pairings.values()].some(({ channel }) => channel !== 'desk')) {
        console.log('No owner is paired yet. Run `continuum pair`, and send its code from your own chat.');
      }
    });
}

import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { sqlitePath } from '../memory/store/location.js';
import { starterDir } from '../shop/files/starter.js';
import { cautionsFor } from './cautions.js';
import { databaseOf, STARTER_DATABASE_URL } from './database/locate.js';
import { shopFolder } from './default-shop.js';
import { startServer } from './server.js';
import { hasRealChannel, readSettings } from './settings.js';

/** `continuum serve`: runs the bot until it is told to stop. */
export async function serve(named: string | undefined, port: string | undefined): Promise<void> {
  // On a machine with memory to spare, V8 lets garbage grow to four times what is alive.
  setFlagsFromString('--heap-growing-percent=50');
  const folder = shopFolder(named);
  const env = { ...process.env, PORT: port ?? process.env.PORT };
  const settings = readSettings(env);
  const isPublic = hasRealChannel(settings);
  if (folder === undefined && isPublic) {
    throw new Error(
      'A real channel is set up, and there is no shop.yaml in this folder. Name your shop with --shop DIR, so that customers are not sold the starter café.',
    );
  }
  const newFile = folder !== undefined && !settings.DATABASE_URL ? missingDatabase(folder) : undefined;
  const dataSource = folder === undefined ? (settings.DATABASE_URL ?? STARTER_DATABASE_URL) : undefined;
  const server = await startServer({ shop: folder ?? starterDir(), env, dataSource });
  for (const signal of ['SIGTERM', 'SIGINT'])
    process.once(signal, () => void server.close().then(() => process.exit()));

  const shop = server.engine.context.shop();
  const { pairings } = await server.engine.store.shopState();
  if (isPublic) console.log(`${shop.name} is listening on port ${server.port}: ${server.url}`);
  if (server.localUrl) console.log(`Try ${shop.name} at ${server.localUrl}/`);
  if (newFile) console.log(`This shop had no data, so a new database was made at ${newFile}`);
  if (isPublic && ![...pairings.values()].some(({ channel }) => channel !== 'desk')) {
    console.log('No owner is paired yet. Run `continuum pair`, and send its code from your own chat.');
  }
  for (const caution of cautionsFor(settings, shop)) console.error(`Warning: ${caution}`);
}

function missingDatabase(folder: string): string | undefined {
  const file = existsSync(folder) ? sqlitePath(databaseOf(folder)) : undefined;
  return file !== undefined && !existsSync(file) ? file : undefined;
}

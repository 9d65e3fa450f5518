import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { sqlitePath } from '../memory/store/location.js';
import { cautionsFor } from './cautions.js';
import { databaseOf } from './database/locate.js';
import { shopFolder } from './default-shop.js';
import { hasRealChannel, readSettings } from './settings.js';
import { RunningShop } from './setup/running-shop.js';
import { startSetupServer } from './setup/setup-server.js';
import { readShopApart } from './shop-thread.js';

/**
 * On a machine with memory to spare, V8 lets garbage grow to four times what is alive. And optimising the HTTP client's
 * parser, which is WebAssembly, takes 30 MB that are never given back.
 */
const SMALLER_MEMORY = ['--heap-growing-percent=30', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering'];

/** `continuum serve`: runs the bot until it is told to stop. */
export async function serve(named: string | undefined, port: string | undefined): Promise<void> {
  for (const flag of SMALLER_MEMORY) setFlagsFromString(flag);
  const folder = shopFolder(named);
  const env = { ...process.env, PORT: port ?? process.env.PORT };
  const settings = readSettings(env);
  const isPublic = hasRealChannel(settings);
  const newFile = folder !== undefined && !settings.DATABASE_URL ? missingDatabase(folder) : undefined;
  const urls: { setup?: string } = {};
  const running = await RunningShop.start({ folder, env }, { setupUrl: () => urls.setup, readShop: readShopApart });
  const setup = await startSetupServer(running);
  urls.setup = setup?.url;
  const stop = async (): Promise<void> => {
    await setup?.close();
    await running.server.close();
    process.exit();
  };
  for (const signal of ['SIGTERM', 'SIGINT']) process.once(signal, () => void stop());

  const { server } = running;
  const shop = server.engine.context.shop();
  const { pairings } = await server.engine.store.shopState();
  if (isPublic) console.log(`${shop.name} is listening on port ${server.port}: ${server.url}`);
  if (server.localUrl) console.log(`Try ${shop.name} at ${server.localUrl}/`);
  if (setup) console.log(`Set up your shop and LINE (ตั้งค่าร้านและ LINE) at ${setup.url}/`);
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

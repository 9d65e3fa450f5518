import { dirname, join, resolve } from 'node:path';
import { digestOf } from '../memory/ids.js';
import { type DatabaseLocation, sqlitePath } from '../memory/store/location.js';
import { finishSave } from '../shop/editing/atomic.js';
import { read, type Reading } from '../shop/editing/jobs.js';
import { lastGoodShop, type ShopPlace } from '../shop/editing/last-good.js';
import { describe } from '../shop/files/problems.js';
import { loadShop, shopStamp } from '../shop/load.js';
import { noteMenuSaved } from '../shop/menu-age.js';
import type { Shop } from '../shop/shop.js';
import type { Logger } from '../turn/log.js';

export interface ShopStart {
  readonly place: ShopPlace;
  /** The last good one, if the files are broken. */
  readonly shop: Shop;
  readonly reading: Reading;
  /** The folder's stamp from just before it was read. */
  readonly stamp: string;
}

/** The shop to start with. Throws a ShopError if its files are broken and have never been good. */
export async function startShop(
  dir: string,
  database: DatabaseLocation | undefined,
  log: Logger,
  readShop = read,
): Promise<ShopStart> {
  const place = placeOf(resolve(dir), database);
  await finishSave(dir);
  const stamp = await shopStamp(dir);
  const reading = await readShop({ ...place, needsItems: false });
  if (reading.shop) noteMenuSaved(reading.shop, reading.menuSavedAt);
  const shop = reading.shop ?? (await lastGoodShop(place)) ?? (await loadShop(dir));
  for (const warning of reading.warnings.first)
    log.warn({ problem: describe(warning) }, 'The shop’s files have a warning');
  return { place, shop, reading, stamp };
}

/** Earlier versions lie beside a SQLite file that is named, since the shop's own folder may then be read-only. */
function placeOf(dir: string, database: DatabaseLocation | undefined): ShopPlace {
  const file = typeof database === 'string' ? sqlitePath(database) : undefined;
  if (!file || file === ':memory:') return { dir, keptAs: join(dir, 'data', 'shop') };
  return { dir, keptAs: resolve(dirname(file), `shop-${digestOf(dir).slice(0, 8)}`) };
}

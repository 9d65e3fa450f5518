import { existsSync } from 'node:fs';
import { starterDir } from '../../shop/files/starter.js';
import { loadShop } from '../../shop/load.js';
import type { Shop } from '../../shop/shop.js';

/** The shop that `continuum serve` would run from here. */
export function shopAt(folder: string | undefined): Promise<Shop> {
  return loadShop(folder ?? (existsSync('shop.yaml') ? '.' : starterDir()));
}

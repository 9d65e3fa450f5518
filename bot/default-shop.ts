import { existsSync } from 'node:fs';
import { starterDir } from '../shop/files/starter.js';
import { loadShop } from '../shop/load.js';
import type { Shop } from '../shop/shop.js';

/** With no `--shop`, this folder if it is a shop, and otherwise the starter café. */
export function shopFolder(named: string | undefined): string {
  return named ?? (existsSync('shop.yaml') ? '.' : starterDir());
}

export function shopAt(named: string | undefined): Promise<Shop> {
  return loadShop(shopFolder(named));
}

import { existsSync } from 'node:fs';
import { loadShop } from '../shop/load.js';
import type { Shop } from '../shop/shop.js';

/** With no `--shop`, this folder if it is a shop. */
export function shopFolder(named: string | undefined): string | undefined {
  return named ?? (existsSync('shop.yaml') ? '.' : undefined);
}

/** For commands that read stored data by a shop's menu, where any other shop would give a wrong result. */
export async function shopAt(named: string | undefined): Promise<Shop> {
  const folder = shopFolder(named);
  if (folder === undefined) throw new Error('There is no shop.yaml in this folder. Name your shop with --shop DIR.');
  return loadShop(folder);
}

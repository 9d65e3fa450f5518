import type { Store } from '../../memory/store/store.js';

export interface ShopChoice {
  readonly shop?: string;
}

/** For commands that read no menu, and so need a shop only to find its data. */
export const DATA_OPTION = [
  '--shop <dir>',
  'whose data, unless DATABASE_URL is set (default: the shop served from this folder)',
] as const;

/** Opens the database for one command. A missing SQLite file is an error, not a reason to make an empty one. */
export async function withStore<Output>(
  { shop, create = false }: ShopChoice & { readonly create?: boolean },
  work: (store: Store) => Promise<Output>,
): Promise<Output> {
  const [{ existsSync }, { readSettings }, { Store }, { sqlitePath }, { databaseHere, databaseOf }] = await Promise.all(
    [
      import('node:fs'),
      import('../settings.js'),
      import('../../memory/store/store.js'),
      import('../../memory/store/location.js'),
      import('../database/locate.js'),
    ],
  );
  if (shop !== undefined && !existsSync(shop)) throw new Error(`There is no folder at ${shop}. Check --shop.`);
  const url =
    readSettings({ DATABASE_URL: process.env.DATABASE_URL }).DATABASE_URL ??
    (shop === undefined ? databaseHere() : databaseOf(shop));
  const path = sqlitePath(url);
  if (!create && path !== undefined && !existsSync(path)) {
    throw new Error(`There is no database at ${path}. Name the shop with --shop DIR, or set DATABASE_URL.`);
  }
  const store = await Store.open(url);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

import type { Store } from '../../memory/store/store.js';

/** Opens DATABASE_URL for one command. A missing SQLite file is an error, not a reason to make an empty one. */
export async function withStore<Output>(
  work: (store: Store) => Promise<Output>,
  { create = false } = {},
): Promise<Output> {
  const [{ existsSync }, { readSettings }, { Store }, { sqlitePath }] = await Promise.all([
    import('node:fs'),
    import('../settings.js'),
    import('../../memory/store/store.js'),
    import('../../memory/store/location.js'),
  ]);
  const url = readSettings({ DATABASE_URL: process.env.DATABASE_URL }).DATABASE_URL;
  const path = sqlitePath(url);
  if (!create && path !== undefined && !existsSync(path)) {
    throw new Error(
      `There is no database at ${path}. Run this from the folder where the bot runs, or set DATABASE_URL.`,
    );
  }
  const store = await Store.open(url);
  try {
    return await work(store);
  } finally {
    await store.close();
  }
}

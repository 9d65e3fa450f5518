import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { sqlitePath } from '../../memory/store/location.js';
import { starterDir } from '../../shop/files/starter.js';
import { readEnvFile } from '../env-file.js';
import { readSettings } from '../settings.js';
import { readPaths, writePaths } from './path-list.js';

/**
 * Where the data is while DATABASE_URL is not set. A shop keeps it in its own folder, so that it is found from anywhere
 * and moves with the shop. Version 0.1.0 kept it in the working folder; such a file stays there, since it may be on a
 * volume of its own, and the shop keeps a note of the place.
 */
const DATABASE = join('data', 'continuum.db');
/** In a shop whose database is elsewhere. */
const NOTE = join('data', 'database-path.txt');
/** In a working folder: the shops served from it, for commands that name none. */
const SERVED = join('data', 'shops.txt');
/** The starter café's stock and trial orders stay out of any real shop's database. */
const STARTER = join('data', 'starter.db');

export const STARTER_DATABASE_URL = `sqlite:${STARTER}`;

/** The shop's database, which may be new. Throws where a guess could hide its data or take another shop's. */
export function databaseOf(shopFolder: string): string {
  const shop = realpathSync(shopFolder);
  return savedIn(shop) ?? `sqlite:${fileOf(shop)}`;
}

/** Call it once the bot has opened `url`, so that it is found again: by the shop from anywhere, and by commands run here. */
export function rememberDatabase(shopFolder: string, url: string): void {
  const [shop, file] = [realpathSync(shopFolder), sqlitePath(url)];
  if (shop === process.cwd() || isStarter(shop)) return;
  // The list would mark the database here as taken, though its own shop has yet to be served.
  if (holdsUnclaimed('.') && file !== resolve(DATABASE)) return;
  if (file !== undefined && file !== join(shop, DATABASE) && savedIn(shop) === undefined) {
    // The first holds when the shop and its database move together, and the second when the shop moves alone.
    if (!writePaths(join(shop, NOTE), [relative(join(shop, 'data'), file), file])) return;
  }
  const served = new Set([...servedFromHere(), shop]);
  writePaths(
    SERVED,
    [...served].map((one) => relative('data', one)),
  );
}

/** For a command that names no shop. */
export function databaseHere(): string {
  if (isShop('.')) return databaseOf('.');
  const [only, ...others] = servedFromHere();
  if (only && others.length > 0) {
    const names = [only, ...others].map((shop) => relative('.', shop)).join(', ');
    throw new Error(`Several shops have been served from this folder: ${names}. Name one with --shop DIR.`);
  }
  if (only) return databaseOf(only);
  return !existsSync(DATABASE) && existsSync(STARTER) ? STARTER_DATABASE_URL : `sqlite:${DATABASE}`;
}

/** The DATABASE_URL in the shop's own `.env`, which the bot would have read had it been started in that folder. */
function savedIn(shop: string): string | undefined {
  const url = readSettings({ DATABASE_URL: readEnvFile(shop).DATABASE_URL }).DATABASE_URL;
  const file = url && sqlitePath(url);
  return file && file !== ':memory:' ? `sqlite:${resolve(shop, file)}` : url;
}

function fileOf(shop: string): string {
  const [own, here, noted] = [join(shop, DATABASE), resolve(DATABASE), readPaths(join(shop, NOTE))];
  // The starter café is in the package, which an upgrade replaces.
  if (isStarter(shop)) return here;
  if (noted.length > 0) return noted.find((file) => existsSync(file)) ?? refuseMissing(shop, noted);
  if (existsSync(own)) return holdsUnclaimed('.') ? refuseBoth(own, here) : own;
  if (holdsUnclaimed('.') || isEmptyFolder('data')) return here;
  return holdsUnclaimed(dirname(shop)) ? refuseNearby(dirname(shop)) : own;
}

/** Whether the folder has a database that belongs to no shop yet, such as one that 0.1.0 left. */
function holdsUnclaimed(folder: string): boolean {
  return existsSync(join(folder, DATABASE)) && !isShop(folder) && !existsSync(join(folder, SERVED));
}

/** Somebody has made it ready for the database, as a container's volume is. */
function isEmptyFolder(folder: string): boolean {
  return !isShop('.') && existsSync(folder) && readdirSync(folder).every((name) => name === 'lost+found');
}

const isShop = (folder: string): boolean => existsSync(join(folder, 'shop.yaml'));
const isStarter = (shop: string): boolean => shop === realpathSync(starterDir());
const servedFromHere = (): string[] => readPaths(SERVED).filter(isShop);

function refuseMissing(shop: string, noted: readonly string[]): never {
  throw new Error(
    `This shop's database was at ${noted.at(-1)}, and is not there now. Put its new path in ${join(shop, NOTE)}, or set DATABASE_URL. To start with no data, delete that note.`,
  );
}

function refuseBoth(own: string, here: string): never {
  throw new Error(
    `There are two databases that could be this shop's: ${own} and ${here}. Move the one that you do not want away, or name the right one in DATABASE_URL as sqlite:PATH.`,
  );
}

function refuseNearby(folder: string): never {
  throw new Error(
    `This shop has no database of its own, and ${join(folder, DATABASE)} may be its data. If so, serve the shop once from ${folder}. If not, set DATABASE_URL.`,
  );
}

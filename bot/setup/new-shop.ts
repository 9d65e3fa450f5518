import { constants } from 'node:fs';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parseDocument } from 'yaml';
import { Refused, type NewShop, type Sample } from '../../adapters/web/setup-contract.js';
import { readIfThere } from '../../shop/editing/atomic.js';
import { TABLES } from '../../shop/editing/edit.js';
import { importSpreadsheet, type Upload } from '../../shop/editing/upload.js';
import { shopFilesIn } from '../../shop/files/folder.js';
import { STARTER_KINDS, starterDir, writeStarter } from '../../shop/files/starter.js';
import { inspectShop, loadShop } from '../../shop/load.js';
import type { Shop } from '../../shop/shop.js';

/** For a shop that starts from its own menu. With no Mandate, every order would wait for the owner. */
const PLAIN_SETTINGS = `name:
languages: [th, en]
mandate:
  order: { up_to: 1000 }
  cancel: { within_minutes: 10 }
  change: { within_minutes: 5 }
`;

let starterLocations: Promise<Shop['location'][]> | undefined;

/** The shop is put together and checked elsewhere, so the folder gets a working shop or nothing. */
export async function writeNewShop(folder: string, shop: NewShop): Promise<void> {
  const present = await shopFilesIn(folder);
  if (present.length > 0) throw new Refused({ failure: 'has-shop', detail: present.join(', ') });
  const draft = await mkdtemp(join(tmpdir(), 'continuum-'));
  try {
    if ('trade' in shop.from) await writeStarter(draft, shop.from.trade);
    await writeSettings(draft, shop);
    if ('files' in shop.from) {
      const files = shop.from.files.map(({ name, base64 }) => ({ name, bytes: Buffer.from(base64, 'base64') }));
      await importFiles(draft, files, shop.from.store);
    }
    const { shop: read, errors } = await inspectShop(draft);
    if (!read) throw new Refused({ failure: 'problems', problems: errors });
    if (read.items.size === 0) throw new Refused({ failure: 'no-items' });
    await copyShop(draft, folder);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

async function writeSettings(folder: string, { name, promptpay }: NewShop): Promise<void> {
  const file = join(folder, 'shop.yaml');
  const starter = (await readIfThere(file))?.toString() ?? PLAIN_SETTINGS;
  // The first comment and the one on the PromptPay id speak of the invented shop.
  const settings = parseDocument(starter.replace(/^#.*\n/, ''));
  settings.set('name', name);
  if (promptpay) settings.set('promptpay', settings.createNode(promptpay));
  else settings.delete('promptpay');
  await writeFile(file, settings.toString({ lineWidth: 0 }));
}

/** A menu refers to options, and promotions to the menu, so a file that is refused is tried again after the others. */
async function importFiles(folder: string, files: readonly Upload[], store: string | undefined): Promise<void> {
  const refused = [];
  for (const file of files) {
    const outcome = await importSpreadsheet(folder, file, { store });
    if (outcome.kind === 'stores') throw new Refused({ failure: 'stores', stores: outcome.stores });
    if (outcome.kind === 'refused') refused.push({ file, problems: outcome.problems });
  }
  if (refused.length === 0) return;
  if (refused.length === files.length)
    throw new Refused({ failure: 'problems', problems: refused.flatMap(({ problems }) => problems) });
  const left = refused.map(({ file }) => file);
  await importFiles(folder, left, store);
}

async function copyShop(from: string, to: string): Promise<void> {
  const copied: string[] = [];
  try {
    for (const name of await shopFilesIn(from)) {
      await copyFile(join(from, name), join(to, name), constants.COPYFILE_EXCL);
      copied.push(name);
    }
  } catch {
    for (const name of copied) await rm(join(to, name));
    throw new Refused({ failure: 'cannot-write', detail: to });
  }
}

/** What is still just as a starter has it: invented prices and answers, or a place on the map. */
export async function samplesIn(folder: string, { location }: Shop): Promise<Sample[]> {
  const starters = STARTER_KINDS.map((kind) => starterDir(kind));
  const samples: Sample[] = [];
  for (const table of TABLES) {
    const [own, ...theirs] = await Promise.all(
      [folder, ...starters].map((one) => readIfThere(join(one, `${table}.csv`))),
    );
    if (own && theirs.some((one) => one?.equals(own))) samples.push(table);
  }
  starterLocations ??= Promise.all(starters.map(async (one) => (await loadShop(one)).location));
  if (location && (await starterLocations).some((one) => isDeepStrictEqual(one, location))) samples.push('location');
  return samples;
}

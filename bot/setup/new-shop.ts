import { constants } from 'node:fs';
import { copyFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseDocument } from 'yaml';
import { Refused, type NewShop } from '../../adapters/web/setup-contract.js';
import { readIfThere } from '../../shop/editing/atomic.js';
import { importSpreadsheet, type Upload } from '../../shop/editing/upload.js';
import { shopFilesIn } from '../../shop/files/folder.js';
import { STARTER_KINDS, starterDir, writeStarter } from '../../shop/files/starter.js';
import { inspectShop } from '../../shop/load.js';

const SETTINGS = 'shop.yaml';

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
  const file = join(folder, SETTINGS);
  const starter = (await readIfThere(file))?.toString() ?? 'name:\nlanguages: [th, en]\n';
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

/** The shop's tables that are still just as a starter has them, with its invented prices and answers. */
export async function samplesIn(folder: string): Promise<string[]> {
  const samples = [];
  for (const name of await shopFilesIn(folder)) {
    if (name === SETTINGS) continue;
    const own = await readFile(join(folder, name));
    const starters = await Promise.all(STARTER_KINDS.map((kind) => readIfThere(join(starterDir(kind), name))));
    if (starters.some((starter) => starter?.equals(own))) samples.push(name);
  }
  return samples;
}

import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { say } from './phrase.js';
import { PICTURE_FILE } from './pictures.js';
import type { Findings } from './problems.js';

export const PARTS = ['shop', 'menu', 'options', 'faq', 'promotions'] as const;
export type Part = (typeof PARTS)[number];

const SHOP_FILE = /^(shop\.yaml|(menu|options|faq|promotions)\.(csv|xlsx))$/i;
const PICTURE_FOLDER = /^(images?|img|pictures?|pics|photos?|รูป|รูปภาพ)$/i;
const MOST_MEGABYTES: Record<Part, number> = { shop: 0.25, menu: 10, options: 10, faq: 10, promotions: 10 };

/** What a file of each part is called after a download, a copy or a save in another format. */
const LOOKALIKE: Record<Part, RegExp> = {
  shop: /^shop\b.*\.(ya?ml|txt|json)$/i,
  menu: /^(menu|เมนู).*\.(csv|tsv|txt|xls[xmb]?|ods|numbers)$/i,
  options: /^(option|ตัวเลือก).*\.(csv|tsv|txt|xls[xmb]?|ods|numbers)$/i,
  faq: /^(faq|คำถาม).*\.(csv|tsv|txt|xls[xmb]?|ods|numbers)$/i,
  promotions: /^(promo|โปรโม).*\.(csv|tsv|txt|xls[xmb]?|ods|numbers)$/i,
};

export interface ShopFile {
  readonly name: string;
  readonly bytes: Buffer;
  readonly savedAt: number;
}

export type ShopFiles = { readonly [part in Part]?: ShopFile | undefined };

/** The file that holds a part of the shop; undefined when there is none, or once the reason is noted. */
export async function openPart(dir: string, part: Part, findings: Findings): Promise<ShopFile | undefined> {
  const usual = part === 'shop' ? 'shop.yaml' : `${part}.csv`;
  const names = await namesIn(dir);
  const [name, rival] = names.filter((file) => SHOP_FILE.test(file) && file.toLowerCase().startsWith(part));
  if (name === undefined) {
    const lookalike = names.find((file) => LOOKALIKE[part].test(file));
    const fix =
      part === 'shop' ? say`Rename it to ${usual}.` : say`Save it as ${usual} or ${part}.xlsx, or move it away.`;
    if (lookalike) findings.error({ file: lookalike }, say`a file of this name is not read`, fix);
    else if (part === 'shop') {
      findings.error(
        { file: usual },
        say`the file is missing`,
        say`Check the folder, or start one with "continuum init DIR".`,
      );
    }
    return undefined;
  }
  const place = { file: name };
  if (rival) {
    findings.error(
      place,
      say`${rival} is there too, and only one can count`,
      say`Move the older one out of the folder.`,
    );
    return undefined;
  }
  try {
    const path = join(dir, name);
    const { size, mtimeMs } = await stat(path);
    const savedAt = Math.floor(Math.min(mtimeMs, Date.now()));
    if (fitsLimit(part, name, size, findings)) return { name, bytes: await readFile(path), savedAt };
  } catch (error) {
    findings.error(
      place,
      say`the file cannot be read (${(error as Error).message})`,
      say`Check that it is a file you may open.`,
    );
  }
  return undefined;
}

export function fitsLimit(part: Part, file: string, size: number, findings: Findings): boolean {
  const most = MOST_MEGABYTES[part];
  if (size <= most * 2 ** 20) return true;
  const fix = say`Remove pictures and all else that the shop does not need.`;
  findings.error({ file }, say`the file is larger than ${most} MB`, fix);
  return false;
}

/** Changes whenever a shop file or a picture is edited, added or removed. It reads no file's content. */
export async function shopStamp(dir: string): Promise<string> {
  const names = await namesIn(dir);
  const within = await Promise.all(
    names
      .filter((name) => PICTURE_FOLDER.test(name))
      .map(async (folder) => (await namesIn(join(dir, folder))).map((name) => join(folder, name))),
  );
  const watched = [...names, ...within.flat()].filter((name) => SHOP_FILE.test(name) || PICTURE_FILE.test(name));
  const stamps = watched.map(async (name) => {
    // A spreadsheet saves by replacing the file, so for a moment it may be gone.
    const stats = await stat(join(dir, name)).catch(() => undefined);
    return [name, stats?.size, stats?.mtimeMs, stats?.ctimeMs].join(':');
  });
  return (await Promise.all(stamps)).join('|');
}

export async function shopFilesIn(dir: string): Promise<string[]> {
  return (await namesIn(dir)).filter((name) => SHOP_FILE.test(name));
}

async function namesIn(dir: string): Promise<string[]> {
  try {
    return (await readdir(dir)).sort();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return [];
    throw error;
  }
}

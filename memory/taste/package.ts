import { lstat, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Polarity } from '../tiers/belief.js';
import { findPackage } from './format/files.js';
import { asWritten, readTaste, TASTE_LIMITS, writeTaste, type TasteEntry, type TasteProblem } from './format/index.js';

/** Beside taste.md, which has no place for what an entry means. */
const METADATA_FILE = 'continuum.json';

export type Scope = 'customer' | 'shop';

export interface Meant {
  readonly subject: string;
  readonly polarity: Polarity;
  /** What the subject meant on the menu that it came from. */
  readonly meaning: string;
}

export interface Entry extends TasteEntry {
  /** Absent for free text. Like the text, it is only what the package claims. */
  readonly meant?: Meant;
}

export interface Package {
  /** Absent when Continuum did not write it. */
  readonly scope?: Scope;
  readonly entries: readonly Entry[];
  readonly problems: readonly TasteProblem[];
}

const metadataSchema = z.object({
  version: z.literal(1),
  scope: z.enum(['customer', 'shop']),
  entries: z.array(
    z.object({
      category: z.string(),
      text: z.string(),
      subject: z.string(),
      polarity: z.enum(['prefer', 'avoid']),
      meaning: z.string(),
    }),
  ),
});

type Metadata = z.infer<typeof metadataSchema>;

/** Replaces an earlier export in `dir`. Anything else there is refused, since writing removes other taste files. */
export async function writePackage(dir: string, scope: Scope, entries: readonly Entry[], force = false): Promise<void> {
  const names = await readdir(dir).catch((): string[] => []);
  if (!force && !names.includes(METADATA_FILE) && names.some((name) => !name.startsWith('.'))) {
    throw new Error(
      'That folder holds files that Continuum did not write. Choose an empty one, or add --force to replace every taste.md in it.',
    );
  }
  const metadata: Metadata = {
    version: 1,
    scope,
    entries: entries.flatMap((entry) => {
      const written = asWritten(entry);
      return written && entry.meant ? { category: written.category, text: written.text, ...entry.meant } : [];
    }),
  };
  await writeTaste(dir, entries);
  // Removed first, so that a link of that name is not written through.
  await rm(join(dir, METADATA_FILE), { force: true });
  await writeFile(join(dir, METADATA_FILE), `${JSON.stringify(metadata, undefined, 2)}\n`, { flag: 'wx' });
}

/** taste.md decides what is in the package: an entry that was edited there is free text again. */
export async function readPackage(path: string): Promise<Package> {
  const { entries, problems } = await readTaste(path);
  const metadata = await readMetadata(join((await findPackage(path)).root, METADATA_FILE));
  if (metadata === 'unreadable') {
    const message = 'It is not metadata that this version can read, so the entries are taken as free text.';
    return { entries, problems: [...problems, { file: METADATA_FILE, line: 0, message }] };
  }
  const meanings = new Map(metadata?.entries.map(({ category, text, ...meant }) => [`${category}\n${text}`, meant]));
  return {
    scope: metadata?.scope,
    entries: entries.map((entry) => ({ ...entry, meant: meanings.get(`${entry.category}\n${entry.text}`) })),
    problems,
  };
}

async function readMetadata(path: string): Promise<Metadata | 'unreadable' | undefined> {
  const found = await lstat(path).catch(() => undefined);
  if (!found) return undefined;
  if (!found.isFile() || found.size > TASTE_LIMITS.packageBytes) return 'unreadable';
  return readFile(path, 'utf8')
    .then((text) => metadataSchema.parse(JSON.parse(text)))
    .catch(() => 'unreadable' as const);
}

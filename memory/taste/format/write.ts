import { randomUUID } from 'node:crypto';
import { lstat, mkdir, readdir, rename, rm, rmdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { DEFAULT_CATEGORY, TASTE_FILE, TASTE_LIMITS, type TasteEntry } from './taste.js';

const BANNER = '# Taste (Continuously Learned by [CommandCode][cmd])\n\n[cmd]: https://commandcode.ai/\n';
const MAX_INLINE_ENTRIES = 5;
/** Up to four bytes each, within the 255 that a folder's name may have. */
const MAX_CATEGORY_CHARACTERS = 60;
const RESERVED_FOLDER = /^(?:con|prn|aux|nul|com\d|lpt\d|node_modules|)$/;

/**
 * Makes `dir` the package of exactly these entries: category files from an earlier write go, other files stay.
 * Reading it gives each entry as `asWritten` does, grouped by category.
 */
export async function writeTaste(dir: string, entries: readonly TasteEntry[]): Promise<void> {
  const files = layOut(entries.flatMap((entry) => asWritten(entry) ?? []));
  checkLimits(entries.length, files);
  await mkdir(dir, { recursive: true });
  for (const file of files.keys()) await refuseLink(dir, dirname(file));
  for (const [file, content] of files) await replaceFile(join(dir, file), content);
  await removeOtherCategories(dir, files);
}

/** The entry as a file can hold it: one line that cannot pass for format. Undefined when no text is left. */
export function asWritten({ category, text, confidence }: TasteEntry): TasteEntry | undefined {
  if (!(confidence >= 0 && confidence <= 1))
    throw new RangeError(`A confidence must be from 0 to 1, not ${confidence}.`);
  // The format's own full stop follows the text.
  const line = oneLine(text.slice(0, TASTE_LIMITS.textLength))
    .slice(0, TASTE_LIMITS.textLength)
    .toWellFormed()
    .replace(/(?<![. ])[. ]+$/, '');
  if (!line) return undefined;
  const name = oneLine(category.replace(/[#/\\]|\.{2,}/g, ' ')).replace(/\((?=continuously learned)/gi, '');
  return {
    category: [...name].slice(0, MAX_CATEGORY_CHARACTERS).join('').trim() || DEFAULT_CATEGORY,
    text: line,
    confidence: Number(Math.abs(confidence).toFixed(2)),
  };
}

function oneLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ')
    .replace(/(confidence[*_]{0,2}) ?:+/gi, '$1 -')
    .replace(/(see ?)\[/gi, '$1(')
    .replaceAll('<!--', '<! --')
    .trim();
}

/** Each file's content by its path, the root last so that it never names a file that is not there yet. */
function layOut(entries: readonly TasteEntry[]): Map<string, string> {
  const categories = new Map<string, string[]>();
  for (const { category, text, confidence } of entries) {
    const lines = categories.get(category) ?? [];
    lines.push(`- ${text}. Confidence: ${confidence.toFixed(2)}\n`);
    categories.set(category, lines);
  }
  const files = new Map<string, string>();
  const sections = [BANNER];
  for (const [category, lines] of categories) {
    const section = `# ${category}\n${lines.join('')}`;
    if (lines.length <= MAX_INLINE_ENTRIES) {
      sections.push(section);
      continue;
    }
    const file = freePath(category, files);
    files.set(file, section);
    sections.push(`# ${category}\nSee [${file}](${file})\n`);
  }
  return files.set(TASTE_FILE, sections.join('\n'));
}

function freePath(category: string, taken: ReadonlyMap<string, string>): string {
  const slug = (
    category
      .toLowerCase()
      .normalize()
      .match(/[\p{L}\p{M}\p{N}_&]+/gu) ?? []
  ).join('-');
  const folder = RESERVED_FOLDER.test(slug) ? `${slug}_` : slug;
  let path = `${folder}/${TASTE_FILE}`;
  for (let n = 2; taken.has(path); n++) path = `${folder}-${n}/${TASTE_FILE}`;
  return path;
}

function checkLimits(entryCount: number, files: ReadonlyMap<string, string>): void {
  const { entries, fileBytes, packageBytes } = TASTE_LIMITS;
  const sizes = [...files.values()].map((content) => Buffer.byteLength(content));
  const total = sizes.reduce((sum, size) => sum + size);
  if (
    entryCount > entries ||
    files.size > TASTE_LIMITS.files ||
    Math.max(...sizes) > fileBytes ||
    total > packageBytes
  ) {
    throw new RangeError(
      `A taste package holds at most ${entries} entries in ${TASTE_LIMITS.files} files, ${fileBytes} bytes a file and ${packageBytes} in all. Nothing was written; export less at a time.`,
    );
  }
}

/** The folder may be a clone of somebody else's repository. */
async function refuseLink(dir: string, folder: string): Promise<void> {
  const found = folder === '.' ? undefined : await lstat(join(dir, folder)).catch(() => undefined);
  if (found && !found.isDirectory()) {
    throw new Error(`A link or file in ${dir} has the name of a category's folder. Nothing was written; remove it.`);
  }
}

/** A rename is atomic, and replaces a link instead of writing through it. */
async function replaceFile(path: string, content: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const draft = join(dirname(path), `.${randomUUID()}`);
  await writeFile(draft, content, { flag: 'wx' });
  await rename(draft, path);
}

/** Left in place, they would bring back entries that were corrected or erased. */
async function removeOtherCategories(dir: string, kept: ReadonlyMap<string, string>): Promise<void> {
  for (const child of await readdir(dir, { withFileTypes: true })) {
    if (!child.isDirectory() || child.name.startsWith('.') || kept.has(`${child.name.normalize()}/${TASTE_FILE}`))
      continue;
    const folder = join(dir, child.name);
    const names = await readdir(folder);
    if (!names.includes(TASTE_FILE)) continue;
    await rm(join(folder, TASTE_FILE));
    if (names.length === 1) await rmdir(folder);
  }
}

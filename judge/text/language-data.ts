import { existsSync, readFileSync } from 'node:fs';
import type { Language } from '../vocabulary.js';

const LANGUAGES: readonly Language[] = ['th', 'en'];

/** Each section's entries, under the section's name. */
export type Sections = ReadonlyMap<string, readonly string[]>;

/** `name` is a path under `judge/lang/th/` and `judge/lang/en/`, with its ending. One language may lack the file. */
export function readLanguageFiles(name: string, languages: readonly Language[] = LANGUAGES): string[] {
  const files = languages.map((language) => new URL(`../lang/${language}/${name}`, import.meta.url)).filter(existsSync);
  if (files.length === 0) throw new Error(`The language file ${name} is missing. Build or install the package again.`);
  return files.map((file) => readFileSync(file, 'utf8'));
}

/** The lines under each `[section]` of `name`.txt, as they are written: for example sentences. */
export function readLines(name: string, languages?: readonly Language[]): Sections {
  return merged(readLanguageFiles(`${name}.txt`, languages).map((file) => sectionsOf(file, name)));
}

/**
 * The phrases under each `[section]` of `name`.txt, parted by commas or lines. `(a|b|)` stands for each of its choices,
 * and `<section>` for each phrase of an earlier section. A section named `[_so]` serves only to be quoted that way.
 */
export function readWords(name: string, languages?: readonly Language[]): Sections {
  const files = readLanguageFiles(`${name}.txt`, languages).map((file) => {
    const lists = new Map<string, string[]>();
    for (const [section, lines] of sectionsOf(file, name)) {
      const patterns = lines.flatMap((line) => line.split(','));
      lists.set(section, patterns.flatMap((pattern) => expand(pattern, lists)).filter(Boolean));
    }
    return new Map([...lists].filter(([section]) => !section.startsWith('_')));
  });
  return merged(files);
}

/** Every wording that a pattern with `(a|b)` and `<section>` stands for. */
export function expand(pattern: string, lists: Sections): string[] {
  const slot = /\(([^()]*)\)|<([\w.-]+)>/.exec(pattern);
  if (!slot) return [pattern.replace(/ +/g, ' ').trim()];
  const choices = slot[1]?.split('|') ?? lists.get(slot[2]!);
  if (!choices) throw new Error(`"${pattern.trim()}" quotes ${slot[0]}, but no earlier section has that name.`);
  const [before, after] = [pattern.slice(0, slot.index), pattern.slice(slot.index + slot[0].length)];
  return [...new Set(choices.flatMap((choice) => expand(before + choice + after, lists)))];
}

function sectionsOf(file: string, name: string): Sections {
  const sections = new Map<string, string[]>();
  let lines: string[] | undefined;
  for (const line of file.split('\n').map((written) => written.trim())) {
    if (line === '' || line.startsWith('# ')) continue;
    const heading = /^\[([^\]]+)\]$/.exec(line)?.[1];
    if (heading) sections.set(heading, (lines = sections.get(heading) ?? []));
    else if (lines) lines.push(line);
    else throw new Error(`In ${name}.txt, "${line}" comes before any [section].`);
  }
  return sections;
}

function merged(files: readonly Sections[]): Sections {
  const all = new Map<string, readonly string[]>();
  for (const file of files) for (const [name, entries] of file) all.set(name, [...(all.get(name) ?? []), ...entries]);
  return all;
}

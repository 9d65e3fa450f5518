import type { Named, Vocabulary } from '../../vocabulary.js';
import { atomsOf, keyOf, thaiWordStarts } from '../atoms.js';
import { ENGLISH } from '../words/english.js';
import { LOOSER_NAMES, SCALES, SYNONYMS } from '../words/glossary.js';
import type { Degrees } from '../words/roles.js';
import { THAI } from '../words/thai.js';

export const LANGUAGES = [ENGLISH, THAI];

/** A name as the keys of its words. */
export type Words = readonly string[];

export function wordsOf(name: string): string[] {
  const starts = thaiWordStarts(name);
  const words: string[] = [];
  for (const atom of atomsOf(name)) {
    if (atom.script === 'sign' && atom.key !== '%' && atom.key !== 'and') continue;
    const continues = atom.script === 'thai' && !starts.has(atom.start);
    words.push((continues ? (words.pop() ?? '') : '') + atom.key);
  }
  return words;
}

const LONGEST_SHUFFLED = 5;

/** What is left of a name when words are dropped. Of a long name, only unbroken runs. */
export function partsOf(words: Words): Words[] {
  if (words.length > LONGEST_SHUFFLED) {
    return words.flatMap((_, from) => words.slice(from).map((__, extra) => words.slice(from, from + extra + 1)));
  }
  return Array.from({ length: 2 ** words.length - 1 }, (_, mask) => words.filter((__, at) => (mask + 1) & (1 << at)));
}

/** The name without its opening class word, where the dictionary takes the two for one word. */
export function clippingsOf(words: Words): Words[] {
  const name = words.join('');
  return THAI.classWords.flatMap((word) => {
    const rest = name.slice(word.length);
    return name.startsWith(word) && rest.length > 2 && keyOf(rest) === rest ? [[rest]] : [];
  });
}

const SHORTEST_CUT = 4;

/** Each way to cut a Thai name in two between its letters. */
export function cutsOf(words: Words): [string, string][] {
  const name = words.join('');
  return (isThai(name) ? atomsOf(name) : [])
    .filter(({ start, text }) => start >= SHORTEST_CUT && name.length - start >= SHORTEST_CUT && !text.includes('์'))
    .map(({ start }) => [name.slice(0, start), name.slice(start)]);
}

/** The way of cooking that opens a name, where the dictionary joins it to the next word: ทอด of ทอดน้ำปลา. */
export function openingsOf(words: Words): Words[] {
  return THAI.descriptions.flatMap((word) => (word.length > 2 && words[0]?.startsWith(word) ? [[word]] : []));
}

/** Two short words are often typed as one: "rootbeer". */
export function runTogether(names: readonly Words[]): string[] {
  return names
    .filter((words) => words.length === 2 && words.every((word) => /^[a-z]{3,4}$/.test(word)))
    .map((words) => words.join(''));
}

/** "Toasted" is asked for and refused by its verb. Some of these are no words, which does no harm. */
export function verbsOf([word = '', ...rest]: Words): Words[] {
  const [, stem] = /^([a-z]{4,})ed$/.exec(word) ?? [];
  return stem && rest.length === 0 ? [[stem], [`${stem}e`], [`${stem}ing`]] : [];
}

/** "Regular milk" and นมธรรมดา, for options that are all milks. */
export function ordinarySayings(options: readonly Named[]): Words[] {
  const kindsOf = ({ names }: Named): string[] =>
    names.flatMap((name) =>
      isThai(name) ? THAI.classWords.filter((word) => name.startsWith(word)) : wordsOf(name).slice(1).slice(-1),
    );
  const [first = [], ...others] = options.map(kindsOf);
  return first
    .filter((kind) => others.every((kinds) => kinds.includes(kind)))
    .flatMap((kind) =>
      (isThai(kind) ? THAI : ENGLISH).ordinaryKind.map((pattern) => wordsOf(pattern.replace('_', kind))),
    );
}

function isThai(word: string): boolean {
  return /^[ก-๎]/.test(word);
}

/** Other ways to say the names of one shop, from general knowledge of the languages. */
export class Thesaurus {
  private readonly anywhere = new Map<string, Words[]>();
  private readonly degrees = new Map<string, Words[]>();
  private readonly sellsByPercent: boolean;

  constructor(vocabulary: Vocabulary) {
    this.sellsByPercent = vocabulary.groups.some(({ options }) =>
      options.some(({ names }) => names.join().includes('%')),
    );
    for (const row of SYNONYMS) relate(this.anywhere, row, row);
    for (const row of LOOSER_NAMES) relate(this.anywhere, row.slice(0, 1), row);
    // Where sugar is an ingredient of its own, "no sugar" refuses it and is no degree of sweetness.
    const ingredients = new Set(
      vocabulary.groups
        .filter(({ choose }) => choose === 'any')
        .flatMap(({ options }) => options.flatMap(({ names }) => names.map(keyOf))),
    );
    for (const { words, idioms } of SCALES) {
      const free = words.filter((word) => !ingredients.has(keyOf(word)));
      for (const degree of ['none', 'less', 'normal', 'more'] as const) {
        const row = [...free.flatMap((word) => sayings(word, degree)), ...(idioms[degree] ?? [])];
        relate(this.degrees, row, row);
      }
    }
  }

  synonymsOf(words: Words): readonly Words[] {
    return this.anywhere.get(words.join('')) ?? [];
  }

  /** The name with one stretch of it said another way. Only a whole name is translated. */
  variantsOf(words: Words): Words[] {
    const variants = [...this.degreesLike(words), ...percentSayings(words)];
    // "Mushroom swiss burger" is also "mushroom and swiss burger".
    if (words.length > 2 && !isThai(words[0] ?? '') && !words.includes('and'))
      variants.push(words.toSpliced(1, 0, 'and'));
    for (let from = 0; from < words.length; from++) {
      for (let to = from + 1; to <= words.length; to++) {
        const stretch = words.slice(from, to).join('');
        for (const other of this.anywhere.get(stretch) ?? []) {
          const fits = to - from === words.length || isThai(stretch) === isThai(other[0] ?? '') || /^\d/.test(stretch);
          if (fits) variants.push([...words.slice(0, from), ...other, ...words.slice(to)]);
        }
      }
    }
    return variants;
  }

  /** "50%" may stand for "less sweet", but not where the shop has percentages of its own. */
  private degreesLike(words: Words): Words[] {
    const sayings = this.degrees.get(words.join('')) ?? [];
    return this.sellsByPercent ? sayings.filter((saying) => !/\d/.test(saying.join(''))) : sayings;
  }
}

/** "50% sugar" is also "sweet 50", หวาน 50 and just "50%". */
function percentSayings(words: Words): Words[] {
  const number = words[words.indexOf('%') - 1];
  if (!number) return [];
  const name = words.join('');
  const subjects = SCALES.flatMap((scale) =>
    scale.words.some((word) => name.includes(keyOf(word))) ? scale.words : [],
  );
  const patterns = [`_ ${number}%`, `_ ${number}`, `${number}% _`, `${number} _`, `${number} percent _`, `${number}%`];
  return subjects.flatMap((subject) => patterns.map((pattern) => wordsOf(pattern.replace('_', subject))));
}

function sayings(word: string, degree: keyof Degrees): string[] {
  return (isThai(word) ? THAI : ENGLISH).degrees[degree].map((pattern) => pattern.replace('_', word));
}

function relate(table: Map<string, Words[]>, names: readonly string[], others: readonly string[]): void {
  const split = others.map((other) => (isThai(other) ? [keyOf(other)] : wordsOf(other)));
  for (const key of names.map(keyOf)) table.set(key, [...(table.get(key) ?? []), ...split]);
}

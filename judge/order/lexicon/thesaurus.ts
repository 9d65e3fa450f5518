import { keyOf, type Token, tokenise, wordsOf } from '../../text/tokens.js';
import type { Named, Vocabulary } from '../../vocabulary.js';
import { glossary, isLatin, isThai, MARKS, nameWords, ROLES, SCALES } from '../language.js';
import { shelve } from './entry.js';

/** A name as the keys of its words. */
export type Words = readonly string[];

/** The word that an ampersand stands for. */
const AND = ROLES.get('and')!.find(isLatin)!;
const CLASS_WORDS = nameWords('class');
const DESCRIPTIONS = nameWords('description');
const COOKING_WORDS = DESCRIPTIONS.filter((word) => isThai(word) && word.length > 2);
const LONGEST_SHUFFLED = 5;
const SHORTEST_CUT = 4;

export function keyOfToken({ key, text }: Token): string {
  return MARKS.get('ampersand')!.has(key) ? AND : MARKS.get('noPlural')!.has(text) ? text : key;
}

export function nameAsWords(name: string): string[] {
  const isWord = ({ script, key }: Token): boolean => script !== 'sign' || '%&'.includes(key);
  return wordsOf(tokenise(name)).filter(isWord).map(keyOfToken);
}

/** A phrase from the language files. Thai ones are not split, which saves the dictionary's time. */
export function phraseAsWords(phrase: string): string[] {
  return isThai(phrase) ? [keyOf(phrase)] : tokenise(phrase).map(keyOfToken);
}

/** What is left of a name when words are dropped. Of a long name, only unbroken runs. */
export function partsOf(words: Words): Words[] {
  if (words.length > LONGEST_SHUFFLED)
    return words.flatMap((_, from) => words.slice(from).map((__, extra) => words.slice(from, from + extra + 1)));
  return Array.from({ length: 2 ** words.length - 1 }, (_, mask) => words.filter((__, at) => (mask + 1) & (1 << at)));
}

/** The name without its opening class word, where the dictionary takes the two for one word. */
export function clippingsOf(words: Words): Words[] {
  const name = words.join('');
  const rests = CLASS_WORDS.filter((word) => name.startsWith(word)).map((word) => name.slice(word.length));
  return rests
    .filter((rest) => (rest.length > 2 || DESCRIPTIONS.includes(rest)) && keyOf(rest) === rest)
    .map((rest) => [rest]);
}

/** Each way to cut a Thai name in two between its letters. */
export function cutsOf(words: Words): [string, string][] {
  const name = words.join('');
  return (isThai(name) ? tokenise(name) : [])
    .filter(({ start, text }) => Math.min(start, name.length - start) >= SHORTEST_CUT && !text.includes('\u0e4c'))
    .map(({ start }) => [name.slice(0, start), name.slice(start)]);
}

/** The way of cooking that opens a name, where the dictionary joins it to the next word. */
export function openingsOf([first]: Words): Words[] {
  return COOKING_WORDS.filter((word) => first?.startsWith(word)).map((word) => [word]);
}

/** "Toasted" is asked for and refused by its verb. Some of these are no words, which does no harm. */
export function verbsOf([word = '', ...rest]: Words): Words[] {
  const ending = nameWords('participle', word).find((one) => word.endsWith(one) && word.length > one.length + 3);
  return ending && rest.length === 0 ? said('verb', word.slice(0, -ending.length)).map(phraseAsWords) : [];
}

/** "Regular milk", for options that are all milks. */
export function ordinarySayings(options: readonly Named[]): Words[] {
  const [first = [], ...others] = options.map(({ names }) =>
    names.flatMap((name) =>
      isThai(name) ? CLASS_WORDS.filter((word) => name.startsWith(word)) : nameAsWords(name).slice(1).slice(-1),
    ),
  );
  const shared = first.filter((kind) => others.every((kinds) => kinds.includes(kind)));
  return shared.flatMap((kind) => said('ordinary', kind).map(nameAsWords));
}

function said(section: string, word: string): string[] {
  return nameWords(section, word).map((pattern) => pattern.replace('_', word));
}

function relate(table: Map<string, Words[]>, names: readonly string[], others: readonly string[]): void {
  const split = others.map(phraseAsWords);
  for (const name of names) shelve(table, keyOf(name), ...split);
}

const SYNONYMS = new Map<string, Words[]>();
for (const row of glossary('synonyms')) relate(SYNONYMS, row, row);
for (const row of glossary('looser')) relate(SYNONYMS, row.slice(0, 1), row);

export function synonymsOf(words: Words): readonly Words[] {
  return SYNONYMS.get(words.join('')) ?? [];
}

/** Other ways to say the names of one shop, from general knowledge of the languages. */
export class Thesaurus {
  private readonly degrees = new Map<string, Words[]>();

  constructor({ groups }: Vocabulary) {
    const namesIn = (some: typeof groups): string[] => some.flatMap(({ options }) => options.flatMap((o) => o.names));
    // "50%" may stand for "less sweet", but not where the shop has percentages of its own.
    const sellsByPercent = namesIn(groups).some((name) => name.includes('%'));
    // Where sugar is an ingredient of its own, "no sugar" refuses it and is no degree of sweetness.
    const ingredients = new Set(namesIn(groups.filter(({ choose }) => choose === 'any')).map(keyOf));
    for (const scale of SCALES) {
      const words = nameWords(`scale ${scale}`).filter((word) => !ingredients.has(keyOf(word)));
      for (const degree of ['none', 'less', 'normal', 'more']) {
        const row = [...words.flatMap((word) => said(degree, word)), ...nameWords(`${scale} ${degree}`)];
        relate(this.degrees, row, sellsByPercent ? row.filter((saying) => !/\d/.test(saying)) : row);
      }
    }
  }

  /** The name with one stretch of it said another way, or with its number spelt as well. */
  variantsOf(words: Words): Words[] {
    const variants = [...(this.degrees.get(words.join('')) ?? []), ...percentSayings(words), ...reworded(words)];
    // "Mushroom swiss burger" is also "mushroom and swiss burger".
    if (words.length > 2 && !isThai(words[0]) && !words.includes(AND)) variants.push(words.toSpliced(1, 0, AND));
    const spelt = words.length === 2 && /^\d/.test(words[0]!) ? synonymsOf(words.slice(0, 1)) : [];
    return [...variants, ...spelt.flatMap((number) => reworded([...number, words[1]!]))];
  }
}

/** Only a whole name is translated. */
function reworded(words: Words): Words[] {
  const variants: Words[] = [];
  for (let from = 0; from < words.length; from++) {
    for (let to = from + 1; to <= words.length; to++) {
      const stretch = words.slice(from, to);
      const isFree = stretch.length === words.length || !/^\p{L}/u.test(stretch[0]!);
      for (const other of synonymsOf(stretch))
        if (isFree || isThai(stretch[0]) === isThai(other[0]))
          variants.push(words.toSpliced(from, to - from, ...other));
    }
  }
  return variants;
}

/** "50% sugar" is also "sweet 50" and just "50%". */
function percentSayings(words: Words): Words[] {
  const number = words[words.indexOf('%') - 1];
  if (!number) return [];
  const scales = SCALES.map((scale) => nameWords(`scale ${scale}`));
  const subjects = scales.filter((names) => names.some((name) => words.join('').includes(keyOf(name)))).flat();
  const patterns = nameWords('percent').map((pattern) => pattern.replace('#', number));
  const sayings = subjects.flatMap((subject) => patterns.map((pattern) => pattern.replace('_', subject)));
  return subjects.length > 0 ? [[number, '%'], ...sayings.map(nameAsWords)] : [];
}

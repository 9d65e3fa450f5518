import { readLines, readWords } from '../text/language-data.js';
import { keyOf } from '../text/tokens.js';

// What the reader knows of Thai and English, from judge/lang/*/order/. Those files explain each role and mark.

/** What a closed-class word does in an order. The stages know only roles, never the words of a language. */
export type Role = Link | Pointer | Counter | Degree | Verb | Talk;
type Link = 'and' | 'or' | 'but' | 'with' | 'in' | 'to' | 'stop' | 'also' | 'sideOf' | 'aside' | 'apart';
type Pointer = 'the' | 'it' | 'rest' | 'ofThem' | 'same' | 'all' | 'each' | 'only' | 'another';
type Counter = 'article' | 'unit' | 'portion' | 'dose' | 'measure' | 'times' | 'half' | 'dozen';
type Degree = 'no' | 'extra' | 'light' | 'extraAfter' | 'lightAfter' | 'more';
type Verb = 'want' | 'add' | 'remove' | 'away' | 'keep' | 'restart' | Change;
type Change = 'change' | 'swap' | 'becomes' | 'instead' | 'insteadOf' | 'oops';
type Talk = 'filler' | 'request' | 'chatter' | 'question' | 'ordinary';

/** Finer distinctions among words, each needed by a rule or two. */
// prettier-ignore
export type Mark =
  | 'heat' | 'tepid' | 'benefits' | 'diner' | 'forSomebody' | 'whose' | 'helpings' | 'table' | 'we' | 'orders' | 'pieces'
  | 'single' | 'asMany' | 'intensifies' | 'follows' | 'gauges' | 'nothing' | 'points' | 'within' | 'without'
  | 'adds' | 'again' | 'ampersand' | 'answers' | 'bundle' | 'byItself' | 'byStep' | 'choices' | 'companion'
  | 'compares' | 'concludes' | 'countsGoods' | 'course' | 'currency' | 'dash' | 'declines' | 'denies' | 'drink'
  | 'drinkName' | 'drinkUnit' | 'drinkWish' | 'everything' | 'excepts' | 'fallback' | 'flavour' | 'food'
  | 'fraction' | 'half' | 'handedOut' | 'hesitates' | 'inDishes' | 'insists' | 'introduces' | 'kinds' | 'label'
  | 'lacking' | 'lessens' | 'likewise' | 'loose' | 'money' | 'multiplies' | 'negatesQuality' | 'negatesVerb'
  | 'noPlural' | 'of' | 'outOf' | 'owner' | 'pair' | 'pairOf' | 'thousands' | 'paired' | 'people' | 'plural' | 'polite'
  | 'prefers' | 'purpose' | 'raises' | 'ranges' | 'repeats' | 'several' | 'solely' | 'soundsLikeTwo' | 'some' | 'source' | 'speaker'
  | 'standsIn' | 'stocked' | 'substitutes' | 'subtracts' | 'supposes' | 'titles' | 'turns' | 'twice' | 'wishes';

export const ROLES = readWords('order/roles') as ReadonlyMap<Role, readonly string[]>;
export const MARKS = new Map([...readWords('order/marks')].map(([mark, words]) => [mark as Mark, new Set(words)]));

const VALUES = readWords('order/values');
const GLOSSARY = readLines('order/glossary');
const NAMES = { th: readWords('order/names', ['th']), en: readWords('order/names', ['en']) };

export function isThai(word = ''): boolean {
  return /^\p{sc=Thai}/u.test(word);
}

export function isLatin(word = ''): boolean {
  return /^\p{sc=Latin}/u.test(word);
}

type Valued = 'amount' | 'factor' | 'ordinal' | 'step' | 'kilos' | 'before' | 'after' | 'added';

/** Each number of one kind, with the words that stand for it. */
export function valued(kind: Valued): [number, readonly string[]][] {
  return [...VALUES].flatMap(([heading, words]) =>
    heading.startsWith(`${kind} `) ? [[Number(heading.slice(kind.length)), words]] : [],
  );
}

/** A section of names.txt: in the language of `word`, or else in both. */
export function nameWords(section: string, word?: string): string[] {
  const files = word === undefined ? Object.values(NAMES) : [isThai(word) ? NAMES.th : NAMES.en];
  return files.flatMap((file) => file.get(section) ?? []);
}

/** The properties that shops sell by degrees. */
export const SCALES = [...NAMES.en.keys()].flatMap((heading) => /^scale (.+)/.exec(heading)?.[1] ?? []);

/** The rows of a table in glossary.txt. Those that open with the same word are one. */
export function glossary(table: 'synonyms' | 'looser' | 'blends' | 'standIns' | 'plain'): string[][] {
  const rows = new Map<string, string[]>();
  for (const [first = '', ...others] of (GLOSSARY.get(table) ?? []).map((line) => line.split(', ')))
    rows.set(first, [...(rows.get(first) ?? [first]), ...others]);
  return [...rows.values()];
}

/** Food and drink of any shop, by the keys of their names. */
export const FOODS = new Set(
  [...glossary('synonyms').flat(), ...nameWords('food'), ...nameWords('otherFood')].map(keyOf),
);

/** Things of which a dish has one, such as meats, by the keys of their names. */
export const FAMILIES = [...NAMES.en.keys()]
  .filter((heading) => heading.startsWith('family '))
  .map((heading) => new Set(nameWords(heading).map(keyOf)));

import { distance } from 'fastest-levenshtein';
import { LRUCache } from 'lru-cache';
import { readWords } from '../text/language-data.js';
import { Phrasebook, type TokenRange } from '../text/phrasebook.js';
import { keyOf, type Token, tokenise } from '../text/tokens.js';
import type { Language } from '../vocabulary.js';
import { wholeWordsIn } from './whole-words.js';

const NAMES = { th: readWords('safety/allergens', ['th']), en: readWords('safety/allergens', ['en']) };
const FAMILIES = readWords('safety/allergen-families');
const BOOK = new Phrasebook([...NAMES.th, ...NAMES.en]);

const isAllergen = (section: string): boolean => section !== 'look-alike' && section !== 'form';
const withoutTones = (key: string): string => key.replace(/[\u0e47-\u0e4c]/g, '');
const SPELLINGS = [...NAMES.th, ...NAMES.en]
  .filter(([id]) => isAllergen(id))
  .flatMap(([id, names]) => names.map((name) => ({ id, spelling: withoutTones(keyOf(name)) })));

/** One wrong letter makes another word of a shorter name. */
const SHORTEST_MISSPELT = 6;

/** Stands for the allergen in "I have an allergy". No shop lists it, so it goes to the owner like any that is unknown. */
export const UNNAMED = NAMES.en.get('unnamed')?.[0] ?? '';

export interface NamedAllergen extends TokenRange {
  /** Its section in `allergens.txt`. */
  readonly id: string;
}

/** The allergens that we know, where a text names them. */
export function allergensIn(tokens: readonly Token[]): NamedAllergen[] {
  return wholeWordsIn(tokens, BOOK.find(tokens)).flatMap(({ meanings, from, to, start, end }) =>
    meanings.filter(isAllergen).map((id) => ({ from, to, start, end, id })),
  );
}

/** The allergen that a word is one slip away from. */
export function misspeltAllergen(word: string): string | undefined {
  const typed = withoutTones(keyOf(word));
  const slips = typed.length >= SHORTEST_MISSPELT ? 1 : 0;
  const within = (most: number): string | undefined =>
    SPELLINGS.find(({ spelling }) => spelling[0] === typed[0] && distance(spelling, typed) <= most)?.id;
  return within(0) ?? within(slips);
}

/** Whether we know all that an entry in a shop's list says: "dried shrimp", but not "peanutt" or "milk etc". */
export function isFamiliarAllergen(name: string): boolean {
  const tokens = tokensOfName(name);
  const known = BOOK.find(tokens).filter(({ meanings }) => !meanings.includes('look-alike'));
  const isExplained = (token: Token, at: number): boolean =>
    token.script === 'sign' || known.some(({ from, to }) => from <= at && at < to);
  return known.some(({ meanings }) => meanings.some(isAllergen)) && tokens.every(isExplained);
}

/** A spreadsheet may have "tree_nuts". */
function tokensOfName(name: string): Token[] {
  return tokenise(name.replaceAll('_', ' '));
}

function takesIn(family: string, id: string): boolean {
  return family === id || (FAMILIES.get(family)?.some((member) => takesIn(member, id)) ?? false);
}

/** The same few names are compared for every line of every order. */
const idsByName = new LRUCache<string, readonly string[]>({
  max: 2000,
  memoMethod: (name) => {
    const named = allergensIn(tokensOfName(name)).map(({ id }) => id);
    return named.length > 0 ? named : [misspeltAllergen(name) ?? []].flat();
  },
});

export function idsOf(name: string): readonly string[] {
  return idsByName.memo(name);
}

export function overlap(a: string, b: string): boolean {
  return takesIn(a, b) || takesIn(b, a);
}

/** Whether an allergy to `word` forbids what a shop lists as `listed`. Any overlap of their families does. */
export function covers(word: string, listed: string): boolean {
  const [feared, present] = [idsOf(word), idsOf(listed)];
  if (feared.length === 0 || present.length === 0) return holdsWords(listed, word) || holdsWords(word, listed);
  return feared.some((one) => present.some((other) => overlap(one, other)));
}

/** Whether every allergen that `word` names overlaps one of the groups at the end of `allergen-families.txt`. */
export function isOfGroup(word: string, group: 'declared' | 'unseen' | 'not eaten'): boolean {
  const ids = idsOf(word);
  return ids.length > 0 && ids.every((id) => FAMILIES.get(group)?.some((member) => overlap(id, member)));
}

export function isUnnamed({ word }: { readonly word: string }): boolean {
  return word === UNNAMED;
}

export function holdsWords(text: string, words: string): boolean {
  const tokens = tokenise(text);
  return wholeWordsIn(tokens, new Phrasebook([[words, [words]]]).find(tokens)).length > 0;
}

/** A known allergen's one name in the language of a reply, however it was spelt. Any other name stays as it is. */
export function allergenName(name: string, language: Language): string {
  return NAMES[language].get(soleIdOf(name) ?? '')?.[0] ?? name;
}

/** Whether the words are one allergen's name, as "peanut butter" is and "milk egg" is not. */
export function isOneAllergen(name: string): boolean {
  return soleIdOf(name) !== undefined;
}

function soleIdOf(name: string): string | undefined {
  const tokens = tokensOfName(name);
  const found = BOOK.at(tokens, 0);
  return found?.to === tokens.length ? found.meanings.find(isAllergen) : undefined;
}

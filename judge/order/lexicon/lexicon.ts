import type { Named, Vocabulary } from '../../vocabulary.js';
import { atomsOf, keyOf } from '../atoms.js';
import { BLENDS, OTHER_FOODS, PLAIN_DISHES, STAND_INS, SYNONYMS } from '../words/glossary.js';
import type { Role } from '../words/roles.js';
import { type Entry, Index, isOnMenu, isWholeName } from './entry.js';
import { Ear } from './sounds.js';
import { Speller, thaiSounds } from './spelling.js';
import {
  clippingsOf,
  cutsOf,
  openingsOf,
  ordinarySayings,
  LANGUAGES,
  partsOf,
  runTogether,
  Thesaurus,
  verbsOf,
  type Words,
  wordsOf,
} from './variants.js';

interface Name {
  readonly id: string;
  readonly words: Words;
  readonly whole: 'items' | 'options';
  readonly part: 'inItems' | 'inOptions';
}

/** The words of the languages and of one shop, ready for look-up. */
export class Lexicon {
  readonly exact: Index;
  /** The Thai menu words by their sound. */
  readonly bySound: Index;
  readonly latinSpeller: Speller;
  readonly thaiSpeller: Speller;
  /** Words that need no correction. */
  readonly knownWords = new Set<string>();
  private readonly entries = new Map<string, Entry>();
  private readonly thaiDishes: readonly Entry[];
  private builtEar: Ear | undefined;

  constructor(vocabulary: Vocabulary) {
    const thesaurus = new Thesaurus(vocabulary);
    this.addLanguages();
    const names = this.addNames(vocabulary, thesaurus);
    this.addCategories(vocabulary, thesaurus);
    this.addGroups(vocabulary);
    this.addIdioms();
    this.addResizing(vocabulary);

    // Only the shop's own names are worth a guess, and another food is no typo: a coke is not a cookie.
    const latinWords = new Set(names.flat().filter((word) => /^[a-z]/.test(word)));
    for (const word of [
      ...latinWords,
      ...SYNONYMS.flat().flatMap(wordsOf),
      ...[...SYNONYMS.flat(), ...OTHER_FOODS].map(keyOf),
    ])
      this.knownWords.add(word);

    const thai = [...this.entries.values()].filter((entry) => isOnMenu(entry) && /^[ก-๎]/.test(entry.key));
    const whole = thai.filter(isWholeName);
    // Later entries overwrite earlier ones, so a whole name wins over a part that sounds the same.
    const spoken = [...thai.filter(({ role, vague }) => !role && !vague), ...whole];
    this.thaiDishes = whole.filter(({ items }) => items.length > 0);
    this.exact = new Index(this.entries);
    this.bySound = new Index(new Map(spoken.flatMap((entry) => thaiSounds(entry.key).map((sound) => [sound, entry]))));
    this.latinSpeller = new Speller([...latinWords, ...runTogether(names)].filter((word) => word.length > 3));
    this.thaiSpeller = new Speller(names.map((words) => words.join('')).filter((key) => /^[ก-๎]/.test(key)));
  }

  /** Built on first use, since most messages are spelt well enough without it. */
  get ear(): Ear {
    const isName = (entry: Entry): boolean =>
      isWholeName(entry) || (entry.inItems.length > 0 && !entry.vague && !entry.role && !entry.compound);
    return (this.builtEar ??= new Ear([...this.entries.values()].filter(isName)));
  }

  /** The dishes whose Thai names start or end so. The dictionary cannot find the words inside a loanword. */
  clipped(text: string): Entry | undefined {
    const names = this.thaiDishes.filter(({ key }) => key.startsWith(text) || key.endsWith(text));
    const inItems = [...new Set(names.flatMap(({ items }) => items))];
    return inItems.length > 0 ? { key: text, items: [], options: [], inItems, inOptions: [], words: 2 } : undefined;
  }

  get(key: string): Entry | undefined {
    return this.entries.get(key);
  }

  private entry(words: Words): Entry {
    const key = words.join('');
    const entry = this.entries.get(key) ?? { key, items: [], options: [], inItems: [], inOptions: [], words: 0 };
    entry.words = Math.max(entry.words, words.length);
    this.entries.set(key, entry);
    return entry;
  }

  private addLanguages(): void {
    const enter = (phrase: string): Entry => {
      const atoms = atomsOf(phrase);
      for (const { script, key } of atoms) if (script === 'latin') this.knownWords.add(key);
      return this.entry(atoms[0]?.script === 'thai' ? [keyOf(phrase)] : atoms.map(({ key }) => key));
    };
    for (const { roles, amounts, factors, ordinals, descriptions, kinds, classWords } of LANGUAGES) {
      for (const role of Object.keys(roles) as Role[]) {
        for (const phrase of roles[role] ?? []) enter(phrase).role ??= role;
      }
      for (const [phrase, amount] of Object.entries(amounts)) enter(phrase).amount = amount;
      for (const [phrase, factor] of Object.entries(factors)) enter(phrase).factor = factor;
      for (const [phrase, ordinal] of Object.entries(ordinals)) enter(phrase).ordinal = ordinal;
      for (const phrase of descriptions) enter(phrase).vague = true;
      for (const phrase of kinds) enter(phrase).kind = true;
      for (const phrase of classWords) enter(phrase).classWord = true;
    }
  }

  /** Whole names, their synonyms and their parts. Returns the names as the shop wrote them. */
  private addNames({ items, groups }: Vocabulary, thesaurus: Thesaurus): Words[] {
    const options = groups.flatMap((group) => group.options);
    const names = [...namesOf(items, 'items', 'inItems'), ...namesOf(options, 'options', 'inOptions')];
    for (const name of names) this.addWhole(name);
    // Where a shop sells a turkey wrap, "a wrap" is no wish about packing.
    for (const { words, whole } of names) {
      const head = whole === 'items' ? this.get(words.at(-1) ?? '') : undefined;
      if (head?.role === 'request' && /^[a-z]{4}/.test(head.key)) head.role = undefined;
    }
    const variants = names.flatMap((name) =>
      thesaurus.variantsOf(name.words).map((words) => ({ ...name, words, original: name.words })),
    );
    const free = variants.filter(({ words }) => this.isFree(words));
    for (const name of names) this.addParts(name, thesaurus);
    for (const name of names.filter((some) => some.whole === 'items')) this.addEnds(name);
    const whole = free.filter(
      (variant) => variant.whole === 'options' || this.isAsNarrow(variant.words, variant.original),
    );
    for (const variant of whole) this.addWhole(variant);
    for (const { id, words, part } of variants) addOnce(this.entry(words)[part], id);
    for (const name of names.filter((some) => some.whole === 'options')) {
      for (const words of verbsOf(name.words)) {
        const known = this.get(words.join(''));
        if (!known || (!isOnMenu(known) && !known.role)) this.addWhole({ ...name, words });
      }
    }
    for (const word of variants.flatMap(({ words }) => words)) this.knownWords.add(word);
    return names.map(({ words }) => words);
  }

  /** A synonym gives way to the shop's own names and to grammar. */
  private isFree(words: Words): boolean {
    const entry = this.entries.get(words.join(''));
    return !entry || (!isWholeName(entry) && [undefined, 'ordinary', 'request', 'extra', 'half'].includes(entry.role));
  }

  /** A synonym that occurs in more items' names than the original does is no more than a part of a name. */
  private isAsNarrow(synonym: Words, original: Words): boolean {
    const [wide, narrow] = [synonym, original].map((words) => this.get(words.join(''))?.inItems ?? []);
    return wide?.every((id) => narrow?.includes(id)) ?? true;
  }

  private addWhole({ id, words, whole, part }: Name): void {
    const entry = this.entry(words);
    addOnce(entry[whole], id);
    addOnce(entry[part], id);
  }

  private addParts({ id, words, part }: Name, thesaurus: Thesaurus): void {
    // "Sugar" is no short way to say "no sugar".
    if (this.get(words[0] ?? '')?.role === 'no') return;
    for (const some of [...partsOf(words), ...clippingsOf(words), ...(part === 'inOptions' ? openingsOf(words) : [])]) {
      const synonyms = thesaurus.synonymsOf(some);
      const isFragment = some.join('').length < 3 && synonyms.length === 0;
      if (isFragment || this.dangles(some, part)) continue;
      const entry = this.entry(some);
      addOnce(entry[part], id);
      // สีชมพู in the name of a paper is sooner สี and the colour ชมพู.
      const [[clipped = ''] = []] = clippingsOf(some);
      entry.compound =
        some.length > 1
          ? some.every((word) => this.standsByItself(word))
          : this.standsByItself(clipped) && this.standsByItself(entry.key.slice(0, -clipped.length));
      for (const synonym of synonyms) {
        if (synonym.join('').length > (some.length > 1 ? 1 : 2)) addOnce(this.entry(synonym)[part], id);
      }
    }
  }

  /** The dictionary splits loanwords at random, so ทาร์ต may be found in one tart's name and missed in the next. */
  private addEnds({ id, words }: Name): void {
    for (const [opening, rest] of cutsOf(words)) {
      const entry = this.get(opening);
      if (!entry?.inItems.length || entry.role || entry.vague) continue;
      addOnce(entry.inItems, id);
      if (entry.items.length > 0 && !this.get(rest)?.role) addOnce(this.entry([rest]).inItems, id);
    }
  }

  /** A part such as "ham and", "% sugar" or "6 cookies" would swallow the grammar or the count beside a name. */
  private dangles(words: Words, part: Name['part']): boolean {
    const isGlue = (word = ''): boolean => {
      const role = this.get(word)?.role;
      return role !== undefined && GLUE.has(role) && (/^[a-z]/.test(word) || role === 'and' || words.length === 1);
    };
    const [first = '', second = ''] = words;
    const isCount = /^\d/.test(first) && (words.length === 1 || (part === 'inItems' && !this.get(second)?.role));
    const lacksNumber = words.includes('%') && !words.some((word) => /^\d/.test(word));
    return isGlue(first) || isGlue(words.at(-1)) || isCount || lacksNumber;
  }

  private standsByItself(word: string): boolean {
    const entry = this.get(word);
    return entry !== undefined && (isWholeName(entry) || entry.role === 'extra' || GLUE.has(entry.role ?? 'ordinary'));
  }

  /** A group's own name, and "regular milk" for its default or for none of its options. */
  private addGroups({ groups }: Vocabulary): void {
    for (const { id, choose, options } of groups) {
      if (wordsOf(id).length > 0) this.entry(wordsOf(id)).group = id;
      const defaults = options.filter(({ isDefault }) => isDefault);
      if (choose === 'any' || (choose === 'one' && defaults.length === 0)) continue;
      for (const words of ordinarySayings(options).filter((saying) => this.isFree(saying))) {
        this.entry(words).resets = defaults.length === 0;
        for (const option of defaults.length > 0 ? defaults : options)
          this.addWhole({ id: option.id, words, whole: 'options', part: 'inOptions' });
      }
    }
  }

  /** "Bigger" names every size, from the smallest up, and the line decides which. */
  private addResizing({ groups }: Vocabulary): void {
    const large = this.get('large')?.options ?? [];
    const sizes = groups.flatMap(({ choose, options }) => {
      const ids = options.map(({ id }) => id);
      if (choose === 'any' || ids.length < 2) return [];
      if (ids.some((id) => large.includes(id))) return large.includes(ids[0] ?? '') ? ids.toReversed() : ids;
      const amounts = options.map(({ names }) => Number(/^\d+(?![\d\s]*%)/.exec(names[0] ?? '')?.[0]));
      return amounts.every((amount, at) => amount > (amounts[at - 1] ?? 0)) ? ids : [];
    });
    for (const direction of ['up', 'down', 'largest', 'smallest'] as const) {
      const sayings = LANGUAGES.flatMap(({ resizing }) => resizing[direction].map(wordsOf));
      for (const words of sayings.filter((saying) => this.isFree(saying))) {
        for (const word of words) this.knownWords.add(word);
        this.entry(words).step = STEPS[direction];
        for (const id of sizes) this.addWhole({ id, words, whole: 'options', part: 'inOptions' });
      }
    }
  }

  private addCategories({ items }: Vocabulary, thesaurus: Thesaurus): void {
    for (const [category, members] of groupByCategory(items)) {
      const words = wordsOf(category);
      for (const spelling of words.length > 0 ? [words, ...thesaurus.variantsOf(words)] : []) {
        const entry = this.entry(spelling);
        entry.category ??= category;
        for (const id of members) addOnce(entry.inItems, id);
      }
    }
  }

  private addIdioms(): void {
    for (const [word = '', meant = ''] of PLAIN_DISHES) this.entry([word]).plain = this.get(keyOf(meant));
    for (const [word = '', meant = ''] of STAND_INS) this.entry([word]).standsFor = this.get(meant);
    for (const [blend = '', ...names] of BLENDS) {
      const [item, option] = names.map((name) => this.entries.get(keyOf(name)));
      const entry = item?.items.length && this.isFree(wordsOf(blend)) ? this.entry(wordsOf(blend)) : undefined;
      if (!entry || !item) continue;
      entry.items.push(...item.items);
      entry.inItems.push(...item.items);
      if (option?.options.length) entry.implies = option;
    }
  }
}

const STEPS = { up: 1, down: -1, largest: Infinity, smallest: -Infinity };

const GLUE = new Set<Role>(['and', 'with', 'filler', 'the', 'article', 'all', 'no', 'to', 'or', 'in']);

function namesOf(things: readonly Named[], whole: Name['whole'], part: Name['part']): Name[] {
  return things
    .flatMap(({ id, names }) =>
      // "Latte (16 oz)" is also just "Latte".
      [...new Set(names.flatMap((name) => [name, name.replace(/\(.*\)/, '')]))].map((name) => ({
        id,
        words: wordsOf(name),
        whole,
        part,
      })),
    )
    .filter(({ words }) => words.length > 0);
}

function groupByCategory(items: Vocabulary['items']): Map<string, string[]> {
  const members = new Map<string, string[]>();
  for (const { id, category } of items) if (category) members.set(category, [...(members.get(category) ?? []), id]);
  return members;
}

function addOnce(ids: string[], id: string): void {
  if (!ids.includes(id)) ids.push(id);
}

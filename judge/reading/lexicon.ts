import type { Named, Vocabulary } from '../vocabulary.js';
import { atomsOf, keyOf } from './atoms.js';
import { clippingsOf, LANGUAGES, partsOf, Thesaurus, type Words, wordsOf } from './names.js';
import { romanSound, Speller, thaiSounds } from './spelling.js';
import { BLENDS, PLAIN_DISHES, STAND_INS } from './words/glossary.js';
import type { Role } from './words/roles.js';

/** Everything that one spelling can mean. The later stages choose. */
export interface Entry {
  readonly key: string;
  /** Items and options of which this is a whole name. */
  readonly items: string[];
  readonly options: string[];
  /** Those in whose names it occurs, the whole ones included. */
  readonly inItems: string[];
  readonly inOptions: string[];
  category?: string;
  role?: Role;
  amount?: number;
  ordinal?: number;
  /** Too vague to name anything by itself: "grilled", ทอด. */
  vague?: boolean;
  /** Adds nothing after an option's name: "dressing". */
  kind?: boolean;
  /** What the word may stand for: "ice" for "iced". */
  standsFor?: Entry;
  /** What it means with nothing but a count. */
  plain?: Entry;
  /** Only a run of other names, which are the likelier reading: "ham cheese". */
  compound?: boolean;
  /** An option that the name includes: ชาเย็น is iced. */
  implies?: Entry;
  /** The most words in which any of its names is written. */
  words: number;
}

export function isWholeName(entry: Entry): boolean {
  return entry.items.length + entry.options.length > 0;
}

export function isOnMenu(entry: Entry): boolean {
  return entry.inItems.length + entry.inOptions.length > 0;
}

/** Finds entries by a spelling, and tells whether a longer spelling could still match. */
export class Index {
  private readonly sorted: readonly string[];

  constructor(readonly entries: ReadonlyMap<string, Entry>) {
    this.sorted = [...entries.keys()].sort();
  }

  hasPrefix(prefix: string): boolean {
    let [low, high] = [0, this.sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.sorted[middle] ?? '') < prefix) low = middle + 1;
      else high = middle;
    }
    return this.sorted[low]?.startsWith(prefix) ?? false;
  }
}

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
  /** Names in Latin letters by their sound, since Thai has many romanisations. */
  readonly romanised: ReadonlyMap<string, Entry>;
  /** Latin words that need no correction. */
  readonly knownWords = new Set<string>();
  private readonly entries = new Map<string, Entry>();

  constructor(vocabulary: Vocabulary) {
    const options = vocabulary.groups.flatMap((group) => group.options);
    const names = [...namesOf(vocabulary.items, 'items', 'inItems'), ...namesOf(options, 'options', 'inOptions')];
    const thesaurus = new Thesaurus(vocabulary);
    this.addLanguages();
    for (const name of names) this.addWhole(name);
    const variants = names.flatMap((name) =>
      thesaurus.variantsOf(name.words).map((words) => ({ ...name, words, original: name.words })),
    );
    const allowed = variants.filter(({ words }) => this.isFree(words));
    for (const name of names) this.addParts(name, thesaurus);
    const free = new Set(
      allowed.filter(({ words, original, whole }) => whole === 'options' || this.isAsNarrow(words, original)),
    );
    for (const variant of variants) {
      if (free.has(variant)) this.addWhole(variant);
      else addOnce(this.entry(variant.words)[variant.part], variant.id);
    }

    this.addCategories(vocabulary, thesaurus);
    this.addBlends();
    for (const [word = '', meant = ''] of PLAIN_DISHES) this.entry([word]).plain = this.entries.get(keyOf(meant));
    for (const [word = '', meant = ''] of STAND_INS) this.entry([word]).standsFor = this.entries.get(meant);

    const menuWords = [...names, ...variants].flatMap(({ words }) => words).filter((word) => /^[a-z]/.test(word));
    for (const word of menuWords) this.knownWords.add(word);
    const thai = [...this.entries.values()].filter((entry) => isOnMenu(entry) && /^[ก-๎]/.test(entry.key));
    const whole = thai.filter(isWholeName);
    // Later entries overwrite earlier ones, so a whole name wins over a part that sounds the same.
    const spoken = [...thai.filter(({ role, vague }) => !role && !vague), ...whole];
    this.exact = new Index(this.entries);
    this.bySound = new Index(new Map(spoken.flatMap((entry) => thaiSounds(entry.key).map((sound) => [sound, entry]))));
    this.latinSpeller = new Speller(menuWords.filter((word) => word.length > 3));
    this.thaiSpeller = new Speller(whole.map(({ key }) => key));
    const latin = [...this.entries.values()].filter((entry) => isWholeName(entry) && /^[a-z]{6,}$/.test(entry.key));
    this.romanised = new Map(latin.reverse().map((entry) => [romanSound(entry.key), entry]));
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
      return this.entry(atoms.map(({ key }) => key));
    };
    for (const { roles, amounts, ordinals, descriptions, kinds } of LANGUAGES) {
      for (const role of Object.keys(roles) as Role[]) {
        for (const phrase of roles[role] ?? []) enter(phrase).role ??= role;
      }
      for (const [phrase, amount] of Object.entries(amounts)) enter(phrase).amount = amount;
      for (const [phrase, ordinal] of Object.entries(ordinals)) enter(phrase).ordinal = ordinal;
      for (const phrase of descriptions) enter(phrase).vague = true;
      for (const phrase of kinds) enter(phrase).kind = true;
    }
  }

  /** A synonym gives way to the shop's own names and to grammar. */
  private isFree(words: Words): boolean {
    const entry = this.entries.get(words.join(''));
    return !entry || (!isWholeName(entry) && [undefined, 'ordinary', 'request', 'extra'].includes(entry.role));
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
    for (const some of [...partsOf(words), ...clippingsOf(words)]) {
      const known = some.map((word) => this.entries.get(word));
      // "Ham and" or "of" would swallow the grammar around a name, and "16" a count.
      const isUnitAlone = some.includes('%') && !some.some((word) => /^\d/.test(word));
      const dangles = [known[0], known.at(-1)].some((entry) => entry?.role && GLUE.has(entry.role));
      if (
        dangles ||
        isUnitAlone ||
        some.every((word) => /^[\d%]/.test(word)) ||
        (some.join('').length < 3 && thesaurus.variantsOf(some).length === 0)
      )
        continue;
      for (const spelling of some.length > 1 ? [some] : [some, ...thesaurus.variantsOf(some)]) {
        if (spelling !== some && spelling.join('').length < 3) continue;
        const entry = this.entry(spelling);
        addOnce(entry[part], id);
        if (some.length === 1) continue;
        entry.compound = known.every(
          (word) => word && (isWholeName(word) || word.role === 'extra' || GLUE.has(word.role ?? 'ordinary')),
        );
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

  private addBlends(): void {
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

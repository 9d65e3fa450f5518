import { keyOf } from '../../text/tokens.js';
import type { Named, Vocabulary } from '../../vocabulary.js';
import { common, settled, withId } from '../ids.js';
import { FOODS, glossary, isLatin, isThai, nameWords, type Role, ROLES, valued } from '../language.js';
import { type Entry, entryOf, Index, isOnMenu, isWholeName, type Work } from './entry.js';
import { Ear, Speller, thaiSounds } from './spelling.js';
import * as sayings from './thesaurus.js';
import { nameAsWords, phraseAsWords, Thesaurus, type Words } from './thesaurus.js';

interface Name {
  readonly id: string;
  readonly words: Words;
  readonly of: 'items' | 'options';
}

const PARTS = { items: 'inItems', options: 'inOptions' } as const;
const GLUE = new Set<Role | undefined>(['and', 'with', 'filler', 'the', 'article', 'all', 'no', 'to', 'or', 'in']);
/** A shop's synonym may take a word that has one of these roles. */
const WEAK_ROLES = new Set<Role | undefined>([undefined, 'ordinary', 'request', 'extra', 'half']);

/** What every shop's lexicon starts from. Of two roles the first stands, so those come in reverse. */
const LANGUAGE_WORDS = [
  ...[...ROLES].reverse().map(([role, phrases]) => [{ role }, phrases] as const),
  ...(['amount', 'factor', 'ordinal'] as const).flatMap((kind) =>
    valued(kind).map(([value, phrases]) => [{ [kind]: value }, phrases] as const),
  ),
  [{ vague: true }, nameWords('description')] as const,
  [{ kind: true }, nameWords('kind')] as const,
].flatMap(([meaning, phrases]) => phrases.map((phrase) => [phraseAsWords(phrase), meaning] as const));

/** The words of the languages and of one shop, ready for look-up. */
export class Lexicon {
  readonly exact = new Index();
  /** The Thai menu words by their sound, and the Thai dishes spelt backwards. */
  readonly bySound = new Index();
  readonly byEnding = new Index();
  readonly speller = new Speller();
  readonly ear = new Ear();
  /** Words that need no correction. Another food is no typo: a coke is not a cookie. */
  readonly knownWords = new Set([...FOODS, ...glossary('synonyms').flat().flatMap(phraseAsWords)]);

  private constructor() {}

  static *build(vocabulary: Vocabulary): Work<Lexicon> {
    const lexicon = new Lexicon();
    const thesaurus = new Thesaurus(vocabulary);
    for (const [words, meaning] of LANGUAGE_WORDS) {
      Object.assign(lexicon.entry(words), meaning);
      if (isLatin(words[0])) for (const word of words) lexicon.knownWords.add(word);
    }
    yield* lexicon.addNames(vocabulary, thesaurus);
    yield* lexicon.addCategories(vocabulary, thesaurus);
    lexicon.addGroups(vocabulary);
    lexicon.addResizing(vocabulary);
    lexicon.addIdioms();
    yield* lexicon.addSounds();
    for (const index of [lexicon.exact, lexicon.bySound, lexicon.byEnding]) yield* index.sort();
    return lexicon;
  }

  get(key = ''): Entry | undefined {
    return this.exact.entries.get(key);
  }

  /** The dishes whose names start so, or in Thai end so. The dictionary cannot find the words inside a loanword. */
  clipped(text: string): Entry | undefined {
    const found = (index: Index, prefix: string): string[] =>
      index.startingWith(prefix, 200).flatMap((key) => index.entries.get(key)!.items);
    const inItems = [...new Set([...found(this.exact, text), ...found(this.byEnding, backwards(text))])];
    return inItems.length > 0 ? entryOf(text, { inItems, words: 2 }) : undefined;
  }

  private entry(words: Words): Entry {
    const key = words.join('');
    const entry = this.get(key) ?? entryOf(key);
    entry.words = Math.max(entry.words, words.length);
    this.exact.set(key, entry);
    return entry;
  }

  private addPart({ id, words, of }: Name): Entry {
    const entry = this.entry(words);
    entry[PARTS[of]] = withId(entry[PARTS[of]], id);
    return entry;
  }

  private addWhole(name: Name): void {
    const entry = this.addPart(name);
    entry[name.of] = withId(entry[name.of], name.id);
  }

  /** Whole names, their parts and their synonyms. Each pass needs the one before it to be complete. */
  private *addNames({ items, groups }: Vocabulary, thesaurus: Thesaurus): Work {
    const names: Name[] = [];
    for (const item of items) yield void names.push(...namesOf(item, 'items'));
    for (const option of groups.flatMap(({ options }) => options)) yield void names.push(...namesOf(option, 'options'));
    for (const name of names) yield this.addOwnName(name);
    const variants: (Name & { readonly original: Words; readonly isFree: boolean })[] = [];
    for (const name of names) {
      for (const words of thesaurus.variantsOf(name.words))
        variants.push({ ...name, words, original: name.words, isFree: this.isFree(words) });
      yield;
    }
    for (const name of names) yield this.addParts(name);
    for (const name of names) yield this.addEnds(name);
    const whole: Name[] = [];
    for (const variant of variants) {
      // A synonym that occurs in more items' names than the original does is no more than a part of a name.
      const [wide = [], narrow = []] = [variant.words, variant.original].map((one) => this.get(one.join(''))?.inItems);
      const isAsNarrow = variant.of === 'options' || common(wide, narrow).length === wide.length;
      yield void (variant.isFree && isAsNarrow && whole.push(variant));
    }
    for (const variant of whole) yield this.addWhole(variant);
    for (const variant of variants) {
      for (const word of variant.words) this.knownWords.add(word);
      yield void this.addPart(variant);
    }
    for (const name of names.filter(({ of }) => of === 'options'))
      for (const words of sayings.verbsOf(name.words)) if (!this.get(words[0])) this.addWhole({ ...name, words });
  }

  private addOwnName(name: Name): void {
    const { words } = name;
    this.addWhole(name);
    // Where a shop sells a turkey wrap, "a wrap" is no wish about packing.
    const head = name.of === 'items' ? this.get(words.at(-1)) : undefined;
    if (head?.role === 'request' && isLatin(head.key) && head.key.length > 3) head.role = undefined;
    // Only the shop's own names are worth a guess. Two short words are often typed as one: "rootbeer".
    const isOneWord = isThai(words[0]) || (words.length === 2 && words.every((word) => /^\p{L}{3,4}$/u.test(word)));
    if (isOneWord) this.speller.add(words.join(''));
    for (const word of words.filter(isLatin)) {
      if (word.length > 3) this.speller.add(word);
      this.knownWords.add(word);
    }
  }

  /** A synonym gives way to the shop's own names and to grammar. */
  private isFree(words: Words): boolean {
    const entry = this.get(words.join(''));
    return !isWholeName(entry) && WEAK_ROLES.has(entry?.role);
  }

  private addParts(name: Name): void {
    const { words, of } = name;
    // "Sugar" is no short way to say "no sugar".
    if (this.get(words[0])?.role === 'no') return;
    const openings = of === 'options' ? sayings.openingsOf(words) : [];
    for (const part of [...sayings.partsOf(words), ...sayings.clippingsOf(words), ...openings]) {
      const synonyms = sayings.synonymsOf(part);
      const isFragment =
        part.length === 1 &&
        part[0]!.length < 3 &&
        synonyms.length === 0 &&
        !(of === 'options' && this.get(part[0])?.vague);
      if (isFragment || this.dangles(part, of)) continue;
      const entry = this.addPart({ ...name, words: part });
      entry.compound ??= this.isCompound(part);
      for (const synonym of synonyms)
        if (synonym.join('').length > (part.length > 1 ? 1 : 2)) this.addPart({ ...name, words: synonym });
    }
  }

  private isCompound(words: Words): boolean {
    const [[clipped = ''] = []] = words.length > 1 ? [] : sayings.clippingsOf(words);
    return (words.length > 1 ? words : [clipped, words[0]!.slice(0, -clipped.length)]).every((word) => {
      const entry = this.get(word);
      return isWholeName(entry) || entry?.role === 'extra' || GLUE.has(entry?.role);
    });
  }

  /** The dictionary splits loanwords at random, so a word may be found in one name and missed in the next. */
  private addEnds(name: Name): void {
    for (const [opening, rest] of name.of === 'items' ? sayings.cutsOf(name.words) : []) {
      const entry = this.get(opening);
      if (!entry?.inItems.length || entry.role || entry.vague) continue;
      this.addPart({ ...name, words: [opening] });
      if (entry.items.length > 0 && !this.get(rest)?.role) this.addPart({ ...name, words: [rest] });
    }
  }

  /** A part such as "ham and", "% sugar" or "6 cookies" would swallow the grammar or the count beside a name. */
  private dangles(words: Words, of: Name['of']): boolean {
    const isGlue = (word?: string): boolean => {
      const role = this.get(word)?.role;
      return GLUE.has(role) && (isLatin(word) || role === 'and' || words.length === 1);
    };
    const hasNumber = /^\d/.test(words[0]!);
    const isCount = hasNumber && (words.length === 1 || (of === 'items' && !this.get(words[1])?.role));
    const lacksNumber = words.includes('%') && !words.some((word) => /^\d/.test(word));
    return isGlue(words[0]) || isGlue(words.at(-1)) || isCount || lacksNumber;
  }

  private *addCategories({ items }: Vocabulary, thesaurus: Thesaurus): Work {
    const spellings = new Map<string, Words[]>();
    for (const { id, category = '' } of items) {
      const words = spellings.has(category) ? [] : nameAsWords(category);
      if (words.length > 0) spellings.set(category, [words, ...thesaurus.variantsOf(words)]);
      for (const words of spellings.get(category) ?? []) this.addPart({ id, words, of: 'items' }).category ??= category;
      yield;
    }
  }

  /** A group's own name, and "regular milk" for its default or for none of its options. */
  private addGroups({ groups }: Vocabulary): void {
    for (const { id, choose, options } of groups) {
      if (nameAsWords(id).length > 0) this.entry(nameAsWords(id)).group = id;
      const defaults = options.filter(({ isDefault }) => isDefault);
      if (choose === 'any' || (choose === 'one' && defaults.length === 0)) continue;
      for (const words of sayings.ordinarySayings(options).filter((saying) => this.isFree(saying))) {
        this.entry(words).resets = defaults.length === 0;
        for (const { id } of defaults.length > 0 ? defaults : options) this.addWhole({ id, words, of: 'options' });
      }
    }
  }

  /** "Bigger" names every size, from the smallest up, and the line decides which. */
  private addResizing({ groups }: Vocabulary): void {
    const large = this.get(nameWords('large')[0])?.options ?? [];
    const sizes = groups.flatMap(({ choose, options }) => {
      const ids = choose === 'any' || options.length < 2 ? [] : options.map(({ id }) => id);
      if (ids.some((id) => large.includes(id))) return large.includes(ids[0]!) ? ids.toReversed() : ids;
      const amounts = options.map(({ names }) => Number(/^\d+(?![\d\s]*%)/.exec(names[0] ?? '')?.[0]));
      return amounts.every((amount, at) => amount > (amounts[at - 1] ?? 0)) ? ids : [];
    });
    for (const [step, phrases] of valued('step')) {
      for (const words of phrases.map(phraseAsWords).filter((saying) => this.isFree(saying))) {
        for (const word of words) this.knownWords.add(word);
        this.entry(words).step = step;
        for (const id of sizes) this.addWhole({ id, words, of: 'options' });
      }
    }
  }

  private addIdioms(): void {
    const meant = (name = ''): Entry | undefined => this.get(keyOf(name));
    for (const [word, dish] of glossary('plain')) this.entry([word!]).plain = meant(dish);
    for (const [word, other] of glossary('standIns')) this.entry([word!]).standsFor = meant(other);
    for (const [blend, item, option] of glossary('blends')) {
      const words = nameAsWords(blend!);
      const ids = this.isFree(words) ? (meant(item)?.items ?? []) : [];
      for (const id of ids) this.addWhole({ id, words, of: 'items' });
      if (ids.length > 0 && meant(option)?.options.length) this.entry(words).implies = meant(option);
    }
  }

  private *addSounds(): Work {
    for (const entry of this.exact.entries.values()) {
      entry.inItems = settled(entry.inItems);
      const [isWhole, isPlain] = [isWholeName(entry), isOnMenu(entry) && !entry.role && !entry.vague];
      if (isWhole || (isPlain && entry.inItems.length > 0 && !entry.compound)) this.ear.add(entry);
      if (isThai(entry.key) && entry.items.length > 0) this.byEnding.set(backwards(entry.key), entry);
      // A whole name wins over a part that sounds the same.
      for (const sound of isThai(entry.key) && (isWhole || isPlain) ? thaiSounds(entry.key) : [])
        if (isWhole || !isWholeName(this.bySound.entries.get(sound))) this.bySound.set(sound, entry);
      yield;
    }
  }
}

function backwards(text: string): string {
  return [...text].reverse().join('');
}

/** "Latte (16 oz)" is also just "Latte". */
function namesOf({ id, names }: Named, of: Name['of']): Name[] {
  const spellings = new Set(names.flatMap((name) => [name, name.replace(/\(.*\)/, '')]));
  return [...spellings].map((name) => ({ id, words: nameAsWords(name), of })).filter(({ words }) => words.length > 0);
}

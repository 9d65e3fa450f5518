import type { GroupWords, ItemWords, OptionWords, Vocabulary } from '../vocabulary.js';
import { keyOf } from './atoms.js';
import { LANGUAGES, wordsOf } from './lexicon/variants.js';
import { THAI } from './words/thai.js';

const WEIGHT = /(?:(?!\b1\s?(?:k|ก[ิก]|โล))\d|half|ครึ่ง)\s?(?:k?g\b|kilo|gram|กรัม|กิโล|โล|กก|ขีด)/i;

/** Answers questions about the shape of a shop's menu. */
export class Menu {
  private readonly itemsById: ReadonlyMap<string, ItemWords>;
  private readonly optionsById = new Map<string, { option: OptionWords; group: GroupWords }>();

  private readonly wordsByName = new Map<string, string[]>();

  constructor(readonly vocabulary: Vocabulary) {
    this.itemsById = new Map(vocabulary.items.map((item) => [item.id, item]));
    for (const group of vocabulary.groups) {
      for (const option of group.options) this.optionsById.set(option.id, { option, group });
    }
  }

  item(id: string): ItemWords | undefined {
    return this.itemsById.get(id);
  }

  /** Of names that differ only by a plural, such as "veggie" and "veggies", those written just so. */
  spelt(ids: readonly string[], text: string): readonly string[] {
    if (ids.length < 2) return ids;
    const exact = ids.filter((id) => this.isOwnName([id], text));
    return exact.length > 0 ? exact : ids;
  }

  /** Whether the shop itself wrote this name for one of the items or options. */
  isOwnName(ids: readonly string[], text: string): boolean {
    return ids.some((id) =>
      [this.item(id), this.optionsById.get(id)?.option].some((named) =>
        named?.names.some((name) => name.toLowerCase() === text),
      ),
    );
  }

  /** The shop names one of the items in the plural: "Fries". */
  isAlwaysPlural(ids: readonly string[]): boolean {
    return ids.some((id) =>
      this.item(id)
        ?.names.find((name) => /^[a-z]/i.test(name))
        ?.endsWith('s'),
    );
  }

  /** Those of the items that have the text in a name, or all of them if none has. */
  namedWith(ids: readonly string[], text: string): readonly string[] {
    const named = ids.filter((id) => this.item(id)?.names.some((name) => name.toLowerCase().includes(text)));
    return named.length > 0 ? named : ids;
  }

  /** The options of the one group that the bot would have to ask about, if there is just one. */
  onlyQuestion(item: string): string[] {
    const asked = this.groupsOf(item).filter(({ options: [first] }) => first && this.isEssential(first.id));
    return asked.length === 1 ? asked.flatMap(({ options }) => options.map(({ id }) => id)) : [];
  }

  groupsOf(item: string): GroupWords[] {
    const taken = this.item(item)?.groups ?? [];
    return this.vocabulary.groups.filter(({ id }) => taken.includes(id));
  }

  groupOf(option: string): GroupWords | undefined {
    return this.optionsById.get(option)?.group;
  }

  priceOf(option: string): number {
    return this.optionsById.get(option)?.option.price ?? 0;
  }

  isPriced(option: string): boolean {
    return this.priceOf(option) > 0;
  }

  isDefault(option: string): boolean {
    return this.optionsById.get(option)?.option.isDefault ?? false;
  }

  takes(item: string, option: string): boolean {
    const group = this.groupOf(option);
    return group !== undefined && (this.item(item)?.groups.includes(group.id) ?? false);
  }

  /** Whether any of the items takes any of the options. */
  anyTakes(items: readonly string[], options: readonly string[]): boolean {
    return items.some((item) => options.some((option) => this.takes(item, option)));
  }

  /** Choosing it rules out the rest of its group. */
  isExclusive(option: string): boolean {
    return this.groupOf(option)?.choose !== 'any';
  }

  /** The bot has to ask for its group, so it is as much a part of the dish as the name is. */
  isEssential(option: string): boolean {
    const group = this.groupOf(option);
    return group?.choose === 'one' && !group.options.some(({ isDefault }) => isDefault);
  }

  /** Two options that one line cannot both have. */
  clash(first: string, second: string): boolean {
    return first !== second && this.isExclusive(first) && this.groupOf(first) === this.groupOf(second);
  }

  /** "Shot" means "espresso shot" sooner than "double espresso shot": the option whose name the others only add to. */
  plainest(options: string[]): string[] {
    const names = (id: string): string[] =>
      this.optionsById.get(id)?.option.names.map((name) => name.toLowerCase()) ?? [];
    const plain = options.filter((id) =>
      options.every((other) => names(id).some((name) => names(other).some((longer) => longer.includes(name)))),
    );
    return plain.length === 1 ? plain : options;
  }

  /** The options of a group whose names hold this number, for "2" in answer to "one pound or two?". */
  numbered(group: string, value: number): string[] {
    const options = this.vocabulary.groups.find(({ id }) => id === group)?.options ?? [];
    return options
      .filter(({ names }) => names.some((name) => this.words(name).includes(String(value))))
      .map(({ id }) => id);
  }

  /** Whether the counting word suits the item, as far as telling drinks from food goes. */
  isCountedIn(id: string, unit: string): boolean {
    return this.isDrink(id) === LANGUAGES.some(({ drinkUnits }) => drinkUnits.includes(unit));
  }

  /** The item or one of its options is a weight of its own, other than a kilo: "Prawns 500 g". */
  namesWeight(id: string): boolean {
    const named = [this.item(id), ...this.groupsOf(id).flatMap(({ options }) => options)];
    return named.some((one) => one?.names.some((name) => WEIGHT.test(name)));
  }

  isDrink(id: string): boolean {
    const { names = [], category } = this.item(id) ?? {};
    const choices = this.groupsOf(id).filter(({ choose }) => choose === 'one');
    const labels = [
      category ?? '',
      ...choices.flatMap(({ options }) => options.flatMap((option) => option.names.slice(0, 1))),
    ];
    const signs = [
      ...labels.map(keyOf),
      ...names.flatMap((name) => this.words(name).at(/^[a-z]/i.test(name) ? -1 : 0) ?? []),
    ];
    return LANGUAGES.some(({ drinkWords }) => drinkWords.some((word) => signs.includes(word)));
  }

  /** Two items of one category whose names share a word. */
  areAkin(first: string, second: string): boolean {
    const [one, other] = [this.item(first), this.item(second)];
    const words = new Set(other?.names.flatMap((name) => this.words(name)));
    return (
      one !== undefined &&
      one.category === other?.category &&
      one.names.flatMap((name) => this.words(name)).some((word) => words.has(word))
    );
  }

  /** They are akin by the word that says what the dish is, not by a filling: ไก่ปิ้ง and หมูปิ้ง. */
  areCookedAlike(first: string, second: string): boolean {
    const kindsOf = (id: string): string[] =>
      (this.item(id)?.names ?? []).flatMap((name) =>
        this.words(name).filter((word, at) => /^[ก-๎]/.test(word) && (at === 0 || THAI.descriptions.includes(word))),
      );
    const kinds = kindsOf(second);
    return this.areAkin(first, second) && kindsOf(first).some((kind) => kinds.includes(kind));
  }

  /** How readily one item stands in for another: 0 for not at all. */
  likeness(first: string, second: string): number {
    const [one, other] = [this.item(first), this.item(second)];
    if (!one || !other) return 0;
    const sharesGroup = one.groups.some((group) => other.groups.includes(group));
    return Number(sharesGroup) + Number(one.category === other.category);
  }

  private words(name: string): string[] {
    const words = this.wordsByName.get(name) ?? wordsOf(name);
    this.wordsByName.set(name, words);
    return words;
  }
}

import { tokenise } from '../text/tokens.js';
import type { GroupWords, ItemWords, Named, OptionWords, Vocabulary } from '../vocabulary.js';
import { kept } from './ids.js';
import { FOODS, isLatin } from './language.js';
import { numberFrom, weightFrom } from './lexicon/amounts.js';
import { shelve } from './lexicon/entry.js';
import { nameAsWords } from './lexicon/thesaurus.js';
import { marked } from './terms.js';

/**
 * While a message is read, a wish is an option that every item takes and that costs nothing. So it is shared out,
 * copied and replaced like any other. Its id holds the customer's words.
 */
const WISH = '"';
const WISHES: GroupWords = { id: WISH, choose: 'any', options: [] };

export function wishId(words: string): string {
  return WISH + words;
}

export function wordsOfWish(id: string | undefined): string | undefined {
  return id?.startsWith(WISH) ? id.slice(WISH.length) : undefined;
}

export function isWish({ ids }: { readonly ids: readonly string[] }): boolean {
  return wordsOfWish(ids[0]) !== undefined;
}

/** Answers questions about the shape of a shop's menu. */
export class Menu {
  private readonly items: ReadonlyMap<string, ItemWords>;
  private readonly options = new Map<string, OptionWords & { readonly group: GroupWords }>();
  private readonly itemsByGroups = new Map<string, string[]>();
  private readonly groupsByItems = new WeakMap<readonly string[], ReadonlySet<string>>();
  private readonly weights = new WeakMap<readonly string[], number | undefined>();
  private readonly words = new WeakMap<Named, string[][]>();

  constructor(private readonly vocabulary: Vocabulary) {
    this.items = new Map(vocabulary.items.map((item) => [item.id, item]));
    for (const { id, groups } of vocabulary.items) shelve(this.itemsByGroups, groups.join(), id);
    for (const group of vocabulary.groups)
      for (const option of group.options) this.options.set(option.id, { ...option, group });
  }

  item(id = ''): ItemWords | undefined {
    return this.items.get(id);
  }

  groupsOf(item = ''): GroupWords[] {
    return this.vocabulary.groups.filter(({ id }) => this.item(item)?.groups.includes(id));
  }

  groupOf(option = ''): GroupWords | undefined {
    return option.startsWith(WISH) ? WISHES : this.options.get(option)?.group;
  }

  priceOf(option: string): number {
    return this.options.get(option)?.price ?? 0;
  }

  isDefault(option: string): boolean {
    return this.options.get(option)?.isDefault ?? false;
  }

  /** Choosing it rules out the rest of its group. */
  isExclusive(option: string): boolean {
    return this.groupOf(option)?.choose !== 'any';
  }

  isAddOn(option: string): boolean {
    return !this.isExclusive(option) && this.priceOf(option) > 0;
  }

  /** It is free and rules nothing out, so it is likelier named to be refused than to be asked for. */
  comesAnyway(option: string): boolean {
    return !this.isExclusive(option) && this.priceOf(option) <= 0;
  }

  /** The bot has to ask for its group, so it is as much a part of the dish as the name is. */
  isEssential(option = ''): boolean {
    const group = this.groupOf(option);
    return group?.choose === 'one' && !group.options.some(({ isDefault }) => isDefault);
  }

  /** Two options that one line cannot both have. */
  clash(first = '', second = ''): boolean {
    const group = this.groupOf(first);
    return first !== second && group !== undefined && group.choose !== 'any' && group === this.groupOf(second);
  }

  takes(item: string, option: string): boolean {
    const group = this.groupOf(option);
    return group === WISHES || (this.item(item)?.groups.includes(group?.id ?? '') ?? false);
  }

  /** Whether any of the items takes any of the options. */
  anyTakes(items: readonly string[], options: readonly string[] = []): boolean {
    if (items.length < 4) return items.some((item) => options.some((option) => this.takes(item, option)));
    const taken = (): Set<string> => new Set([WISH, ...items.flatMap((item) => this.item(item)?.groups ?? [])]);
    const groups = kept(this.groupsByItems, items, taken);
    return options.some((option) => groups.has(this.groupOf(option)?.id ?? ''));
  }

  /** The first items that take one of each list of options. */
  takersOf(choices: readonly (readonly string[])[], most: number): string[] {
    const takers = [...this.itemsByGroups.values()].filter(([id]) => choices.every((ids) => this.anyTakes([id!], ids)));
    return takers.flatMap((ids) => ids.slice(0, most)).slice(0, most);
  }

  /** Those for which the shop itself wrote just this name. */
  called(ids: readonly string[], text: string): readonly string[] {
    const isCalled = (named?: Named): boolean => named?.names.some((name) => name.toLowerCase() === text) ?? false;
    return ids.filter((id) => isCalled(this.item(id)) || isCalled(this.options.get(id)));
  }

  /** "Shot" means "espresso shot" sooner than "double espresso shot": the option whose name the others only add to. */
  plainest(options: readonly string[]): readonly string[] {
    const names = (id: string): string[][] => this.wordsOf(this.options.get(id));
    const isWithin = (id: string, other: string): boolean =>
      names(id).some((name) => names(other).some((longer) => name.every((word) => longer.includes(word))));
    const plain = options.filter((id) => options.every((other) => isWithin(id, other)));
    return plain.length === 1 ? plain : options;
  }

  /** The options of a group whose names hold this number, for "2" in answer to "one pound or two?". */
  numbered(group: string, value: number | undefined): string[] {
    const options = this.vocabulary.groups.find(({ id }) => id === group)?.options ?? [];
    return options.filter((option) => this.wordsOf(option).flat().includes(String(value))).map(({ id }) => id);
  }

  /** The kilos in the name of an item or an option: "Prawns 500 g". */
  weightIn({ names }: Named): number | undefined {
    return kept(
      this.weights,
      names,
      () =>
        names
          .map((raw) => ({ raw, tokens: tokenise(raw) }))
          .flatMap((text) =>
            text.tokens.flatMap((_, at) => weightFrom(text, at, numberFrom(text, at))?.value ?? []),
          )[0],
    );
  }

  isDrink(id: string): boolean {
    const item = this.item(id);
    const heads = this.wordsOf(item).map((words) => words.at(isLatin(words[0]) ? -1 : 0) ?? '');
    const choices = this.groupsOf(id).flatMap(({ choose, options }) => (choose === 'one' ? options : []));
    const signs = [
      ...heads,
      item?.category?.toLowerCase() ?? '',
      ...choices.map((one) => this.wordsOf(one)[0]?.join('') ?? ''),
    ];
    return signs.some((text) => marked({ text }, 'drinkName'));
  }

  comesInPairs(id: string): boolean {
    return this.item(id)?.byThePair ?? this.describing(id).some((text) => marked({ text }, 'paired'));
  }

  isEatenOrDrunk(id: string): boolean {
    return this.isDrink(id) || this.describing(id).some((word) => FOODS.has(word));
  }

  /** Whether a name of `id` has nothing that a name of `other` lacks, but for this word. */
  differsBy(word: string, id: string, other: string): boolean {
    const keys = this.wordsOf(this.item(other)).map((words) => words.join(''));
    return this.wordsOf(this.item(id)).some((words) => {
      const rest = words.map((one) => one.replace(word, '')).filter(Boolean);
      return (
        words.join('').includes(word) && rest.length > 0 && keys.some((key) => rest.every((one) => key.includes(one)))
      );
    });
  }

  /** Whether a name of `id` has more than half the words of a name of `other`. */
  hasMostOfName(id: string, other: string): boolean {
    const own = this.wordsOf(this.item(id)).flat();
    return this.wordsOf(this.item(other)).some(
      (words) => words.filter((word) => own.includes(word)).length > words.length / 2,
    );
  }

  /** How readily one item stands in for another: 0 for not at all. */
  likeness(first: string, second: string): number {
    const [one, other] = [this.item(first), this.item(second)];
    const sharesGroup = one?.groups.some((group) => other?.groups.includes(group));
    return Number(sharesGroup ?? false) + Number(one?.category === other?.category);
  }

  /** The words of an item's names and category, and each two together, as the dictionary may have cut one word. */
  private describing(id: string): string[] {
    const item = this.item(id);
    const names = [...this.wordsOf(item), nameAsWords(item?.category ?? '')];
    return names.flatMap((words) => words.flatMap((word, at) => [word, word + words[at + 1]]));
  }

  private wordsOf(named: Named | undefined): string[][] {
    return named ? kept(this.words, named, () => named.names.map(nameAsWords)) : [];
  }
}

import type { GroupWords, ItemWords, OptionWords, Vocabulary } from '../vocabulary.js';

/** Answers questions about the shape of a shop's menu. */
export class Menu {
  private readonly itemsById: ReadonlyMap<string, ItemWords>;
  private readonly optionsById = new Map<string, { option: OptionWords; group: GroupWords }>();

  constructor(readonly vocabulary: Vocabulary) {
    this.itemsById = new Map(vocabulary.items.map((item) => [item.id, item]));
    for (const group of vocabulary.groups) {
      for (const option of group.options) this.optionsById.set(option.id, { option, group });
    }
  }

  item(id: string): ItemWords | undefined {
    return this.itemsById.get(id);
  }

  groupOf(option: string): GroupWords | undefined {
    return this.optionsById.get(option)?.group;
  }

  isPriced(option: string): boolean {
    return this.optionsById.get(option)?.option.priced ?? false;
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

  /** How readily one item stands in for another: 0 for not at all. */
  likeness(first: string, second: string): number {
    const [one, other] = [this.item(first), this.item(second)];
    if (!one || !other) return 0;
    const sharesGroup = one.groups.some((group) => other.groups.includes(group));
    return Number(sharesGroup) + Number(one.category === other.category);
  }
}

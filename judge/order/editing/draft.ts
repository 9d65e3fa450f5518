import { formatOption, type Line, type Modifier, parseOption } from '../../line.js';
import type { Menu } from '../menu.js';

/** A line while a message is being applied to it. */
export interface Row {
  item: string;
  quantity: number;
  options: string[];
  /** Made by this message. */
  readonly fresh: boolean;
}

/** The order being edited. It keeps every row within what the menu allows. */
export class Draft {
  rows: Row[];

  constructor(
    lines: readonly Line[],
    private readonly menu: Menu,
  ) {
    this.rows = lines.map((line) => ({ ...line, options: [...line.options], fresh: false }));
  }

  /** Equal rows are merged and empty ones dropped. */
  get lines(): Line[] {
    const merged = new Map<string, Line>();
    for (const { item, quantity, options } of this.rows.filter((row) => row.quantity > 0)) {
      const key = JSON.stringify([item, options.toSorted()]);
      merged.set(key, { item, quantity: quantity + (merged.get(key)?.quantity ?? 0), options: [...options] });
    }
    return [...merged.values()];
  }

  get live(): Row[] {
    return this.rows.filter(({ quantity }) => quantity > 0);
  }

  add(item: string, quantity: number, options: readonly string[] = []): Row {
    const row = { item, quantity, options: this.fitting(item, options), fresh: true };
    this.rows.push(row);
    return row;
  }

  /** Moves some of a row to a new row after it. */
  split(row: Row, quantity: number): Row {
    const part = { ...row, quantity, options: [...row.options] };
    row.quantity -= quantity;
    this.rows.splice(this.rows.indexOf(row), 0, part);
    return part;
  }

  /** The options carry over as far as the new item takes them. */
  changeItem(row: Row, item: string): void {
    row.item = item;
    row.options = this.fitting(item, row.options);
  }

  /** False when the row cannot say all that was wished, so that the words must go to the kitchen. */
  choose(row: Row, id: string, modifier: Modifier | undefined): boolean {
    const { menu } = this;
    if (modifier === 'no' || modifier === 'no:extra') return this.refuse(row, id, modifier);
    const isPlain = menu.isExclusive(id) || (modifier === 'extra' && menu.isPriced(id));
    const kept = row.options.filter((option) => {
      const other = parseOption(option).id;
      return other !== id && !menu.clash(id, other);
    });
    // "A cheese pizza with extra cheese" and "extra cheese on a cheese pizza" are the same.
    const isRepeat = row.fresh && !modifier && row.options.includes(`extra:${id}`);
    if (!isRepeat) row.options = [...kept, formatOption({ id, modifier: isPlain ? undefined : modifier })];
    return !modifier || !menu.isExclusive(id) || (modifier === 'extra' && menu.isPriced(id));
  }

  private refuse(row: Row, id: string, modifier: 'no' | 'no:extra'): boolean {
    const { menu } = this;
    const group = menu.groupOf(id);
    const wasChosen =
      row.options.includes(modifier === 'no' ? id : `extra:${id}`) || (menu.isPriced(id) && row.options.includes(id));
    const keepsPlain = modifier === 'no:extra' && !menu.isPriced(id);
    row.options = row.options.filter((option) => parseOption(option).id !== id || (keepsPlain && option === id));
    if (row.options.some((option) => menu.clash(id, parseOption(option).id))) {
      return row.options.some((option) => menu.clash(id, option));
    }
    if (group?.choose === 'one') {
      const [other, ...more] = group.options.filter((option) => option.id !== id);
      if (other && more.length === 0) row.options.push(other.id);
      return wasChosen || more.length === 0;
    }
    // Taking back what was asked for leaves the item as it comes.
    if (wasChosen && (!row.fresh || menu.isPriced(id))) return true;
    row.options.push(formatOption({ id, modifier: keepsPlain && !menu.isExclusive(id) ? modifier : 'no' }));
    return true;
  }

  private fitting(item: string, options: readonly string[]): string[] {
    return options.filter((option) => this.menu.takes(item, parseOption(option).id));
  }
}

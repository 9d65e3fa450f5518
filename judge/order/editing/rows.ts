import { formatOption, type Line, mergeLines, type Modifier, parseOption, toTheGram } from '../../line.js';
import { type Menu, wishId, wordsOfWish } from '../menu.js';
import { isInscription } from '../talk/quotes.js';
import { isRivalOf } from './families.js';

/** A line while a message is being applied to it. The wishes of its note are among its options. */
export interface Row {
  item: string;
  quantity: number;
  options: string[];
  /** Made by this message. */
  readonly fresh: boolean;
}

const BETWEEN_WISHES = '; ';
/** The oldest give way, so that a line cannot grow without end. */
const MOST_WISHES = 8;

export function lineOf({ item, quantity, options }: Omit<Row, 'fresh'>): Line {
  const wishes = options.flatMap((option) => wordsOfWish(option) ?? []);
  const note = wishes.slice(-MOST_WISHES).join(BETWEEN_WISHES);
  const chosen = options.filter((option) => wordsOfWish(option) === undefined);
  return { item, quantity: toTheGram(quantity), options: chosen, ...(note && { note }) };
}

export function optionsAndWishesOf({ options, note }: Line): string[] {
  return [...options, ...(note ? note.split(BETWEEN_WISHES).map(wishId) : [])];
}

/** The line without the wishes that a choice among these options replaces. */
export function withoutRivals(line: Line, optionNames: readonly string[]): Line {
  const options = optionsAndWishesOf(line).filter((one) => !isRivalOf(wordsOfWish(one), optionNames));
  return lineOf({ ...line, options });
}

/** The lines being edited. It keeps every row within what the menu allows. */
export class Rows {
  readonly all: Row[];

  constructor(
    lines: readonly Line[],
    private readonly menu: Menu,
  ) {
    this.all = lines.map((line) => ({
      item: line.item,
      quantity: line.quantity,
      options: optionsAndWishesOf(line),
      fresh: false,
    }));
  }

  get lines(): Line[] {
    const whole = (row: Row): Row =>
      this.menu.item(row.item)?.unit ? row : { ...row, quantity: Math.ceil(row.quantity) };
    return mergeLines(this.all.map((row) => lineOf(whole(row))));
  }

  get live(): Row[] {
    return this.all.filter(({ quantity }) => quantity > 0);
  }

  add(item: string, quantity: number, options: readonly string[] = []): Row {
    const row = { item, quantity, options: this.fitting(item, options), fresh: true };
    this.all.push(row);
    return row;
  }

  /** Moves some of a row to a new row beside it. */
  split(row: Row, quantity: number): Row {
    const part = { ...row, quantity, options: [...row.options] };
    row.quantity -= quantity;
    this.all.splice(this.all.indexOf(row), 0, part);
    return part;
  }

  /** The options carry over as far as the new item takes them. */
  changeItem(row: Row, item: string): void {
    row.item = item;
    row.options = this.fitting(item, row.options);
  }

  /** False when an id cannot say all that was wished, so that the words must go on the line. */
  choose(row: Row, id: string, modifier?: Modifier, portions?: number): boolean {
    const { menu } = this;
    if (modifier === 'no' || modifier === 'no:extra') return this.refuse(row, id, modifier);
    const isBought = modifier === 'extra' && menu.priceOf(id) > 0;
    const option = formatOption({ id, modifier: isBought || menu.isExclusive(id) ? undefined : modifier });
    // "A cheese pizza with extra cheese" and "extra cheese on a cheese pizza" are the same.
    const isRepeat = row.options.includes(option) || (row.fresh && !modifier && row.options.includes(`extra:${id}`));
    const inscribes = (one: string): boolean => isInscription(wordsOfWish(one) ?? '');
    const replacesInscription = !row.fresh && inscribes(id);
    const isFirstChoice =
      !row.fresh && !modifier && menu.isExclusive(id) && !row.options.some((one) => menu.clash(id, one));
    const offered = (isFirstChoice && menu.groupOf(id)?.options.flatMap(({ names }) => names)) || [];
    const givesWay = (other: string): boolean =>
      other === id ||
      isRivalOf(wordsOfWish(other), offered) ||
      menu.clash(id, other) ||
      (!row.fresh && isRestated(other, id)) ||
      (replacesInscription && inscribes(other));
    if (!isRepeat || portions)
      row.options = [
        ...row.options.filter((one) => !givesWay(parseOption(one).id)),
        ...Array<string>(portions ?? 1).fill(option),
      ];
    return !modifier || isBought || !menu.isExclusive(id);
  }

  private refuse(row: Row, id: string, modifier: 'no' | 'no:extra'): boolean {
    const { menu } = this;
    const [group, isPriced] = [menu.groupOf(id), menu.priceOf(id) > 0];
    const wasChosen = row.options.includes(modifier === 'no' || isPriced ? id : `extra:${id}`);
    const keepsPlain = modifier === 'no:extra' && !isPriced;
    row.options = row.options.filter((option) => parseOption(option).id !== id || (keepsPlain && option === id));
    // "Iced, not hot" says nothing more, but "seafood, no squid" does.
    if (row.options.some((option) => menu.clash(id, option)))
      return group!.options.length < 3 || menu.isDrink(row.item);
    if (group?.choose === 'one') {
      const [other, ...more] = group.options.filter((option) => option.id !== id);
      if (other && more.length === 0) row.options.push(other.id);
      return wasChosen || more.length === 0 || (menu.isEssential(id) && menu.isDrink(row.item));
    }
    // Taking back what was asked for leaves the item as it comes.
    if (wasChosen && (!row.fresh || isPriced)) return true;
    // So does "one with egg, one without".
    const hasIt = ({ item, options }: Row): boolean => item === row.item && options.includes(id);
    if (isPriced && modifier === 'no' && this.all.some(hasIt)) return true;
    row.options.push(formatOption({ id, modifier: keepsPlain && !menu.isExclusive(id) ? modifier : 'no' }));
    return true;
  }

  private fitting(item: string, options: readonly string[]): string[] {
    return options.filter((option) => this.menu.takes(item, parseOption(option).id));
  }
}

/** "No more less ice" takes the place of "less ice". */
function isRestated(earlier: string, later: string): boolean {
  const words = wordsOfWish(earlier);
  return words !== undefined && words.length > 4 && (wordsOfWish(later)?.includes(words) ?? false);
}

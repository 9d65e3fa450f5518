/** One row of an order. An option is an id, bare or behind a modifier: `iced`, `no:sugar`, `extra:foam`. */
export interface Line {
  readonly item: string;
  /** A whole number, except of an item that is sold by weight: then kilos, to the gram. */
  readonly quantity: number;
  /** An add-on that is wanted twice on each is listed twice, and is charged twice. */
  readonly options: readonly string[];
  /** The wishes, inscription or person's name that belong to this dish, in the customer's words. */
  readonly note?: string;
}

export type Modifier = 'no:extra' | 'no' | 'extra' | 'light';

export interface ChosenOption {
  readonly id: string;
  readonly modifier: Modifier | undefined;
}

const MODIFIERS: readonly Modifier[] = ['no:extra', 'no', 'extra', 'light'];

export function parseOption(option: string): ChosenOption {
  const modifier = MODIFIERS.find((candidate) => option.startsWith(`${candidate}:`));
  return { id: modifier ? option.slice(modifier.length + 1) : option, modifier };
}

export function formatOption({ id, modifier }: ChosenOption): string {
  return modifier ? `${modifier}:${id}` : id;
}

/** Ids of the options that end up in the item: all but the refused ones. */
export function includedOptions(line: Line): string[] {
  return line.options
    .map(parseOption)
    .filter(({ modifier }) => modifier !== 'no' && modifier !== 'no:extra')
    .map(({ id }) => id);
}

/** Each option of the line once, with how many of it go on each item. */
export function countedOptions({ options }: Pick<Line, 'options'>): { option: string; count: number }[] {
  return [...new Set(options)].map((option) => ({ option, count: options.filter((one) => one === option).length }));
}

/** Equal for lines that differ in quantity alone. */
export function dishKey({ item, options, note }: Line): string {
  return JSON.stringify([item, options.toSorted(), note ?? '']);
}

/** Adds up the lines that are the same dish with the same note, and drops the empty ones. */
export function mergeLines(lines: readonly Line[]): Line[] {
  const merged = new Map<string, Line>();
  for (const line of lines.filter(({ quantity }) => quantity > 0)) {
    const key = dishKey(line);
    const twin = merged.get(key);
    merged.set(key, { ...(twin ?? line), quantity: toTheGram(line.quantity + (twin?.quantity ?? 0)) });
  }
  return [...merged.values()];
}

/** Sums of weights pick up the errors of binary fractions. */
export function toTheGram(kilos: number): number {
  return Number.isInteger(kilos) ? kilos : Math.round(kilos * 1000) / 1000;
}

/** One of an item, in each of the ways in which it was asked about, or else plain. */
export function asAskedAbout(item: string, dishes: readonly Line[] = []): Line[] {
  const own = dishes.filter((dish) => dish.item === item).map((dish) => ({ ...dish, quantity: 1 }));
  return own.length > 0 ? own : [{ item, quantity: 1, options: [] }];
}

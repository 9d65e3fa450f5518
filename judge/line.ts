/** One row of an order. An option is an id, bare or behind a modifier: `iced`, `no:sugar`, `extra:foam`. */
export interface Line {
  readonly item: string;
  readonly quantity: number;
  readonly options: readonly string[];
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

import { Scan } from './scan.js';

/** In baht or the like, as typed: so much `off`, down `to` so much, or a `percent`. */
export interface Amount {
  readonly off?: number;
  readonly to?: number;
  readonly percent?: number;
}

/** The first reduction of a price that a text names. */
export function findAmount(text: string): Amount | undefined {
  return Scan.of(text).find<Amount>({
    percentage: ({ value }) => ({ percent: value }),
    'amount off': ({ value }) => ({ off: value }),
    'price offered': ({ value }) => ({ to: value }),
  })[0]?.meaning;
}

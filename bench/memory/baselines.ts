import { WRONG_DEFAULT_COST } from '../../memory/tiers/filling.js';
import type { Visit } from './customers.js';

/** What a policy did with the gaps that customers left, judged by what they truly wanted. */
export class Tally {
  right = 0;
  wrong = 0;
  asked = 0;

  get cost(): number {
    return this.asked + WRONG_DEFAULT_COST * this.wrong;
  }

  count({ names, wants }: Visit, filled: string | undefined): void {
    if (names) return;
    if (filled === undefined) this.asked++;
    else if (filled === wants) this.right++;
    else this.wrong++;
  }
}

/** What ends up in the order when `filled` is the default. */
export function ordered({ names, corrects, wants }: Visit, filled: string | undefined): string {
  return names || corrects ? wants : (filled ?? wants);
}

/** Fills a gap when the last `agreeing` orders, of the item or of any, had the same option. */
function simple(agreeing: number, byItem: boolean): (visits: readonly Visit[], tally: Tally) => void {
  return (visits, tally) => {
    const past = new Map<string, string[]>();
    for (const visit of visits) {
      const key = byItem ? `${visit.customer} ${visit.item}` : visit.customer;
      const last = past.get(key) ?? [];
      const filled = last.length === agreeing && new Set(last).size === 1 ? last[0] : undefined;
      tally.count(visit, filled);
      past.set(key, [...last, ordered(visit, filled)].slice(-agreeing));
    }
  };
}

export const BASELINES = {
  last: simple(1, false),
  'last by item': simple(1, true),
  'last two': simple(2, false),
  'last two by item': simple(2, true),
};

import { includedOptions, parseOption, type Line } from '../judge/line.js';
import type { Asked } from '../judge/understanding.js';
import { type Draft, missingFromLabel } from './draft.js';
import { awaitsFee, type Bill } from './order/bill.js';
import type { Money, OptionGroup, Shop } from './shop.js';
import { needsTime } from './schedule.js';

/** A draft's lines, with the options that memory and the shop's defaults supply. */
export interface FilledDraft {
  readonly lines: readonly Line[];
  /** Required options that nobody supplied. */
  readonly gaps: readonly { readonly line: number; readonly group: string }[];
  /** Options that memory supplied. */
  readonly recalled: readonly string[];
}

/** What the customer would get and pay. */
export interface Quote extends Omit<FilledDraft, 'lines'>, Bill {
  /** The part of the total that is asked for first. */
  readonly deposit?: Money;
  /** Its promotions overlap in too many ways to be sure of the lowest price, so the owner is asked to check it. */
  readonly mayCostLess?: true;
}

/** What memory knows of one customer's taste in one item, by option id. */
export interface Habits {
  readonly prefer: readonly string[];
  readonly avoid: readonly string[];
}

export type Recall = (line: Line) => Habits;

export const NO_HABITS: Recall = () => ({ prefer: [], avoid: [] });

/** The customer's words beat memory, and memory beats the shop's default. */
export function fillGaps(shop: Shop, draft: Draft, recall: Recall, soldOut: (option: string) => boolean): FilledDraft {
  const gaps: { line: number; group: string }[] = [];
  const recalled = new Set<string>();

  const lines = draft.lines.map((line, index) => {
    const options = [...line.options];
    const habits = recall(line);
    for (const group of shop.items.get(line.item)?.groups ?? []) {
      const { fromMemory, fromShop, missing } = fill(group, line, habits, soldOut);
      options.push(...fromMemory, ...fromShop);
      for (const option of fromMemory) recalled.add(option);
      if (missing) gaps.push({ line: index, group: group.id });
    }
    return { ...line, options: inMenuOrder(shop, { ...line, options }) };
  });
  return { lines, gaps, recalled: [...recalled] };
}

export function inMenuOrder({ items }: Shop, { item, options }: Line): readonly string[] {
  if (options.length < 2) return options;
  const listed = items.get(item)?.groups.flatMap((group) => group.options.map(({ id }) => id)) ?? [];
  return options.toSorted((a, b) => listed.indexOf(parseOption(a).id) - listed.indexOf(parseOption(b).id));
}

/** What must still be asked before the draft can be shown for a yes. */
export function nextGap(shop: Shop, draft: Draft, quote: Quote): Asked | 'items' | undefined {
  if (draft.ambiguity) return { about: 'which', ambiguity: draft.ambiguity };
  if (draft.lines.length === 0) return 'items';
  if (quote.gaps[0]) return { about: 'option', ...quote.gaps[0] };
  if (draft.due === undefined && (draft.when || needsTime(shop, draft))) return { about: 'time' };
  if (draft.delivery && !draft.address) return { about: 'address' };
  if (awaitsFee(quote) && !draft.pinAsked) return { about: 'pin' };
  const missing = missingFromLabel(draft);
  if (missing[0]) return { about: missing.includes('address') ? 'address' : missing[0] };
  return shop.askPhone && !draft.phone ? { about: 'phone' } : undefined;
}

interface Filling {
  readonly fromMemory: readonly string[];
  readonly fromShop: readonly string[];
  readonly missing: boolean;
}

function fill(group: OptionGroup, line: Line, habits: Habits, soldOut: (option: string) => boolean): Filling {
  const included = includedOptions(line);
  if (group.choose !== 'any' && group.options.some(({ id }) => included.includes(id))) {
    return { fromMemory: [], fromShop: [], missing: false };
  }
  const named = line.options.map((option) => parseOption(option).id);
  const open = group.options.filter(({ id }) => !named.includes(id) && !soldOut(id));
  const liked = habits.prefer.filter((id) => open.some((option) => option.id === id));
  const defaults = open.filter(({ id, isDefault }) => isDefault && !liked.includes(id) && !habits.avoid.includes(id));

  if (group.choose === 'any') {
    // A priced add-on comes only when asked for, so there is no need to refuse it.
    const leftOut = open.filter(({ id, price, isDefault }) => habits.avoid.includes(id) && (isDefault || price === 0));
    const fromMemory = [...liked, ...leftOut.map(({ id }) => `no:${id}`)];
    return { fromMemory, fromShop: defaults.map(({ id }) => id), missing: false };
  }
  const fromMemory = liked.slice(0, 1);
  const fromShop = fromMemory.length === 0 ? defaults.slice(0, 1).map(({ id }) => id) : [];
  return { fromMemory, fromShop, missing: group.choose === 'one' && fromMemory.length + fromShop.length === 0 };
}

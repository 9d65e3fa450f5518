import { toTheGram } from '../../judge/line.js';
import { addDays, isWithin, localTime, MINUTES_PER_DAY, weekdayOf } from '../calendar.js';
import { groupBy } from '../group-by.js';
import type { Money, Promotion, Shop } from '../shop.js';

/** What a bill keeps of a promotion, so that a change can honour it after it has ended. */
export type Deal = Pick<Promotion, 'name' | 'nameEn' | 'items' | 'offer'>;

/** So many of one dish at one price, and the deals that they may be part of. */
export interface Lot {
  readonly quantity: number;
  readonly each: Money;
  /** The part of `each` that options add, which a bundle's price does not cover. */
  readonly extras: Money;
  readonly deals: readonly Deal[];
}

/** Beyond this many steps the search leaves out its least promising bundle, so that no order can stall a turn. */
const MOST_STEPS = 300_000;
/** No more than this could fit in those steps. */
const MOST_BUNDLES = 12;

/** Promotions go by when the order is placed. Hours that pass midnight belong to the day on which they start. */
export function promotionsAt({ promotions, timezone }: Shop, at: number): Promotion[] {
  if (promotions.length === 0) return [];
  const { date, minutes } = localTime(timezone, at);
  return promotions.filter(({ from, until, days, hours }) => {
    const runsOn = (day: string): boolean =>
      day >= (from ?? day) && day <= (until ?? day) && (days?.includes(weekdayOf(day)) ?? true);
    if (!hours) return runsOn(date);
    return (
      (runsOn(date) && isWithin(hours, minutes)) ||
      (runsOn(addDays(date, -1)) && isWithin(hours, minutes + MINUTES_PER_DAY))
    );
  });
}

/** What each deal saves at the lowest price that they allow, with no item in two of them. */
export function bestSavings(separate: readonly Lot[]): Map<Deal, Money> {
  const lots = joined(separate);
  const savings = new Map<Deal, number>();
  const take = (use: Use | undefined, count: number): void => {
    if (use) savings.set(use.deal, (savings.get(use.deal) ?? 0) + use.saves * count);
  };
  for (const lot of lots) take(bestAlone(lot), lot.quantity % 1);
  for (const linked of linkedByBundles(lots.map(choiceFor)))
    for (const [use, count] of bestUses(linked)) take(use, count);
  const rounded = [...savings].map(([deal, saved]) => [deal, Math.round(saved)] as const);
  return new Map(rounded.filter(([, saved]) => saved > 0));
}

/** Two half kilos of the same thing make a whole one. */
function joined(lots: readonly Lot[]): Lot[] {
  const deals = [...new Set(lots.flatMap((lot) => lot.deals))];
  const alike = groupBy(lots, (lot) => [lot.each, lot.extras, lot.deals.map((deal) => deals.indexOf(deal))].join());
  return [...alike.values()].flatMap(([first, ...others]) =>
    first
      ? { ...first, quantity: toTheGram(others.reduce((sum, { quantity }) => sum + quantity, first.quantity)) }
      : [],
  );
}

/** One item's place in a deal. A percentage is a bundle of one. */
interface Use {
  readonly deal: Deal;
  readonly size: number;
  readonly saves: number;
}

interface Choice {
  readonly count: number;
  /** For an item that is in no bundle. */
  readonly alone: Use | undefined;
  readonly bundles: readonly Use[];
}

function usesOf({ each, extras, deals }: Lot): Use[] {
  return deals.map((deal) => {
    const { offer } = deal;
    return offer.kind === 'percent'
      ? { deal, size: 1, saves: (each * offer.percent) / 100 }
      : { deal, size: offer.quantity, saves: each - extras - offer.price / offer.quantity };
  });
}

function bestAlone(lot: Lot): Use | undefined {
  return bestOf(usesOf(lot).filter(({ size }) => size === 1));
}

function bestOf(uses: readonly Use[]): Use | undefined {
  return uses.reduce<Use | undefined>((best, use) => (use.saves > (best?.saves ?? 0) ? use : best), undefined);
}

function choiceFor(lot: Lot): Choice {
  const bundles = usesOf(lot).filter(({ size }) => size > 1);
  return { count: Math.floor(lot.quantity), alone: bestAlone(lot), bundles };
}

/** Dishes that share no bundle are priced apart, which keeps each search small. */
function linkedByBundles(choices: readonly Choice[]): Choice[][] {
  return choices.reduce<Choice[][]>((sets, choice) => {
    const own = new Set(choice.bundles.map(({ deal }) => deal));
    const linked = sets.filter((set) => set.some(({ bundles }) => bundles.some(({ deal }) => own.has(deal))));
    return [...sets.filter((set) => !linked.includes(set)), [...linked.flat(), choice]];
  }, []);
}

function keeping(choices: readonly Choice[], isKept: (use: Use) => boolean): Choice[] {
  return choices.map((one) => ({ ...one, bundles: one.bundles.filter(isKept) }));
}

type Counted = readonly [Use | undefined, number];

function bestUses(linked: readonly Choice[]): Counted[] {
  const items = linked.reduce((sum, { count }) => sum + count, 0);
  const choices = keeping(linked, ({ size }) => size <= items);
  const parts = choices.map(withBulkSettled);
  const open = parts.map(({ rest }) => rest);
  const uses = open.flatMap(({ bundles }) => bundles);
  const sizes = new Map(uses.map(({ deal, size }) => [deal, size]));
  const states = [...sizes.values()].reduce((product, size) => product * size, 1);
  const steps = states * open.reduce((sum, { count, bundles }) => sum + count * bundles.length, 0);
  if (sizes.size === 1) return withOneBundle(choices, states);
  if (steps <= MOST_STEPS) return [...parts.map(({ bulk }) => bulk), ...search(open, sizes)];
  const ranked = [...new Set(uses.toSorted((a, b) => b.saves - a.saves).map(({ deal }) => deal))];
  const kept = ranked.slice(0, Math.min(MOST_BUNDLES, ranked.length - 1));
  return linkedByBundles(keeping(choices, ({ deal }) => kept.includes(deal))).flatMap(bestUses);
}

/** The items that gain most by it go in first, in as many whole bundles as still pay. */
function withOneBundle(choices: readonly Choice[], size: number): Counted[] {
  const gainOf = ({ bundles: [use], alone }: Choice): number => (use ? use.saves - (alone?.saves ?? 0) : -Infinity);
  const ranked = choices.toSorted((a, b) => gainOf(b) - gainOf(a) || 0);
  const gains = ranked.flatMap((choice) => Array<number>(choice.count).fill(gainOf(choice)));
  const pays = (from: number): boolean => gains.slice(from, from + size).reduce((sum, gain) => sum + gain, 0) > 0;
  let bundled = 0;
  while (bundled + size <= gains.length && pays(bundled)) bundled += size;
  return ranked.flatMap(({ count, alone, bundles: [use] }): Counted[] => {
    const own = Math.min(count, bundled);
    bundled -= own;
    return [
      [use, own],
      [alone, count - own],
    ];
  });
}

/** Of a large quantity, all but the last few go where they save most: any more elsewhere could be swapped for those. */
function withBulkSettled(choice: Choice): { bulk: Counted; rest: Choice } {
  const { count, alone, bundles } = choice;
  const best = bestOf([...(alone ? [alone] : []), ...bundles]);
  const size = best?.size ?? 1;
  const contested = bundles.reduce((sum, other) => sum + (other === best ? 0 : other.size * size), 2 * size);
  const settled = Math.max(0, Math.floor((count - contested) / size)) * size;
  return { bulk: [best, settled], rest: { ...choice, count: count - settled } };
}

interface Path {
  readonly saves: number;
  readonly use?: Use;
  readonly before?: Path;
}

/** Item by item, keeps the best path to each state. A state's digits say how full each bundle is, and all must end full. */
function search(choices: readonly Choice[], sizes: ReadonlyMap<Deal, number>): Counted[] {
  const places = new Map<Deal, number>();
  let states = 1;
  for (const [deal, size] of sizes) {
    places.set(deal, states);
    states *= size;
  }
  const after = (state: number, { deal, size }: Use): number => {
    const place = places.get(deal) ?? 1;
    return state + (Math.floor(state / place) % size === size - 1 ? (1 - size) * place : place);
  };
  let paths = new Map<number, Path>([[0, { saves: 0 }]]);
  for (const { count, alone, bundles } of choices) {
    for (let item = 0; item < count; item++) {
      const next = new Map<number, Path>();
      for (const [state, before] of paths) {
        for (const use of [alone, ...bundles]) {
          const to = use && use !== alone ? after(state, use) : state;
          const saves = before.saves + (use?.saves ?? 0);
          if (saves > (next.get(to)?.saves ?? -Infinity)) next.set(to, { saves, use, before });
        }
      }
      paths = next;
    }
  }
  const used: Counted[] = [];
  for (let path = paths.get(0); path; path = path.before) used.push([path.use, 1]);
  return used.reverse();
}

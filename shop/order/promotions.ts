import { toTheGram } from '../../judge/line.js';
import { addDays, isWithin, localTime, MINUTES_PER_DAY, weekdayOf } from '../calendar.js';
import { groupBy } from '../group-by.js';
import type { Money, Promotion, Shop } from '../shop.js';
import { pack, type Bundle, type Goods } from './bundles.js';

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

export interface Savings {
  readonly byDeal: ReadonlyMap<Deal, Money>;
  /** False if the bundles overlap in too many ways to try them all. */
  readonly isBest: boolean;
}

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

const itemSets = new WeakMap<Deal['items'], ReadonlySet<string>>();

/** A promotion on the whole menu may name thousands of items. */
export function covers({ items }: Deal, id: string): boolean {
  const set = itemSets.get(items) ?? new Set(items);
  itemSets.set(items, set);
  return set.has(id);
}

/** What each deal saves at the lowest price that they allow, with no item in two of them. */
export function bestSavings(lots: readonly Lot[]): Savings {
  const deals = [...new Set(lots.flatMap((lot) => lot.deals))];
  const places = new Map(deals.map((deal, at) => [deal, at]));
  const bundles = new Map(deals.map((deal) => [deal, bundleOf(deal)]));
  const alike = groupBy(lots, (lot) => [lot.each, lot.extras, lot.deals.map((deal) => places.get(deal))].join());
  const dishes = [...alike.values()].flatMap((same) => dishOf(same, bundles) ?? []);
  const { packings, isBest } = pack(dishes);

  const savings = new Map<Deal, number>();
  const save = (deal: Deal, amount: number): void => void savings.set(deal, (savings.get(deal) ?? 0) + amount);
  for (const dish of dishes) {
    let loose = dish.quantity;
    for (const bundle of dish.bundles) {
      const count = packings.get(dish)?.get(bundle) ?? 0;
      if (count > 0) save(bundle.deal, count * (dish.each - dish.extras - bundle.price / bundle.size));
      loose -= count;
    }
    if (dish.alone) save(dish.alone.deal, dish.alone.saves * toTheGram(loose));
  }
  const rounded = [...savings].map(([deal, saved]) => [deal, Math.round(saved)] as const);
  return { byDeal: new Map(rounded.filter(([, saved]) => saved > 0)), isBest };
}

interface DealBundle extends Bundle {
  readonly deal: Deal;
}

function bundleOf(deal: Deal): DealBundle | undefined {
  const { offer } = deal;
  return offer.kind === 'bundle' && offer.quantity > 1 ? { deal, size: offer.quantity, price: offer.price } : undefined;
}

/** Its `count` is of whole ones, and its `worth` what each would cost outside a bundle, less its extras. */
interface Dish extends Lot, Goods {
  readonly bundles: readonly DealBundle[];
  /** The best deal for one that is in no bundle. */
  readonly alone: { readonly deal: Deal; readonly saves: number } | undefined;
}

/** Lots that are alike are one dish: two half kilos make a whole one. */
function dishOf([lot, ...alike]: readonly Lot[], bundles: ReadonlyMap<Deal, DealBundle | undefined>): Dish | undefined {
  if (!lot) return undefined;
  const quantity = toTheGram(alike.reduce((sum, one) => sum + one.quantity, lot.quantity));
  const alone = lot.deals.reduce<Dish['alone']>((best, deal) => {
    const saves = savesAlone(lot, deal);
    return saves > (best?.saves ?? 0) ? { deal, saves } : best;
  }, undefined);
  return {
    ...lot,
    quantity,
    alone,
    count: Math.floor(quantity),
    worth: lot.each - lot.extras - (alone?.saves ?? 0),
    bundles: lot.deals.map((deal) => bundles.get(deal)).filter((bundle) => !!bundle),
  };
}

function savesAlone({ each, extras }: Lot, { offer }: Deal): number {
  if (offer.kind === 'percent') return (each * offer.percent) / 100;
  return offer.quantity === 1 ? each - extras - offer.price : 0;
}

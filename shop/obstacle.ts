import type { LocalDate } from '../judge/when.js';
import type { Busy } from './busy.js';
import type { Order, Terms } from './order/index.js';
import type { Money } from './shop.js';
import type { StockCounts } from './stock-counts.js';

export interface AllergenHit {
  readonly item: string;
  readonly allergen: string;
}

/** Where the shop's files do not say. */
export interface UnknownAllergens {
  readonly items: readonly string[];
  /** `item:ID` and `option:ID`: what in those items is in doubt. */
  readonly parts: readonly string[];
  /** Allergies to things of which the shop's files never speak, so that no list rules them out. */
  readonly unplaced?: readonly string[];
}

/** Why something that a customer asked for cannot be done. */
export type Obstacle =
  | { readonly why: 'allergy'; readonly hits: readonly AllergenHit[] }
  | ({ readonly why: 'allergens_unknown' } & UnknownAllergens)
  | { readonly why: 'sold_out'; readonly keys: readonly string[] }
  | { readonly why: 'short'; readonly key: string; readonly left: number }
  | { readonly why: 'closed'; readonly opens: number | undefined }
  | { readonly why: 'too_busy'; readonly minutes: number; readonly closes: number; readonly opens: number | undefined }
  | { readonly why: 'closed_then' | 'full'; readonly at: number }
  | { readonly why: 'within_wait'; readonly minutes: number }
  | { readonly why: 'too_soon'; readonly item: string }
  | { readonly why: 'not_sold_then'; readonly items: readonly string[] }
  | { readonly why: 'closed_on' | 'no_time_on'; readonly day: LocalDate }
  | { readonly why: 'day_full'; readonly category: string; readonly day: LocalDate; readonly left: number }
  | { readonly why: 'over_capacity'; readonly category: string; readonly most: number }
  | { readonly why: 'too_far'; readonly kilometres: number }
  | { readonly why: 'not_a_round' | 'no_pickup' | 'no_cash' | 'no_cash_on_delivery' }
  | { readonly why: 'below_minimum'; readonly minimum: Money; readonly missing: Money }
  | {
      readonly why:
        'past' | 'too_many' | 'no_delivery' | 'no_bookings' | 'not_allowed' | 'already_waiting' | 'too_late';
    };

/** What has become of the shop since its files were read. */
export interface Trading {
  readonly stockCounts: StockCounts;
  /** Set by `/close`. */
  readonly closedUntil: number;
  readonly busy: Busy;
}

export interface Proposal extends Terms {
  /** The order that the draft would replace. */
  readonly changed?: Order;
}

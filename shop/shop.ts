import type { Choose, Language } from '../judge/vocabulary.js';
import type { LocalDate } from '../judge/when.js';

/** A whole number of the currency's smallest unit: satang, cents. */
export type Money = number;

/** Undefined means unknown; empty means none. */
export type Allergens = readonly string[] | undefined;

/** What items and options have in common. */
export interface Offering {
  readonly id: string;
  readonly name: string;
  readonly nameEn: string | undefined;
  readonly aliases: readonly string[];
  readonly price: Money;
  readonly allergens: Allergens;
}

export interface Item extends Offering {
  readonly category: string | undefined;
  readonly categoryEn: string | undefined;
  readonly groups: readonly OptionGroup[];
  /** The count in the file; live stock is in the store. Undefined means unlimited. */
  readonly stock: number | undefined;
  /** The notice that it needs; zero for none. */
  readonly leadHours: number;
  /** When it is sold. Undefined means whenever the shop is open. */
  readonly hours: readonly Span[] | undefined;
  /** It is sold by weight, and its price is for a kilo. */
  readonly unit: 'kg' | undefined;
  /** "A pair" of it is one, and not two. */
  readonly byThePair?: boolean;
  readonly image: Picture | undefined;
}

export interface Picture {
  /** As the menu names it. */
  readonly file: string;
  readonly path: string;
  /** Stands for it in a web address. */
  readonly id: string;
}

export interface Option extends Offering {
  readonly group: string;
  readonly isDefault: boolean;
}

export interface OptionGroup {
  readonly id: string;
  readonly choose: Choose;
  readonly options: readonly Option[];
}

export interface Faq {
  readonly id: string;
  readonly questions: readonly string[];
  readonly answer: string;
  readonly answerEn: string | undefined;
}

/** Minutes since the midnight that starts the day; `to` passes 1440 when the shop closes after midnight. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Pin {
  readonly latitude: number;
  readonly longitude: number;
}

export interface Post {
  readonly fee: Money;
  readonly freeFrom: Money | undefined;
}

export interface Zone {
  readonly upToKm: number;
  readonly fee: Money;
}

export interface Delivery extends Post {
  /** Nearest first. Where there are any, they set the fee. */
  readonly zones: readonly Zone[];
  readonly minimum: Money;
}

export interface PaymentRules {
  /** The customer may pay on receipt. Undefined where the shop does not say. */
  readonly cash: boolean | undefined;
  /** Undefined means that parcels cannot be paid for on delivery. */
  readonly cashOnDeliveryFee: Money | undefined;
  /** On orders for a later day that come to `from` or more. */
  readonly deposit: { readonly percent: number; readonly from: Money } | undefined;
  /** An order that waits for a transfer lapses after this. */
  readonly unpaidHours: number | undefined;
}

export type Offer =
  | { readonly kind: 'bundle'; readonly quantity: number; readonly price: Money }
  | { readonly kind: 'percent'; readonly percent: number };

export interface Promotion {
  readonly name: string;
  readonly nameEn: string | undefined;
  /** Ids, with each category spelt out. */
  readonly items: readonly string[];
  readonly offer: Offer;
  /** The first and the last day. */
  readonly from: LocalDate | undefined;
  readonly until: LocalDate | undefined;
  /** Monday is 0. */
  readonly days: readonly number[] | undefined;
  readonly hours: readonly Span[] | undefined;
}

/** `auto` with a `limit` is automatic up to that limit, and asks the owner beyond it. */
export type Permission = { readonly mode: 'auto'; readonly limit?: number } | { readonly mode: 'ask' | 'never' };

export interface Mandate {
  /** Limit: Money. */
  readonly order: Permission;
  /** Limit: people. */
  readonly booking: Permission;
  /** Limit: minutes since it was placed. */
  readonly cancel: Permission;
  /** Limit: minutes since it was placed or, for a booking, since the shop began to get ready for it. */
  readonly change: Permission;
  /** Limit: Money. */
  readonly discount: Permission;
  /** Limit: Money. */
  readonly refund: Permission;
  readonly llm: { readonly callsPerDay: number; readonly callsPerCustomer: number };
  /** By the name of a plugin's tool. */
  readonly tools: ReadonlyMap<string, Permission>;
}

export interface MemorySettings {
  readonly halfLifeDays: number;
  /** A free option fills a gap from this probability of being wanted. */
  readonly fillAt: number;
  /** A memory is trusted from this certainty. */
  readonly useAt: number;
  /** A memory once trusted falls into doubt below this certainty. */
  readonly reviewBelow: number;
  /** The most doubts that the bot raises unasked. */
  readonly reviewsPerDay: number;
  /** The values that shop.yaml gives itself, and that tuning must leave alone. */
  readonly written: readonly ('halfLifeDays' | 'fillAt' | 'useAt')[];
}

export interface Shop {
  readonly name: string;
  /** The first is the default. */
  readonly languages: readonly [Language, ...Language[]];
  readonly timezone: string;
  readonly currency: string;
  /** Seven days, Monday first. Undefined means always open. */
  readonly hours: readonly (readonly Span[])[] | undefined;
  readonly closed: ReadonlySet<LocalDate>;
  /** Orders stop this long before closing. */
  readonly lastOrderMinutes: number;
  readonly promptpay: string | undefined;
  /** The kitchen waits for payment. */
  readonly payFirst: boolean;
  readonly askPhone: boolean;
  /** Stock returns to the file's counts each day. */
  readonly dailyStock: boolean;
  readonly emergencyNumber: string;
  /** Paid LINE pushes that the bot may spend. */
  readonly pushesPerMonth: number;
  readonly pickup: boolean;
  readonly location: Pin | undefined;
  readonly delivery: Delivery | undefined;
  readonly post: Post | undefined;
  readonly payment: PaymentRules;
  /** The only times at which orders are handed over, in minutes since midnight, earliest first. Empty means any time. */
  readonly rounds: readonly number[];
  /** The most a day, by category. */
  readonly capacity: ReadonlyMap<string, number>;
  readonly promotions: readonly Promotion[];
  readonly booking: { readonly seats: number; readonly minutes: number } | undefined;
  readonly mandate: Mandate;
  readonly memory: MemorySettings;
  readonly items: ReadonlyMap<string, Item>;
  readonly groups: ReadonlyMap<string, OptionGroup>;
  readonly options: ReadonlyMap<string, Option>;
  readonly faqs: ReadonlyMap<string, Faq>;
}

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
  /** A memory fills a default from this certainty. */
  readonly useAt: number;
  /** A memory once trusted falls into doubt below this certainty. */
  readonly reviewBelow: number;
  readonly reviewsPerDay: number;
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
  readonly delivery: { readonly fee: Money; readonly freeFrom: Money | undefined; readonly minimum: Money } | undefined;
  readonly booking: { readonly seats: number; readonly minutes: number } | undefined;
  readonly mandate: Mandate;
  readonly memory: MemorySettings;
  readonly items: ReadonlyMap<string, Item>;
  readonly groups: ReadonlyMap<string, OptionGroup>;
  readonly options: ReadonlyMap<string, Option>;
  readonly faqs: ReadonlyMap<string, Faq>;
}

import type { Tuned } from './tiers/prior.js';

/** Who did a Parcel's work. */
export type ResolvedBy = 'code' | 'llm' | 'person';

/** Something that changed in the world, and on whose authority. */
export interface Action {
  readonly did:
    | 'placed'
    | 'changed'
    | 'booked'
    | 'asked'
    | 'approved'
    | 'rejected'
    | 'cancelled'
    | 'ready'
    | 'paid'
    | 'done'
    | 'undone'
    | 'adjusted'
    | 'cleared'
    | 'discounted'
    | 'refunded'
    | 'replied'
    | 'held'
    | 'released'
    | 'lapsed'
    | 'ran_tool'
    | 'erased'
    | 'allergy_agreed'
    | 'allergy_removed';
  /** The order, booking or request. */
  readonly number?: number;
  readonly by: 'mandate' | 'customer' | 'owner' | 'staff' | 'timer';
}

/** Opaque ids, verdicts and digests alone: nothing here identifies a customer once their key is gone (P11). */
export interface Detail {
  readonly parcel: string;
  readonly parent?: string;
  /** The hash of the parent's record, which may be in another Thread's chain. */
  readonly parentHash?: string;
  /** Of the Parcel's form, keyed by its person's secret. */
  readonly digest: string;
  /** `gate`, `gate:reason`, or `gate!reason` for a stop. */
  readonly gates?: readonly string[];
  readonly resolvers?: readonly string[];
  readonly draft?: string;
  /** The Mandate's limit on orders, as it was when this one was confirmed. */
  readonly limit?: number;
  readonly memories?: readonly string[];
  /** `faq:ID` and `tool:NAME` behind the answer. */
  readonly tools?: readonly string[];
  /** The values that memory adopted, from how many outcomes, and what the held-back ones cost before and after. */
  readonly tuning?: Tuned & {
    readonly outcomes: number;
    readonly cost: { readonly before: number; readonly after: number };
  };
  readonly actions?: readonly Action[];
  readonly models?: readonly { readonly model: string; readonly tokens: readonly [number, number] }[];
}

/** The kind of the Parcel's form, or `command` for a message from one of the team. */
export type RecordKind =
  'message' | 'command' | 'timer' | 'decision' | 'learning' | 'study' | 'tool' | 'receipt' | 'proposal' | 'tuning';

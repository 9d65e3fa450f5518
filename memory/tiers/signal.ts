import type { Line } from '../../judge/line.js';
import type { Polarity } from './belief.js';
import type { EvidenceKind } from './evidence-weights.js';

export type Claim = Extract<Signal, { kind: 'claim' }>;
export type OrderSignal = Extract<Signal, { kind: 'order' }>;

/** One thing to learn, traced to the customer's own words or choices. */
export type Signal =
  /** Something said of a subject: by the customer, by a tool, or in a taste file. */
  | {
      readonly kind: 'claim';
      readonly subject: string;
      readonly polarity: Polarity;
      /** The one item that an option was said of: "I always take my latte hot". */
      readonly item?: string;
      readonly evidence: Extract<EvidenceKind, 'stated' | 'tool_result' | 'inferred'>;
      /** A judge's probability, and who that judge was. Never a chat model's (P7). */
      readonly judged?: { readonly probability: number; readonly by: string; readonly version: string };
      /** The plugin's tool that reported it. */
      readonly tool?: { readonly name: string; readonly fingerprint: string };
      /** For the owner, in place of the template. */
      readonly wording?: string;
      readonly observationId?: string;
      /** From a taste file. It counts once, and only where nothing speaks against it. */
      readonly imported?: boolean;
    }
  /** A confirmed order of the customer's own. */
  | {
      readonly kind: 'order';
      readonly items: readonly string[];
      /** Options that the customer named, with their modifiers. */
      readonly chosen: readonly string[];
      /** Every option in the order, defaults included. */
      readonly options: readonly string[];
      /** `chosen` and `options` again, item by item. */
      readonly lines?: readonly (Pick<Line, 'item' | 'options'> & { readonly chosen: readonly string[] })[];
      /** Options that memory supplied at some point in the draft. */
      readonly supplied: readonly string[];
      /** It changes an order that has taught already, so `chosen` and `supplied` hold only what changed. */
      readonly amends?: boolean;
    };

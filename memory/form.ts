import type { Language } from '../judge/vocabulary.js';
import type { Draft } from '../shop/draft.js';
import type { PaymentMethod } from '../shop/order/index.js';
import type { ToolTrigger } from '../shop/tool.js';
import { newId } from './ids.js';
import type { Address, Content, FreeReply } from './messages.js';
import type { ModelUsage } from './model-usage.js';
import type { ParcelRow } from './store/rows.js';
import type { Review } from './tiers/review.js';
import type { Signal } from './tiers/signal.js';

export interface MessageForm {
  readonly kind: 'message';
  readonly content: Content;
  readonly messageId?: string;
  readonly addressed: boolean;
  /** It read as an emergency on arrival, so it goes ahead of whatever else waits in its Thread. */
  readonly isUrgent?: true;
  readonly sentAt?: number;
  readonly receivedAt: number;
  readonly freeReply?: FreeReply;
}

/** An order as one of the team wrote it. */
export interface EnteredOrder {
  readonly draft: Draft;
  readonly allergies: readonly string[];
  /** For a delivery whose distance is not known. */
  readonly fee?: number;
}

/** What the shop does with an order that is in. Amounts are in the currency's smallest unit. */
export type OrderDecision = { readonly number: number } & (
  | { readonly type: 'cancel'; readonly reason: string }
  /** With no `amount`, all that is owed. `shown`: what a button said was owed, which must still be so. */
  | { readonly type: 'paid'; readonly amount?: number; readonly shown?: number; readonly method?: PaymentMethod }
  | { readonly type: 'ready'; readonly note?: string }
  /** Corrects how the last payment came. */
  | { readonly type: 'method'; readonly method: PaymentMethod }
  | { readonly type: 'done' }
  /** `seenAt`: when the order from which the draft was made had last changed. */
  | ({ readonly type: 'edit'; readonly seenAt: number } & EnteredOrder)
  /** `shown`: how many marks the order had when a button was made. */
  | { readonly type: 'undo'; readonly shown?: number }
  | { readonly type: 'adjust'; readonly amount: number; readonly reason: string }
);

/** What an owner decided about one customer. It is carried out in that customer's Thread, in its turn. */
export type OwnerDecision =
  | { readonly type: 'approve'; readonly number: number; readonly amount?: number }
  | { readonly type: 'reject'; readonly number: number; readonly reason: string }
  | OrderDecision
  /** A telephone or walk-in order. */
  | ({ readonly type: 'enter' } & EnteredOrder)
  | { readonly type: 'reply'; readonly text: string }
  | { readonly type: 'hold' | 'release' | 'erase' | 'block' | 'unblock' }
  | ({ readonly type: 'review' } & Review);

export interface Decider extends Address {
  readonly role: 'owner' | 'staff';
  readonly language: Language;
  readonly freeReply?: FreeReply;
  /** They tapped a button on the desk, which offers an undo. */
  readonly mayUndo?: true;
}

export type Form =
  | MessageForm
  | { readonly kind: 'timer' }
  | { readonly kind: 'decision'; readonly decision: OwnerDecision; readonly by: Decider; readonly parent: string }
  | { readonly kind: 'learning'; readonly signals: readonly Signal[]; readonly parent?: string }
  /** Learning that waits for an outside model. It runs aside, and sends its signals back to `threadId`. */
  | { readonly kind: 'study'; readonly signals: readonly Signal[]; readonly threadId: string; readonly parent: string }
  | {
      readonly kind: 'tool';
      readonly name: string;
      /** An `input` has been allowed already. A `trigger` has yet to be read and put to the Mandate. */
      readonly call: { readonly input: unknown } | { readonly trigger: ToolTrigger };
      readonly parent: string;
    }
  /** Puts in provenance the model calls of a turn that was thrown away. */
  | {
      readonly kind: 'receipt';
      readonly llmCalls: number;
      readonly usage: readonly ModelUsage[];
      readonly parent: string;
    }
  /** What an LLM proposed. It never waits in the inbox: it runs in its parent's turn, straight after it. */
  | { readonly kind: 'proposal'; readonly parent: string };

export function encodeForm(form: Form): Uint8Array {
  return Buffer.from(JSON.stringify(form));
}

const utf8 = new TextDecoder();

export function decodeForm(bytes: Uint8Array): Form {
  return JSON.parse(utf8.decode(bytes)) as Form;
}

/** A new Parcel for the inbox, due at once on every replica. */
export function dueNow(form: Form, threadId: string, now: number): ParcelRow {
  return { id: newId(), threadId, form: encodeForm(form), dueAt: 0, attempts: 0, createdAt: now };
}

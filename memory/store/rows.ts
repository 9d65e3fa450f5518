import type { Language } from '../../judge/vocabulary.js';
import type { Draft } from '../../shop/draft.js';
import type { Quote } from '../../shop/quote.js';
import type { Money } from '../../shop/shop.js';
import type { Portions } from '../../shop/stock.js';
import type { Matter } from '../matter.js';
import type { Address, FreeReply, Reply, Route } from '../messages.js';
import type { CommitRecord } from '../provenance.js';
import type { ThreadState } from '../thread-state.js';
import type { Evidence, Memory } from '../tiers/belief.js';

/** Times are epoch milliseconds. An absent field is NULL in the database. */

export interface Profile {
  /** The notice is given again once text starts going to outside models. */
  readonly toldOfPrivacy?: 'plain' | 'with_models';
  /** Asked not to be remembered. Allergies are kept all the same (P9). */
  readonly optedOut?: boolean;
  readonly address?: string;
  readonly phone?: string;
}

export interface PersonRow {
  readonly id: string;
  readonly lookup: string;
  readonly channel: string;
  readonly userId: string;
  readonly name?: string;
  /** Keys this person's digests in provenance. Erasure deletes it, and they then prove nothing about anyone. */
  readonly secret: string;
  readonly blocked: boolean;
  readonly profile: Profile;
  /** Rises with every change to the person's orders or memories, since two of their Threads may run at once. */
  readonly version: number;
}

/** `lookup` and `personId` are absent once its person is erased; the chain stays. */
export interface ThreadRow {
  readonly id: string;
  readonly lookup?: string;
  readonly personId?: string;
  readonly channel: string;
  readonly route: Route;
  readonly isGroup: boolean;
  readonly state: ThreadState;
  readonly heldUntil?: number;
  readonly activeAt: number;
  readonly lease?: string;
  readonly leaseUntil?: number;
  /** Its chain of records runs from just after `baseSeq` to `headSeq`; retention moves the base. */
  readonly baseSeq: number;
  readonly baseHash: string;
  readonly headSeq: number;
  readonly headHash: string;
}

/** A finished Parcel loses `form` and `dueAt`. Its id stays for a while, to turn away a redelivery. */
export interface ParcelRow {
  readonly seq?: number;
  readonly id: string;
  readonly threadId: string;
  readonly form?: Uint8Array;
  readonly dueAt?: number;
  readonly attempts: number;
  readonly createdAt: number;
}

/**
 * In order of their claim on paid pushes. A `passing` message is not kept if it cannot be delivered, and a `farewell`
 * is the last trace of somebody erased.
 */
export type Urgency = 'urgent' | 'outcome' | 'answer' | 'alert' | 'passing' | 'farewell';

/** Rows that may hold a customer's words name the customer and the message, for erasure and unsend. */
interface Traceable {
  readonly personId?: string;
  readonly messageId?: string;
}

export interface OutboxRow extends Traceable {
  readonly id: string;
  readonly threadId: string;
  readonly recipientId?: string;
  readonly channel: string;
  readonly route: Route;
  readonly ticket?: FreeReply;
  readonly replies: readonly Reply[];
  readonly urgency: Urgency;
  /** The Parcel whose sender may still be waiting on the line for this. */
  readonly answers?: string;
  readonly attempts: number;
  /** When another worker may take it over. Absent once it is undelivered, and waits for the next reply. */
  readonly dueAt?: number;
  readonly createdAt: number;
}

export type Status = 'awaiting_owner' | 'placed' | 'ready' | 'rejected' | 'cancelled';

interface Numbered {
  readonly number: number;
  readonly threadId: string;
  readonly personId?: string;
}

export interface OrderRow extends Numbered {
  /** Unique: a draft becomes one order at most. */
  readonly draftId: string;
  readonly status: Status;
  readonly paid: boolean;
  readonly refunded: Money;
  /** As they were then, so that the books read the same after the shop's files change. */
  readonly currency: string;
  readonly timezone: string;
  readonly description: string;
  readonly draft: Draft;
  readonly quote: Quote;
  /** For the kitchen. */
  readonly allergies: readonly string[];
  /** What it took from stock, and gives back if cancelled. */
  readonly held: Portions;
  /** The draft's time, or else when it was placed. */
  readonly dueAt: number;
  readonly placedAt: number;
}

export interface BookingRow extends Numbered {
  readonly draftId: string;
  readonly status: Status;
  readonly at: number;
  readonly endsAt: number;
  readonly people: number;
  readonly placedAt: number;
}

export interface RequestRow extends Numbered, Traceable {
  readonly matter: Matter;
  /** The customer's words. */
  readonly text: string;
  /** The owner's first reply, which may be kept as an FAQ. */
  readonly answer?: string;
  readonly isOpen: boolean;
  readonly openedAt: number;
}

/** What the bot told the owner, for the desk. */
export interface NoticeRow extends Traceable {
  readonly id: string;
  readonly reply: Reply;
  readonly urgent: boolean;
  readonly ownerOnly: boolean;
  readonly at: number;
}

/** L1: the words as they were written. */
export interface ObservationRow extends Traceable {
  readonly id: string;
  readonly threadId: string;
  readonly author: 'customer' | 'owner' | 'bot';
  readonly text: string;
  readonly at: number;
}

export interface PhotoRow extends Traceable {
  readonly id: string;
  readonly orderNumber?: number;
  readonly seenBefore: boolean;
  readonly jpeg: Uint8Array;
  readonly at: number;
}

export interface LessonRow extends Traceable {
  readonly id: string;
  readonly text: string;
  readonly label: string;
  readonly at: number;
}

/** An owner's answer, kept with one tap. */
export interface FaqRow extends Traceable {
  readonly id: string;
  readonly question: string;
  readonly answer: string;
}

export interface StockRow {
  readonly id: string;
  readonly remaining?: number;
  readonly soldOut: boolean;
  /** The count in the menu file when this row last followed it. */
  readonly cell?: number;
}

export interface PairingRow extends Address {
  readonly role: 'owner' | 'staff';
  readonly name: string;
  readonly language: Language;
  readonly pairedAt: number;
}

/** A pairing code, a sign-in link or a desk session. Only its digest is stored. */
export interface TokenRow {
  readonly id: string;
  readonly purpose: 'pair_owner' | 'pair_staff' | 'link' | 'session';
  readonly personId?: string;
  readonly expiresAt: number;
}

export interface SettingRow {
  readonly id: string;
  readonly value: unknown;
}

export interface CounterRow {
  readonly id: string;
  readonly value: number;
  readonly expiresAt?: number;
}

export interface Rows {
  person: PersonRow;
  thread: ThreadRow;
  parcel: ParcelRow;
  record: CommitRecord & { readonly id?: number };
  outbox: OutboxRow;
  order: OrderRow;
  booking: BookingRow;
  request: RequestRow;
  notice: NoticeRow;
  observation: ObservationRow;
  memory: Memory;
  evidence: Evidence;
  photo: PhotoRow;
  lesson: LessonRow;
  faq: FaqRow;
  stock: StockRow;
  pairing: PairingRow;
  token: TokenRow;
  setting: SettingRow;
  counter: CounterRow;
}

export type TableName = keyof Rows;

import type { Line } from '../judge/line.js';
import type { AllergyInHand } from '../judge/safety/safety.js';
import type { Language } from '../judge/vocabulary.js';
import type { BookingDraft } from '../shop/booking.js';
import type { Draft } from '../shop/draft.js';
import type { Quote } from '../shop/quote.js';
import type { RequestKind } from './matter.js';
import type { Choice, FreeReply, Reply } from './messages.js';
import type { Urgency } from './urgency.js';

/** What a Thread carries from one turn to the next. Each slice is changed by one class in `turn/state/`. */
export type ThreadState = QuestionsSlice &
  DraftsSlice &
  TransfersSlice &
  RequestsSlice &
  HoldSlice &
  HeldNewsSlice &
  ConversationSlice &
  HealthSlice &
  SourcesSlice &
  AdmissionSlice &
  CommitSlice;

export function newThreadState(): ThreadState {
  return { dialogStack: [] };
}

export interface QuestionsSlice {
  /** The dialogs that wait for an answer, oldest first. */
  dialogStack: { readonly id: string; readonly state: object }[];
  /** The standing buttons of the last answer, whose labels may be typed out. */
  buttons?: readonly Choice[];
}

export interface OpenDraft {
  readonly draft: Draft;
  readonly quote: Quote;
  /** Every option that memory has supplied for it, so that an undone default is noticed. */
  readonly supplied: readonly string[];
  /** The channel's ids of the messages that shaped it. */
  readonly sources: readonly string[];
  /** Those that the customer would not have kept. They hold for this draft all the same (P9). */
  readonly allergies?: readonly string[];
  readonly touchedAt: number;
  readonly remind: boolean;
}

export interface DraftsSlice {
  order?: OpenDraft;
  booking?: { readonly draft: BookingDraft; readonly touchedAt: number; readonly remind?: boolean };
  /** The latest order, which "make that iced" would change. */
  placed?: {
    readonly number: number;
    readonly lines: readonly Line[];
    readonly dueAt: number;
    readonly isDelivery?: boolean;
  };
  /** What became of the last draft, so that a late yes is answered truthfully. */
  lastDraft?: { readonly fate: 'placed' | 'expired' | 'unsent'; readonly at: number };
}

export interface AwaitedTransfer {
  /** The order's. */
  readonly number: number;
  /** Absent once the reminder has gone. */
  readonly remindAt?: number;
  readonly lapsesAt: number;
  /** The customer has said that they paid, or has sent a photo. */
  readonly isClaimed?: boolean;
}

export interface TransfersSlice {
  transfers?: readonly AwaitedTransfer[];
}

export interface OpenRequest {
  readonly number: number;
  readonly kind: RequestKind;
  /** The order or booking whose end would make it moot. */
  readonly about?: number;
  readonly openedAt: number;
  /** When the order or booking was for. Nothing else lapses (P12). */
  readonly lapsesAt?: number;
  readonly next: 'remindOwner' | 'tellCustomer' | 'lapse';
  /** A plain question, whose answer would serve anybody who asked it. */
  readonly keepable?: boolean;
  /** An order set a tool off. The customer asked for nothing, so is told nothing and waits for nothing. */
  readonly isUnasked?: boolean;
}

export interface RequestsSlice {
  /** The request that the Thread is waiting on, and of which the owner is reminded. */
  request?: OpenRequest;
  /** Decisions, emergencies and complaints that another request is in front of. They stay on the owner's lists. */
  behind?: readonly OpenRequest[];
  /** A question or a call for a person, which reopens once the request in its way is decided. */
  parked?: Pick<OpenRequest, 'number' | 'kind'>;
  /** The number by which the owner last knew this conversation. */
  number?: number;
}

export interface HoldSlice {
  /** However much the customer writes, the hold ends then, unless the shop speaks again. */
  holdLimit?: number;
  /** The closed request whose plain question the owner is answering, perhaps in several replies. */
  answering?: number;
  /** What the customer wrote while the bot kept quiet, since the shop's last word. The words themselves are in L1. */
  missed?: readonly MissedMessage[];
  /** When to look whether a pause ended just as the last of them was being stored. */
  recheckAt?: number;
}

export interface MissedMessage {
  readonly parcelId: string;
  readonly messageId?: string;
}

export interface NewsForCustomer {
  /** The order, and how many marks it had once this one was made. */
  readonly number: number;
  readonly marks: number;
  readonly reply: Reply;
  readonly urgency: Urgency;
  readonly tellAt: number;
}

export interface HeldNewsSlice {
  /** Oldest first. */
  heldNews?: readonly NewsForCustomer[];
}

export interface ConversationSlice {
  language?: Language;
  /** Items that the last answer was about. */
  topic?: { readonly items: readonly string[]; readonly dishes?: readonly Line[]; readonly at: number };
  /** Messages in a row that the bot did not understand. */
  misses?: { readonly count: number; readonly at: number };
  /** Words that were answered with guesses, and must still reach a person if none is picked (P3). */
  unanswered?: { readonly text: string; readonly messageId?: string; readonly at: number };
}

export interface CompanionAllergy {
  readonly name: string;
  /** Such as "child.son", or "" when that was not said. */
  readonly companion: string;
}

export interface HealthSlice {
  /** Allergies of people whom the customer orders for. They are not the customer's, so memory does not keep them. */
  companions?: { readonly allergies: readonly string[]; readonly whose?: readonly string[]; readonly at: number };
  /** The allergy of the last message, whose allergens the next one may name. */
  allergyInHand?: AllergyInHand;
  emergencyAt?: number;
}

export interface SourcesSlice {
  /** The latest messages that were taken back, since an unsend may overtake its message. */
  unsent?: readonly string[];
  /** Messages whose words the owner was shown under a later message's id. */
  echoes?: readonly { readonly source: string; readonly under: string }[];
  /** The messages in which each address, phone number, name and note of an order was said, by its digest. */
  details?: readonly { readonly messageId: string; readonly digest: string }[];
}

export interface AdmissionSlice {
  allowance?: { readonly tokens: number; readonly at: number; readonly warned: boolean };
  /** Of the last message, to know it again when a channel resends it under a new id. */
  lastSeen?: { readonly digest: string; readonly at: number };
  /** The latest messages: when each was sent, on the channel's clock, and how much later ours said it arrived. */
  stamps?: readonly { readonly sentAt: number; readonly lag: number }[];
}

/** Set by the Turn itself, as it ends. */
export interface CommitSlice {
  /** Left unused by a silent turn. */
  freeReply?: FreeReply;
  /** When the Thread's timer is due. */
  wakeAt?: number;
}

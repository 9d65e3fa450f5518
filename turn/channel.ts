import type { GateVerdict } from '../memory/gate-verdict.js';
import type { FreeReply, Inbound, Reply, Route } from '../memory/messages.js';

/** What a turn says back to its sender. */
export interface Answer {
  readonly replies: readonly Reply[];
  readonly verdicts: readonly GateVerdict[];
}

/** Where Channels hand in their messages. Both methods reject, with nothing stored, when down or overloaded. */
export interface Inbox {
  /** Resolves once the message is stored, so it may be acknowledged. The answer leaves through the Channel. */
  accept(message: Inbound): Promise<void>;
  /**
   * Stores the message and waits for its turn. `respond` runs at most once, after the commit, and not for a
   * duplicate, and may give the channel's ids for what it sent. If it rejects, the replies are kept as undelivered
   * and this still resolves.
   */
  converse(message: Inbound, respond: (answer: Answer) => Promise<void> | Promise<readonly string[]>): Promise<void>;
}

export interface Dispatch {
  readonly route: Route;
  readonly replies: readonly Reply[];
  readonly freeReply?: FreeReply;
  /** A UUID that stays the same on every attempt at these replies. */
  readonly key: string;
  /** Reserves paid messages from the month's budget. A Channel that charges calls it just before it spends. */
  readonly pay: (units: number) => Promise<boolean>;
}

export type Delivery =
  /** `messageIds`: the channel's ids for what was sent, by which it can be quoted. */
  | { readonly kind: 'sent'; readonly messageIds?: readonly string[] }
  /** Worth another attempt with the same key. */
  | { readonly kind: 'retry'; readonly reason: string }
  /** Another attempt would not help, or might double the message. */
  | { readonly kind: 'undelivered'; readonly reason: string };

export interface Channel {
  /** How long to wait for the sender's next message, so that both get one answer. */
  readonly settleMs: number;
  /** Never rejects: a failure is a Delivery. */
  send(dispatch: Dispatch): Promise<Delivery>;
  /** Shows that an answer is on its way. Best effort. */
  showWorking?(route: Route): Promise<void>;
  /** The bytes behind an image's `source`; undefined when they are gone or more than `maxBytes`. */
  fetchImage?(source: string, maxBytes: number): Promise<Uint8Array | undefined>;
  /** The name that a user shows, where messages do not carry it. Best effort. */
  nameOf?(user: string, route: Route): Promise<string | undefined>;
  /** Drops what the Channel itself keeps of a conversation, whose customer has been erased. */
  forget?(route: Route): void;
  /** Only a Channel that charges has this: the paid messages left this month, or undefined when unlimited or unknown. */
  quotaLeft?(): Promise<number | undefined>;
}

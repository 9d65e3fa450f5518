import type { GateVerdict } from '../../memory/gate-verdict.js';
import type { Reply } from '../../memory/messages.js';

/** What the try-it page's customer can say. A tap carries its label so that the chat can show it. */
export type Utterance =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'tap'; readonly value: string; readonly label: string }
  | { readonly kind: 'image'; readonly source: string };

export interface CustomerEntry {
  readonly id: string;
  readonly from: 'customer';
  readonly said: Utterance;
  /** Absent until the message's turn has run. */
  readonly verdicts?: readonly GateVerdict[];
}

export interface ShopEntry {
  readonly id: string;
  readonly from: 'shop';
  readonly replies: readonly Reply[];
}

export type TranscriptEntry = CustomerEntry | ShopEntry;

import type { Language } from '../../judge/vocabulary.js';
import type { Card, Choice, Reply } from '../../memory/messages.js';
import type { Balance } from '../../shop/order/ledger.js';
import type { Stage, Status } from '../../shop/order/status.js';
import type { ShopEditor } from './editor-contract.js';

/** Times are epoch milliseconds; amounts are already formatted. Every `actions` value is one of the owner's commands. */

export interface DeskOrder {
  readonly number: number;
  readonly customer: string;
  readonly status: Status;
  readonly stage: Stage;
  readonly isOpen: boolean;
  readonly payment: Balance['payment'];
  readonly placedAt: number;
  /** Lines, total, and as footnotes the time, address, phone, notes and allergies. */
  readonly card: Card;
  /** The card's first footnote then names the customer's allergies. */
  readonly allergic: boolean;
  readonly slips: readonly { readonly imageId: string; readonly seenBefore: boolean }[];
  readonly actions: readonly Choice[];
}

export interface DeskBooking {
  readonly number: number;
  readonly customer: string;
  readonly status: Status;
  readonly at: number;
  readonly people: number;
  readonly allergies: string | undefined;
  readonly actions: readonly Choice[];
}

export interface DeskRequest {
  readonly number: number;
  readonly customer: string;
  readonly kind: string;
  readonly openedAt: number;
  readonly text: string;
  /** For a discount, a refund or a cancellation: what it is about. */
  readonly card: Card | undefined;
  /** The owner types an amount, for `/approve n AMOUNT`. */
  readonly needsAmount: boolean;
  readonly actions: readonly Choice[];
}

export interface DeskConversation {
  /** For `/reply n TEXT` and `/release n`. */
  readonly number: number;
  readonly customer: string;
  readonly heldUntil: number;
  readonly messages: readonly {
    readonly at: number;
    readonly from: 'customer' | 'owner' | 'bot';
    readonly text: string;
  }[];
}

export interface DeskSwitch {
  /** For `/soldout KEY` and `/restock KEY [count]`. */
  readonly key: string;
  readonly name: string;
  readonly section: string;
  readonly soldOut: boolean;
  readonly left: number | undefined;
}

export interface DeskNotice extends Reply {
  readonly id: string;
  readonly at: number;
  readonly urgent: boolean;
}

export interface DeskFigures {
  readonly orders: number;
  readonly sales: string;
  /** 24 counts, by the shop's clock. */
  readonly ordersByHour: readonly number[];
  readonly messages: number;
  /** Messages that needed no person. */
  readonly handledAlone: number;
  readonly llmCalls: number;
  readonly llmCostUsd: number;
  readonly pushesLeft: number;
  readonly pushesPerMonth: number;
}

export interface DeskView {
  readonly now: number;
  readonly role: 'owner' | 'staff';
  readonly language: Language;
  readonly shop: {
    readonly name: string;
    readonly timezone: string;
    readonly open: boolean;
    /** By `/close`, whatever the hours say. */
    readonly closedEarly: boolean;
    readonly paused: boolean;
    readonly busyMinutes: number;
  };
  /** Today's and those still open, newest first. */
  readonly orders: readonly DeskOrder[];
  readonly bookings: readonly DeskBooking[];
  readonly requests: readonly DeskRequest[];
  readonly held: readonly DeskConversation[];
  readonly undelivered: readonly { readonly customer: string; readonly at: number; readonly text: string }[];
  readonly switches: readonly DeskSwitch[];
  /** What the bot told the owner lately, newest first. */
  readonly notices: readonly DeskNotice[];
  /** Memories that wait for `/review`; always 0 for staff. */
  readonly doubts: number;
  readonly figures: DeskFigures;
}

/** A signed-in, still paired person. */
export interface Viewer {
  readonly personId: string;
  readonly role: 'owner' | 'staff';
  readonly language: Language;
}

export interface Desk {
  readonly editor: ShopEditor;
  /** Spends a sign-in link's token. Gives the session's secret, or undefined when used, expired or unknown. */
  signIn(token: string): Promise<string | undefined>;
  signOut(session: string): Promise<void>;
  viewerOf(session: string): Promise<Viewer | undefined>;
  /** Undefined unless they are paired. */
  viewerWithId(personId: string): Promise<Viewer | undefined>;
  /** Also marks the desk as open for the next few seconds, so that this person's alerts spend no pushes. */
  view(viewer: Viewer): Promise<DeskView>;
  /** Runs one of the owner's commands, or a Choice's value. The same `id` twice runs it once. */
  command(viewer: Viewer, id: string, text: string): Promise<readonly Reply[]>;
  /** A JPEG or PNG that a customer sent. */
  image(id: string): Promise<{ readonly bytes: Uint8Array; readonly type: string } | undefined>;
}

import type { Language } from '../../judge/vocabulary.js';
import type { Card, Choice, Reply } from '../../memory/messages.js';
import type { Balance, PaymentMethod } from '../../shop/order/ledger.js';
import type { Move, Stage, Status } from '../../shop/order/status.js';

/** Times are epoch milliseconds; amounts are already formatted. Every `actions` value is one of the owner's commands. */

/** The parts of the board, from top to bottom. */
export const SHELVES = ['requests', 'to_make', 'to_hand_over', 'to_be_paid', 'later', 'earlier', 'finished'] as const;
export type OrderShelf = Exclude<(typeof SHELVES)[number], 'requests'>;
export type ShelfSizes = Readonly<Partial<Record<(typeof SHELVES)[number], number>>>;

export interface DeskUndo {
  readonly command: string;
  readonly move: 'pay' | 'ready' | 'done';
  /** Until then the customer hears nothing of a tap at the desk. */
  readonly quietUntil: number;
}

export interface DeskOrder {
  readonly number: number;
  readonly customer: string;
  readonly status: Status;
  readonly stage: Stage;
  readonly shelf: OrderShelf;
  readonly isOpen: boolean;
  readonly payment: Balance['payment'];
  readonly placedAt: number;
  readonly dueAt: number;
  /** The day on which it is served, in words. */
  readonly day: string;
  /** Lines, total, and as footnotes the time, address, phone, notes and allergies. */
  readonly card: Card;
  readonly money: Readonly<Record<'received' | 'owed' | 'refunded', string>>;
  /** As it would be typed. */
  readonly owed: number;
  /** The card's first footnote then names the customer's allergies. */
  readonly allergic: boolean;
  readonly slips: readonly { readonly imageId: string; readonly seenBefore: boolean }[];
  readonly actions: readonly Choice[];
  /** Those that it allows, of the moves that need something typed. */
  readonly moves: readonly Move[];
  /** How the last payment came. */
  readonly paidBy: PaymentMethod | undefined;
  readonly undo: DeskUndo | undefined;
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
  /** The order that it is about, or else as `card` the draft. */
  readonly order: DeskOrder | undefined;
  readonly card: Card | undefined;
  /** The owner types an amount, for `/approve n AMOUNT`. These are as they would be typed. */
  readonly amount: { readonly suggested?: number; readonly most?: number; readonly isFee?: boolean } | undefined;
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
    /** On the shop's own words, for an owner: the customer's message that they seem to answer. */
    readonly answers?: { readonly id: string; readonly question: string };
  }[];
}

export interface DeskSwitch {
  /** For `/soldout KEY` and `/restock KEY [count]`. */
  readonly key: string;
  readonly name: string;
  readonly section: string;
  /** Its mark and its count are for today only. */
  readonly isDaily: boolean;
  readonly isWeighed: boolean;
  readonly soldOut: boolean;
  readonly left: number | undefined;
}

export interface DeskStock {
  readonly switches: readonly DeskSwitch[];
  readonly hasMore: boolean;
}

export interface DeskNotice extends Reply {
  readonly id: string;
  readonly at: number;
  readonly urgent: boolean;
}

export interface DeskFigures {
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
  /** How much there is on each shelf. `orders` and `requests` may hold only the start of it. */
  readonly shelves: ShelfSizes;
  /** When an order last changed. */
  readonly changedAt: number;
  readonly orders: readonly DeskOrder[];
  readonly bookings: readonly DeskBooking[];
  readonly requests: readonly DeskRequest[];
  readonly held: readonly DeskConversation[];
  readonly undelivered: readonly { readonly customer: string; readonly at: number; readonly text: string }[];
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

export interface DeskCommand {
  readonly id: string;
  /** One of the owner's commands, or a Choice's value. */
  readonly text: string;
  /** It comes from one of the desk's own controls. A mark on an order can then be undone before the customer hears. */
  readonly isTap?: boolean;
}

/** What became of the options that memory filled in, over the last `days`. */
export interface MemoryResults {
  readonly days: number;
  readonly supplied: number;
  readonly undone: number;
  readonly questionsSaved: number;
  /** The day on which memory last tuned itself, as YYYY-MM-DD. */
  readonly tunedOn: string | undefined;
}

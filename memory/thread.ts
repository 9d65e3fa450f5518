import type { Line } from '../judge/line.js';
import type { Language } from '../judge/vocabulary.js';
import type { BookingDraft } from '../shop/booking.js';
import type { Draft } from '../shop/draft.js';
import type { Quote } from '../shop/quote.js';
import type { Question } from './manifest.js';
import type { Choice, Ticket } from './messages.js';
import type { Address } from './parcel.js';
import { CHAIN_START } from './provenance.js';
import { isCurrent } from './store/queries.js';
import type { RequestKind, ThreadRow } from './store/rows.js';

const MINUTE = 60_000;

export const TIMING = {
  remindCustomer: 10 * MINUTE,
  draftExpires: 60 * MINUTE,
  /** Guesses that nobody picked go to the owner. */
  guessesExpire: 2 * MINUTE,
  /** After this, plain words are no longer the rest of a command that asked for them. */
  commandWaits: 15 * MINUTE,
  remindOwner: 5 * MINUTE,
  tellCustomer: 15 * MINUTE,
  requestLapses: 48 * 60 * MINUTE,
  holdIdles: 60 * MINUTE,
  /** From the shop's last word to the bot. The owner may be answering in LINE's own screen, which we cannot see. */
  longestHold: 180 * MINUTE,
  /** How long something said earlier is still part of the conversation. */
  conversation: 120 * MINUTE,
} as const;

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

export interface OpenRequest {
  readonly number: number;
  readonly kind: RequestKind;
  /** The order or booking whose end would make it moot. */
  readonly about?: number;
  readonly openedAt: number;
  readonly lapsesAt: number;
  readonly next: 'remindOwner' | 'tellCustomer' | 'lapse';
  /** A plain question, whose answer would serve anybody who asked it. */
  readonly keepable?: boolean;
}

/** What a Thread carries from one turn to the next. */
export interface ThreadState {
  dialogStack: { id: string; state: { question?: Question } }[];
  language?: Language;
  order?: OpenDraft;
  booking?: { readonly draft: BookingDraft; readonly touchedAt: number; readonly remind?: boolean };
  /** A Thread has one open request to the owner at a time. */
  request?: OpenRequest;
  /** A question or a call for a person, which reopens once the request in its way is decided. */
  parked?: Pick<OpenRequest, 'number' | 'kind'>;
  /** However much the customer writes, the hold ends then, unless the shop speaks again. */
  holdLimit?: number;
  /** The number by which the owner last knew this conversation. */
  number?: number;
  /** Words that were answered with guesses, and must still reach a person if none is picked (P3). */
  unanswered?: { readonly text: string; readonly messageId?: string; readonly at: number };
  /** Messages in a row that the bot did not understand. */
  misses?: { readonly count: number; readonly at: number };
  /** The standing buttons of the last answer, whose labels may be typed out. */
  buttons?: readonly Choice[];
  /** Items that the last answer was about. */
  topic?: { readonly items: readonly string[]; readonly at: number };
  /** The latest order, which "make that iced" would change. */
  placed?: { readonly number: number; readonly lines: readonly Line[]; readonly dueAt: number };
  /** What became of the last draft, so that a late yes is answered truthfully. */
  lastDraft?: { readonly fate: 'placed' | 'expired' | 'unsent'; readonly at: number };
  /** Allergies of people whom the customer orders for. They are not the customer's, so memory does not keep them. */
  companions?: { readonly allergies: readonly string[]; readonly at: number };
  /** The latest messages that were taken back, since an unsend may overtake its message. */
  unsent?: readonly string[];
  /** Messages whose words the owner was shown under a later message's id. */
  echoes?: readonly { readonly source: string; readonly under: string }[];
  /** The messages from which the saved address and phone number may have come. */
  contactSources?: readonly string[];
  allowance?: { readonly tokens: number; readonly at: number; readonly warned: boolean };
  /** Of the last message, to know it again when a channel resends it under a new id. */
  lastSeen?: { readonly digest: string; readonly at: number };
  emergencyAt?: number;
  /** Left unused by a silent turn. */
  ticket?: Ticket;
  wakeAt?: number;
}

export function newThreadState(): ThreadState {
  return { dialogStack: [] };
}

export function newThread(
  thread: Pick<ThreadRow, 'id' | 'lookup' | 'personId' | 'channel' | 'route' | 'isGroup' | 'activeAt'>,
): ThreadRow {
  return { ...thread, state: newThreadState(), baseSeq: 0, baseHash: CHAIN_START, headSeq: 0, headHash: CHAIN_START };
}

/** A Thread of the person's that nobody writes to. As a group, it is never taken for their own chat. */
export function asideOf({ personId, channel }: Address): ThreadRow {
  return newThread({ id: `${personId}-aside`, personId, channel, route: {}, isGroup: true, activeAt: 0 });
}

/** The thing, if it was said recently enough to be part of this conversation. */
export function stillFresh<T extends { readonly at: number }>(thing: T | undefined, now: number): T | undefined {
  return thing && now - thing.at < TIMING.conversation ? thing : undefined;
}

export function orderInMind({ placed }: ThreadState, now: number): ThreadState['placed'] {
  return placed && isCurrent(placed, now) ? placed : undefined;
}

/** A question or a hand-over gives way to a request that needs a decision; one of those blocks the next. */
export function awaitsDecision(request: Pick<OpenRequest, 'kind'> | undefined): boolean {
  return request !== undefined && !['question', 'conversation', 'emergency'].includes(request.kind);
}

/** Newest first. */
export function openQuestions({ dialogStack }: ThreadState): Question[] {
  return dialogStack.flatMap(({ state }) => state.question ?? []).reverse();
}

/** Marks the questions of every dialog but `speaker`'s as no longer the last thing said. */
export function talkOver({ dialogStack }: ThreadState, speaker?: string): void {
  for (const { id, state } of dialogStack) {
    if (state.question && id !== speaker) state.question = { ...state.question, talkedOver: true };
  }
}

export type Alarm = 'idle_draft' | 'idle_booking' | 'idle_request' | 'idle_hold' | 'unanswered';

/** When each thing in the Thread next needs attention. One timer, set for the earliest, serves them all. */
export function alarmsOf(state: ThreadState, heldUntil: number | undefined): [Alarm, number][] {
  const { order, booking, request, unanswered } = state;
  const alarms: [Alarm, number | undefined][] = [
    ['unanswered', unanswered && unanswered.at + TIMING.guessesExpire],
    ['idle_draft', order && order.touchedAt + (order.remind ? TIMING.remindCustomer : TIMING.draftExpires)],
    ['idle_booking', booking && booking.touchedAt + (booking.remind ? TIMING.remindCustomer : TIMING.draftExpires)],
    [
      'idle_request',
      request &&
        Math.min(request.lapsesAt, request.next === 'lapse' ? Infinity : request.openedAt + TIMING[request.next]),
    ],
    ['idle_hold', heldUntil],
  ];
  return alarms.filter((alarm): alarm is [Alarm, number] => alarm[1] !== undefined);
}

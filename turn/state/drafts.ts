import type { DraftsSlice, OpenDraft } from '../../memory/thread-state.js';
import type { BookingDraft } from '../../shop/booking.js';
import type { Draft } from '../../shop/draft.js';
import { withoutDetails, withoutNotes, type Detail } from '../../shop/order/index.js';
import type { Quote } from '../../shop/quote.js';

const MAX_SOURCES = 20;
/** After this, a customer who wants to change an overdue order has to name it. */
const IN_MIND_MS = 12 * 60 * 60_000;

type OrderInMind = NonNullable<DraftsSlice['placed']>;

/** The order and the booking that wait for the customer's yes, and what became of the last order. */
export class Drafts {
  constructor(
    private readonly slice: DraftsSlice,
    private readonly now: number,
  ) {}

  /** The placed order that "make that iced" would change. */
  get orderInMind(): OrderInMind | undefined {
    const { placed } = this.slice;
    return placed && this.now < placed.dueAt + IN_MIND_MS ? placed : undefined;
  }

  keepOrder(draft: Draft, quote: Quote, { remind, messageId }: { remind: boolean; messageId?: string }): void {
    const before = this.slice.order?.draft.id === draft.id ? this.slice.order : undefined;
    const sources = [...new Set([...(before?.sources ?? []), messageId ?? []].flat())].slice(-MAX_SOURCES);
    const supplied = [...new Set([...(before?.supplied ?? []), ...quote.recalled])];
    this.slice.order = { draft, quote, supplied, sources, allergies: before?.allergies, touchedAt: this.now, remind };
    this.slice.lastDraft = undefined;
  }

  /** Changes the draft without counting as the customer's activity. */
  amendOrder(change: Partial<Draft>): void {
    this.slice.order &&= { ...this.slice.order, draft: { ...this.slice.order.draft, ...change } };
  }

  markOrder(marks: Partial<Pick<OpenDraft, 'allergies' | 'remind'>>): void {
    this.slice.order &&= { ...this.slice.order, ...marks };
  }

  endOrder(fate?: 'expired' | 'unsent'): void {
    this.slice.order = undefined;
    if (fate) this.slice.lastDraft = { fate, at: this.now };
  }

  keepBooking(draft: BookingDraft, { remind }: { remind: boolean }): void {
    this.slice.booking = { draft, touchedAt: this.now, remind };
  }

  amendBooking(change: Partial<BookingDraft>): void {
    this.slice.booking &&= { ...this.slice.booking, draft: { ...this.slice.booking.draft, ...change } };
  }

  markBookingReminded(): void {
    this.slice.booking &&= { ...this.slice.booking, remind: false };
  }

  endBooking(): void {
    this.slice.booking = undefined;
  }

  /** `isTakenOn` is false while the order awaits the owner. */
  keepInMind(order: OrderInMind, { isTakenOn }: { isTakenOn: boolean }): void {
    this.slice.placed = order;
    this.slice.lastDraft = isTakenOn ? { fate: 'placed', at: this.now } : undefined;
  }

  /** The customer has started to speak of another of their orders. */
  turnTo(order: OrderInMind): void {
    this.slice.placed = order;
  }

  /** A change starts as a copy of its order, and would bring back what was taken off that. */
  dropDetails(gone: readonly Detail[]): void {
    const { slice } = this;
    slice.order &&= withoutDetails(slice.order, gone);
    slice.placed &&= { ...slice.placed, lines: withoutNotes(slice.placed.lines, gone) };
  }

  /** The order can no longer be changed. */
  putOutOfMind(number: number): void {
    if (this.slice.placed?.number === number) this.slice.placed = undefined;
  }

  /** The order or booking has ended, and any change to it ends too. */
  forget(number: number): void {
    const { slice } = this;
    if (slice.order?.draft.replaces === number) this.endOrder();
    if (slice.booking?.draft.replaces === number) this.endBooking();
    if (slice.placed?.number === number) slice.placed = slice.lastDraft = undefined;
  }
}

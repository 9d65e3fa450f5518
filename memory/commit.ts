import type { Sitting } from '../shop/booking.js';
import type { Shop } from '../shop/shop.js';
import type { Recount, StockChange } from '../shop/stock-counts.js';
import type { CommitRecord } from './store/entities/record.js';
import type { OrderRow, OutboxRow, ParcelRow, PersonRow, Rows, TableName, ThreadRow } from './store/rows.js';

export interface OrderReplacement {
  readonly before: OrderRow;
  readonly after: OrderRow;
}

type RowEffect<Table extends TableName = TableName> = Table extends TableName
  ? /** Where the row is already there, `add` fails, `put` replaces it and `ensure` leaves it. */
    | { readonly kind: 'add' | 'put' | 'ensure'; readonly table: Table; readonly row: Rows[Table] }
    | {
        readonly kind: 'update';
        readonly table: Table;
        readonly where: Partial<Rows[Table]>;
        readonly set: Partial<Rows[Table]>;
      }
    /** With `once`, a row that is already gone is a Conflict. */
    | { readonly kind: 'remove'; readonly table: Table; readonly where: Partial<Rows[Table]>; readonly once?: true }
  : never;

/** Taking more than is left is a Conflict. A count allows for the orders that are open at the commit. */
export type StockEffect = Exclude<StockChange, Recount> | (Recount & { readonly shop: Shop });

export type Effect =
  | RowEffect
  | StockEffect
  /** From outside their customers' Threads. A Conflict if one is no longer as it was read. */
  | { readonly kind: 'replace_orders'; readonly orders: readonly OrderReplacement[] }
  /** A Conflict if, with this turn's bookings written, the sitting has more people than seats. */
  | { readonly kind: 'check_seats'; readonly sitting: Sitting; readonly seats: number }
  /** A Conflict if the owner paused the bot while this turn waited for a model. */
  | { readonly kind: 'check_unpaused' }
  /** Holds another Thread and breaks its lease, so that an answer already on its way is never sent. */
  | { readonly kind: 'interrupt'; readonly threadId: string; readonly heldUntil: number }
  | { readonly kind: 'unsend'; readonly personId: string; readonly messageId: string }
  | { readonly kind: 'erase'; readonly personId: string };

/** All that a turn changes, as data. It is written whole or not at all (P4). */
export interface CommitOperation {
  /** Its new state, still carrying the lease that must hold. */
  readonly thread: ThreadRow;
  /** Present when the person, their orders or their memories changed; its `version` is the one that was read. */
  readonly person?: PersonRow;
  /** Ids of the Parcels that this finishes. */
  readonly finished: readonly string[];
  readonly records: readonly CommitRecord[];
  readonly effects: readonly Effect[];
  readonly outbox: readonly OutboxRow[];
  readonly followUps: readonly ParcelRow[];
  /** Stored only if the rest is lost to a Conflict: a model call has been paid for all the same. */
  readonly receipts: readonly ParcelRow[];
}

/** The world changed under a turn. Nothing was written, and the turn runs again on what is true now. */
export class Conflict extends Error {
  override readonly name = 'Conflict';
}

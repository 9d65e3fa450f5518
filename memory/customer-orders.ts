import type { Effect } from './commit.js';
import type { BookingRow, OrderRow } from './store/rows.js';
import type { StoreReader } from './store/store.js';

/** Enough for "the usual", a complaint, and the hour in which orders count together. */
const RECENT_ORDERS = 30;

/** One customer's orders and bookings during a turn, from all their Threads, and what has changed in them. */
export class CustomerOrders {
  readonly changes: Effect[] = [];
  private recentOrders: OrderRow[] | undefined;
  private comingBookings: BookingRow[] | undefined;

  constructor(
    private readonly store: StoreReader,
    private readonly personId: string,
    private readonly now: number,
  ) {}

  /** Newest first. */
  async orders(): Promise<readonly OrderRow[]> {
    return (this.recentOrders ??= await this.store.read((sql) =>
      sql.all('order', `WHERE personId = ? ORDER BY number DESC LIMIT ${RECENT_ORDERS}`, this.personId),
    ));
  }

  /** Those that are not over, newest first. */
  async bookings(): Promise<readonly BookingRow[]> {
    return (this.comingBookings ??= await this.store.read((sql) =>
      sql.all('booking', 'WHERE personId = ? AND endsAt > ? ORDER BY number DESC', this.personId, this.now),
    ));
  }

  async saveOrder(order: OrderRow, kind: 'add' | 'put' = 'put'): Promise<void> {
    this.recentOrders = replacing(await this.orders(), order);
    this.changes.push({ kind, table: 'order', row: order });
  }

  async saveBooking(booking: BookingRow, kind: 'add' | 'put' = 'put'): Promise<void> {
    this.comingBookings = replacing(await this.bookings(), booking);
    this.changes.push({ kind, table: 'booking', row: booking });
  }
}

function replacing<Row extends { readonly number: number }>(rows: readonly Row[], row: Row): Row[] {
  return [row, ...rows.filter(({ number }) => number !== row.number)].sort((a, b) => b.number - a.number);
}

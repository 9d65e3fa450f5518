import type { Shop } from '../shop/shop.js';
import type { Effect } from './commit.js';
import { stockEffects } from './order-effects.js';
import { RECENT_ORDERS } from './store/repositories/orders.js';
import type { BookingRow, OrderRow } from './store/rows.js';
import type { StoreReader } from './store/store.js';

/** One customer's orders and bookings during a turn, from all their Threads, and what has changed in them. */
export class CustomerOrders {
  readonly changes: Effect[] = [];
  private knownOrders: OrderRow[] | undefined;
  private comingBookings: BookingRow[] | undefined;

  constructor(
    private readonly store: StoreReader,
    private readonly personId: string,
    private readonly shop: Shop,
    private readonly now: number,
  ) {}

  /** The latest, and every one that is open. Newest first. */
  async orders(): Promise<readonly OrderRow[]> {
    return (this.knownOrders ??= await this.store.read((db) => db.orders.latestOf(this.personId)));
  }

  /** One of this customer's own, however old. */
  async order(number: number | undefined): Promise<OrderRow | undefined> {
    if (number === undefined) return undefined;
    const orders = await this.orders();
    const known = orders.find((one) => one.number === number);
    if (known || orders.length < RECENT_ORDERS) return known;
    const older = await this.store.read((db) => db.orders.byNumber(number));
    if (older?.personId !== this.personId) return undefined;
    this.knownOrders = replacing(orders, older);
    return older;
  }

  /** Those that are not over, newest first. */
  async bookings(): Promise<readonly BookingRow[]> {
    return (this.comingBookings ??= await this.store.read((db) => db.bookings.comingFor(this.personId, this.now)));
  }

  /** Also takes or gives back its stock, which the commit checks again. */
  async saveOrder(order: OrderRow): Promise<void> {
    const orders = await this.orders();
    const before = orders.find(({ number }) => number === order.number);
    this.knownOrders = replacing(orders, order);
    this.changes.push(
      { kind: before ? 'put' : 'add', table: 'order', row: order },
      ...stockEffects(this.shop, before, order),
    );
  }

  async saveBooking(booking: BookingRow, kind: 'add' | 'put' = 'put'): Promise<void> {
    this.comingBookings = replacing(await this.bookings(), booking);
    this.changes.push({ kind, table: 'booking', row: booking });
  }
}

function replacing<Row extends { readonly number: number }>(rows: readonly Row[], row: Row): Row[] {
  return [row, ...rows.filter(({ number }) => number !== row.number)].sort((a, b) => b.number - a.number);
}

import { And, LessThan, MoreThan, MoreThanOrEqual } from 'typeorm';
import type { OrderRow } from '../entities/order.js';
import { PreparedQuery } from './prepared-query.js';
import { Repository } from './repository.js';

const HOUR_MS = 60 * 60_000;
/** A finished order stays in sight for this long, in case it was marked by mistake. */
export const RECENT_MS = 12 * HOUR_MS;
/** Longer than any trading day. */
const DAY_AT_MOST_MS = 48 * HOUR_MS;

/** Enough for "the usual", a complaint, and the hour in which orders count together. */
export const RECENT_ORDERS = 30;

const LATEST = new PreparedQuery<'order', 'personId'>('order', (all) =>
  all.where('one.personId = :personId').orderBy('one.number', 'DESC').limit(RECENT_ORDERS),
);

export class OrderRepository extends Repository<'order'> {
  protected readonly name = 'order';

  async latestNumber(): Promise<number | undefined> {
    return (await this.table.find({ order: { number: 'DESC' }, take: 1 }))[0]?.number;
  }

  byNumber(number: number): Promise<OrderRow | undefined> {
    return this.first({ where: { number } });
  }

  /** Oldest first, however old and however many (P12). */
  open(): Promise<OrderRow[]> {
    return this.table.find({ where: { isOpen: true }, order: { number: 'ASC' } });
  }

  /** The same, with those that have just been finished. */
  async openOrRecent(now: number): Promise<OrderRow[]> {
    const finished = await this.table.findBy({ isOpen: false, updatedAt: MoreThan(now - RECENT_MS) });
    // One that is reopened between the two reads is in both.
    const byNumber = new Map([...finished, ...(await this.open())].map((order) => [order.number, order]));
    return [...byNumber.values()].sort((a, b) => a.number - b.number);
  }

  /** Every order that a count made now may have to allow for: the open ones, and those of today and later. */
  holdingStock(now: number): Promise<OrderRow[]> {
    return this.table.findBy([{ isOpen: true }, { dueAt: MoreThan(now - DAY_AT_MOST_MS) }]);
  }

  /** Of any status, oldest first. */
  dueBetween(from: number, before: number): Promise<OrderRow[]> {
    return this.table.find({
      where: { dueAt: And(MoreThanOrEqual(from), LessThan(before)) },
      order: { number: 'ASC' },
    });
  }

  /** Oldest first. */
  ofPerson(personId: string): Promise<OrderRow[]> {
    return this.table.find({ where: { personId }, order: { number: 'ASC' } });
  }

  /** Their latest few, and any older one that is open. Newest first. */
  async latestOf(personId: string): Promise<OrderRow[]> {
    const latest = await LATEST.run(this.runner, { personId });
    const oldest = latest[RECENT_ORDERS - 1];
    if (!oldest) return latest;
    const where = { personId, isOpen: true, number: LessThan(oldest.number) };
    return [...latest, ...(await this.table.find({ where, order: { number: 'DESC' } }))];
  }

  /** A page of all orders, oldest first. */
  after(number: number, count: number): Promise<OrderRow[]> {
    return this.table.find({ where: { number: MoreThan(number) }, order: { number: 'ASC' }, take: count });
  }
}

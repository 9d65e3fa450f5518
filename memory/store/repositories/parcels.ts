import { IsNull, LessThanOrEqual, Not } from 'typeorm';
import type { ParcelRow } from '../entities/parcel.js';
import { Repository } from './repository.js';

const MAX_NEGLECTED = 500;

export class ParcelRepository extends Repository<'parcel'> {
  protected readonly name = 'parcel';

  add(parcel: ParcelRow): Promise<void> {
    return this.insert([parcel]);
  }

  /** In any of the person's Threads, oldest first. */
  unfinishedOf(personId: string): Promise<ParcelRow[]> {
    return this.table.find({ where: { thread: { personId }, dueAt: Not(IsNull()) }, order: { seq: 'ASC' } });
  }

  unfinishedIn(threadId: string): Promise<ParcelRow[]> {
    return this.table.findBy({ threadId, dueAt: Not(IsNull()) });
  }

  countDue(now: number): Promise<number> {
    return this.table.countBy({ dueAt: LessThanOrEqual(now) });
  }

  /** When the next timer is due. */
  async nextDue(): Promise<number | undefined> {
    return (await this.first({ where: { dueAt: Not(IsNull()) }, order: { dueAt: 'ASC' } }))?.dueAt;
  }

  /** Threads that have work due and no worker: timers, and what a crash left behind. */
  async neglectedThreads(now: number, arrivedBy: number): Promise<string[]> {
    // With DISTINCT, SQLite would go through every finished Parcel as well.
    const rows = await this.table
      .createQueryBuilder('parcel')
      .select('parcel.threadId', 'threadId')
      .innerJoin('parcel.thread', 'thread')
      .where({ dueAt: LessThanOrEqual(now), createdAt: LessThanOrEqual(arrivedBy) })
      .andWhere('(thread.leaseUntil IS NULL OR thread.leaseUntil <= :now)', { now })
      .orderBy('parcel.dueAt')
      .limit(MAX_NEGLECTED)
      .getRawMany<{ threadId: string }>();
    return [...new Set(rows.map(({ threadId }) => threadId))];
  }
}

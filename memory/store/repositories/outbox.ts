import { IsNull, LessThanOrEqual, Not } from 'typeorm';
import type { OutboxRow } from '../entities/outbox.js';
import { Repository } from './repository.js';

export class OutboxRepository extends Repository<'outbox'> {
  protected readonly name = 'outbox';

  add(rows: readonly OutboxRow[]): Promise<void> {
    return this.insert(rows);
  }

  anyDue(now: number): Promise<boolean> {
    return this.table.existsBy({ dueAt: LessThanOrEqual(now) });
  }

  /** With no `dueAt`, it waits for its recipient's next message. */
  async postpone(id: string, next: Pick<OutboxRow, 'attempts' | 'dueAt'>): Promise<void> {
    await this.update({ id }, next);
  }

  /** Newest first. */
  undelivered(limit: number): Promise<OutboxRow[]> {
    return this.table.find({ where: { dueAt: IsNull() }, order: { createdAt: 'DESC' }, take: limit });
  }

  async counts(): Promise<{ outbox: number; undelivered: number }> {
    return {
      outbox: await this.table.countBy({ dueAt: Not(IsNull()) }),
      undelivered: await this.table.countBy({ dueAt: IsNull() }),
    };
  }
}

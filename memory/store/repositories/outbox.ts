import { In, IsNull, LessThanOrEqual, Not } from 'typeorm';
import { ALERT_URGENCIES } from '../../urgency.js';
import type { OutboxRow } from '../entities/outbox.js';
import { PreparedQuery } from './prepared-query.js';
import { Repository } from './repository.js';

/** Whoever committed a reply has this long to send it before another worker may. */
export const SENDING_MS = 30_000;
const TAKEN_AT_ONCE = 200;

const PARKED_ALERTS = { dueAt: IsNull(), urgency: In(ALERT_URGENCIES) };

const ANY_WAITING = new PreparedQuery<'outbox', 'threadId'>('outbox', (all) =>
  all.where('one.threadId = :threadId AND one.dueAt IS NULL').limit(1),
);

export class OutboxRepository extends Repository<'outbox'> {
  protected readonly name = 'outbox';

  add(rows: readonly OutboxRow[]): Promise<void> {
    return this.insert(rows);
  }

  /** What has yet to reach the team about this customer. */
  about(personId: string): Promise<OutboxRow[]> {
    return this.table.findBy({ personId });
  }

  anyDue(now: number): Promise<boolean> {
    return this.table.existsBy({ dueAt: LessThanOrEqual(now) });
  }

  /** Takes over replies whose sender crashed, or which are due for another attempt. */
  async takeOverDue(now: number): Promise<OutboxRow[]> {
    const where = { dueAt: LessThanOrEqual(now) };
    const rows = await this.findForUpdate({ where, order: { createdAt: 'ASC' }, take: TAKEN_AT_ONCE });
    await this.update({ id: In(rows.map(({ id }) => id)) }, { dueAt: now + SENDING_MS });
    return rows;
  }

  /** With no `dueAt`, it waits for its recipient's next message. */
  async postpone(id: string, next: Pick<OutboxRow, 'attempts' | 'dueAt' | 'replies'>): Promise<void> {
    await this.update({ id }, next);
  }

  /** Newest first. */
  undelivered(): Promise<OutboxRow[]> {
    return this.table.find({ where: { dueAt: IsNull() }, order: { createdAt: 'DESC' } });
  }

  async counts(): Promise<{ outbox: number; undelivered: number }> {
    // A parked alert is still on its way.
    const undelivered = await this.table.countBy({ dueAt: IsNull(), urgency: Not(In(ALERT_URGENCIES)) });
    return { outbox: (await this.table.countBy({})) - undelivered, undelivered };
  }

  /** They wait for whatever next goes to their chat. */
  async park(alerts: readonly OutboxRow[]): Promise<void> {
    await this.update({ id: In(alerts.map(({ id }) => id)) }, { dueAt: undefined });
  }

  /** Emergencies first, and then the oldest. */
  async parkedAlerts(threadId: string, limit: number): Promise<OutboxRow[]> {
    if ((await ANY_WAITING.run(this.runner, { threadId })).length === 0) return [];
    const oldest = await this.table.find({
      where: { ...PARKED_ALERTS, threadId },
      order: { createdAt: 'ASC' },
      take: limit,
    });
    if (oldest.length < limit) return oldest;
    const alarms = await this.table.find({ where: { ...PARKED_ALERTS, threadId, urgency: 'alarm' }, take: limit });
    return [...alarms, ...oldest.filter(({ urgency }) => urgency !== 'alarm')].slice(0, limit);
  }

  async threadsWithParkedAlerts(): Promise<string[]> {
    const rows = await this.table.find({ select: { id: true, threadId: true }, where: PARKED_ALERTS });
    return [...new Set(rows.map(({ threadId }) => threadId))];
  }

  /** For one who has seen them on the desk. An emergency goes to the chat all the same. */
  async dropParkedAlerts(recipientId: string): Promise<void> {
    const urgency = In(ALERT_URGENCIES.filter((one) => one !== 'alarm'));
    await this.table.delete({ ...PARKED_ALERTS, recipientId, urgency });
  }
}

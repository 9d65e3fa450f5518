import { createHash } from 'node:crypto';
import type { Reply } from '../../memory/messages.js';
import { isAtDesk } from '../../memory/store/presence.js';
import type { OutboxRow } from '../../memory/store/rows.js';
import { isWorthKeeping, strongestOf } from '../../memory/urgency.js';
import type { Delivery } from '../../turn/channel.js';
import { AlertPacing } from './alert-pacing.js';
import { ALERTS_PER_MESSAGE } from './alert-queue.js';
import type { Browsers } from './browsers.js';
import type { Dispatcher } from './dispatcher.js';
import type { DeliveryServices } from './services.js';

/** An alert that rang a browser goes to the chat as well, unless the desk is opened within this time. */
const UNSEEN_MS = 3 * 60_000;
/** After failures in a row. The last is repeated for as long as the alerts are kept. */
const RETRIES_MS = [5000, 30_000, 120_000, 300_000];
/** How often the outbox is searched for alerts that another replica, or an earlier run, left parked. */
const SEARCH_MS = 5 * 60_000;

/**
 * Gets alerts to one of the team by the cheapest way that they will notice: an open desk, a browser's notification,
 * then the chat. An alert that waits is parked in the outbox, and leaves with whatever next goes to that chat.
 */
export class AlertCourier {
  readonly pacing = new AlertPacing();
  /** By Thread id: when its parked alerts should leave. */
  private readonly dueAt = new Map<string, number>();
  private readonly failures = new Map<string, number>();
  private searchedAt = -Infinity;

  constructor(
    private readonly services: DeliveryServices,
    private readonly dispatcher: Dispatcher,
    private readonly browsers: Browsers,
  ) {}

  /**
   * `reached` is called as soon as any way has worked. An alert that `mayWait` counts once it is sure to leave soon.
   * `earlier` are alerts like it, which go the same way.
   */
  async deliver(row: OutboxRow, earlier: readonly OutboxRow[], mayWait: boolean, reached: () => void): Promise<void> {
    const { store, context, channelOf } = this.services;
    const channel = channelOf(row.channel);
    const atDesk = await store.read((db) => isAtDesk(db, row.recipientId, context.clock()));
    const isAlarm = row.urgency === 'alarm';
    const rows = [...earlier, row];
    const replies = rows.flatMap((one) => one.replies);
    const ringing = atDesk && !isAlarm ? Promise.resolve(false) : this.browsers.ring({ ...row, replies });
    const sendToChat = async (): Promise<boolean> =>
      this.send(row, isAlarm ? earlier : [...(await this.parkedIn(row.threadId)), ...earlier]);
    const noticing = ringing.then((hasRung) => (hasRung || atDesk) && reached());

    if (channel && (isAlarm || !channel.quotaLeft)) {
      // An emergency stands alone, and a chat that costs nothing need not be spared.
      if (await sendToChat()) reached();
    } else if (!channel || atDesk) {
      await this.clear(rows);
    } else if (await ringing) {
      await this.park(rows, UNSEEN_MS);
    } else {
      const wait = mayWait && row.urgency !== 'warning' ? this.pacing.msToWait(row, context.clock()) : 0;
      const waits = wait > 0 && (await this.dispatcher.budget.hasRoomFor(channel, row.urgency));
      if (waits) await this.park(rows, wait);
      if (waits || (await sendToChat())) reached();
    }
    await noticing;
  }

  /** The Threads whose parked alerts should leave now. */
  async takeDue(): Promise<string[]> {
    const now = this.services.context.clock();
    if (Math.abs(now - this.searchedAt) >= SEARCH_MS) {
      this.searchedAt = now;
      for (const threadId of await this.services.store.read((db) => db.outbox.threadsWithParkedAlerts()))
        if (!this.dueAt.has(threadId)) this.dueAt.set(threadId, now);
    }
    const due = [...this.dueAt].flatMap(([threadId, at]) => (at <= now ? threadId : []));
    for (const threadId of due) this.dueAt.delete(threadId);
    return due;
  }

  async sendParked(threadId: string): Promise<void> {
    const parked = await this.parkedIn(threadId);
    const last = parked.pop();
    if (last) await this.send(last, parked);
  }

  /** Sends an answer to one of the team, led by their parked alerts. Those stay parked unless it arrives. */
  async sendAlong(
    threadId: string,
    answers: readonly OutboxRow[],
    send: (replies: readonly Reply[]) => Promise<Delivery>,
  ): Promise<Delivery> {
    // The answer leaves even if the database cannot say what is parked.
    const parked = await this.parkedIn(threadId).catch(() => []);
    const rows = [...parked, ...answers];
    const delivery = await send(rows.flatMap(({ replies }) => replies));
    if (delivery.kind !== 'sent' || parked.length === 0) return delivery;
    await this.clear(parked);
    return isAboutOne(rows) ? delivery : { kind: 'sent' };
  }

  /** As many as one message holds, emergencies first. The rest are sent soon after. */
  private async parkedIn(threadId: string): Promise<OutboxRow[]> {
    const parked = await this.services.store.read((db) => db.outbox.parkedAlerts(threadId, ALERTS_PER_MESSAGE));
    if (parked.length === ALERTS_PER_MESSAGE && !this.failures.has(threadId)) this.sendWithin(threadId, 0);
    return parked;
  }

  private async clear(rows: readonly OutboxRow[], messageIds?: readonly string[]): Promise<void> {
    const isQuotable = isAboutOne(rows);
    const sent = rows.map((row) => ({ row, messageIds: isQuotable && row === rows.at(-1) ? messageIds : undefined }));
    await Promise.all(sent.map((one) => this.services.store.clearSent(one, 'now')));
  }

  private async send(row: OutboxRow, earlier: readonly OutboxRow[]): Promise<boolean> {
    const { threadId } = row;
    const rows = [...earlier, row];
    const replies = rows.flatMap((one) => one.replies);
    const id = earlier.length === 0 ? row.id : keyOf(rows);
    const delivery = await this.dispatcher.send({ ...row, id, replies, urgency: strongestOf(row, ...earlier) });
    this.dispatcher.report(row, delivery);
    if (delivery.kind === 'sent') {
      this.failures.delete(threadId);
      this.pacing.notePush(threadId, rows, this.services.context.clock());
      await this.clear(rows, delivery.messageIds);
      return true;
    }
    const failures = row.urgency === 'alarm' && row.dueAt !== undefined ? 0 : (this.failures.get(threadId) ?? 0);
    this.failures.set(threadId, failures + 1);
    await this.park(rows, RETRIES_MS[Math.min(failures, RETRIES_MS.length - 1)] ?? 0);
    return false;
  }

  private async park(rows: readonly OutboxRow[], ms: number): Promise<void> {
    const kept = rows.filter(isWorthKeeping);
    await this.clear(rows.filter((row) => !kept.includes(row)));
    const [first] = kept;
    if (!first) return;
    await this.services.store.write((db) => db.outbox.park(kept));
    this.sendWithin(first.threadId, ms);
  }

  private sendWithin(threadId: string, ms: number): void {
    this.dueAt.set(threadId, Math.min(this.dueAt.get(threadId) ?? Infinity, this.services.context.clock() + ms));
  }
}

/** A quote of a message about several customers says nothing of which one is meant (P11). */
function isAboutOne(rows: readonly OutboxRow[]): boolean {
  return new Set(rows.map(({ personId }) => personId)).size === 1;
}

/** A UUID that is the same whenever these alerts are sent together, and never that of any others. */
function keyOf(rows: readonly OutboxRow[]): string {
  const ids = rows.map(({ id }) => id);
  return (ids[0] ?? '').slice(0, -12) + createHash('sha256').update(ids.join()).digest('hex').slice(0, 12);
}

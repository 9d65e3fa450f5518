import { nameOf } from '../../dialogs/alerts.js';
import { within } from '../../memory/deadline.js';
import type { Reply } from '../../memory/messages.js';
import type { OutboxRow } from '../../memory/store/rows.js';
import { isAlert, isWorthKeeping } from '../../memory/urgency.js';
import type { Delivery } from '../../turn/channel.js';
import { faultOf } from '../../turn/log.js';
import { AlertCourier } from '../delivery/alert-courier.js';
import { AlertQueue, type QueuedAlert } from '../delivery/alert-queue.js';
import type { Browsers } from '../delivery/browsers.js';
import { Dispatcher } from '../delivery/dispatcher.js';
import { provisoOf, type Proviso } from '../delivery/proviso.js';
import type { DeliveryServices } from '../delivery/services.js';
import { Lanes } from './lanes.js';
import type { Resolved } from './run-turn.js';

/** From the outbox, once the quick retries have failed. After the last, it waits for the recipient's next message. */
const SLOW_RETRIES_MS = [5000, 30_000, 120_000];

/** Sends what turns have committed: at least once, and in order for each Thread. */
export class Courier {
  readonly lanes = new Lanes();
  private readonly dispatcher: Dispatcher;
  private readonly alerts: AlertCourier;
  private readonly queuedAlerts = new AlertQueue();
  private readonly inFlight = new Set<string>();
  private readonly recording = new Set<Promise<unknown>>();
  /** By row id: what a reply will say, once it is known whether the messages that it speaks of arrived. */
  private readonly undecided = new Map<string, Promise<OutboxRow>>();
  /** The ids of rows that answer one of the team, and so can take their waiting alerts along for nothing. */
  private readonly answersToTeam = new Set<string>();

  constructor(
    private readonly services: DeliveryServices,
    browsers: Browsers,
  ) {
    this.dispatcher = new Dispatcher(services);
    this.alerts = new AlertCourier(services, this.dispatcher, browsers);
  }

  /** `takeLive` keeps a row for a caller who is still on the line, and who then hands it to `sendLive`. */
  sendTurn(resolved: Resolved, takeLive: (row: OutboxRow) => boolean): void {
    const { outbox, effects, thread, records } = resolved.operation;
    if (effects.some(({ kind }) => kind === 'erase')) this.services.channelOf(thread.channel)?.forget?.(thread.route);
    const isCommand = records.some(({ kind }) => kind === 'command');
    for (const row of outbox) {
      if (isAlert(row) || (row.threadId === thread.id && !isCommand)) continue;
      this.answersToTeam.add(row.id);
      if (row.personId) this.alerts.pacing.noteAnswer(row.threadId, row.personId);
    }
    const proviso = provisoOf(resolved, this.services.context);
    if (proviso) this.undecided.set(proviso.reply.id, this.decide(proviso));
    for (const row of outbox) if (!proviso?.needs.includes(row) && !takeLive(row)) this.send(row);
  }

  send(row: OutboxRow): void {
    if (!this.inFlight.has(row.id)) void (isAlert(row) ? this.sendAlert(row, true) : this.sendReply(row, false));
  }

  /** The SDK has its own retries and no idempotency key, so a live send is tried once. */
  async sendLive(
    threadId: string,
    rows: readonly OutboxRow[],
    respond: (replies: readonly Reply[]) => Promise<void> | Promise<readonly string[]>,
  ): Promise<void> {
    await this.carry(threadId, rows, false, (replies) =>
      respond(replies).then(
        (messageIds): Delivery => ({ kind: 'sent', messageIds: messageIds ?? undefined }),
        (): Delivery => ({ kind: 'undelivered', reason: 'the channel refused the reply' }),
      ),
    );
  }

  /** Picks up retries, alerts that have waited long enough, and replies that a crash left unsent. */
  async sweep(): Promise<void> {
    const { context, store } = this.services;
    for (const threadId of await this.alerts.takeDue())
      void this.lanes.run(threadId, () => this.alerts.sendParked(threadId).catch(this.logFault(threadId)));
    const now = context.clock();
    if (!(await store.read((db) => db.outbox.anyDue(now)))) return;
    for (const row of await store.write((db) => db.outbox.takeOverDue(now))) this.send(row);
  }

  /** Resolves once what was being sent has left, and the outbox says so. */
  async idle(): Promise<void> {
    await this.lanes.idle();
    this.services.store.hurry();
    await Promise.all(this.recording);
  }

  private async decide({ reply, needs, isClaimed, waitMs, otherwise }: Proviso): Promise<OutboxRow> {
    const arrivals = needs.map((row) => (isAlert(row) ? this.sendAlert(row, !isClaimed) : this.sendReply(row, true)));
    const anyArrived = new Promise<boolean>((resolve) => {
      for (const arrival of arrivals) void arrival.then((hasArrived) => hasArrived && resolve(true));
      void Promise.all(arrivals).then((all) => resolve(all.includes(true)));
    });
    return (await within(waitMs, anyArrived, () => !isClaimed)) ? reply : otherwise();
  }

  /** Gives whether its recipient was reached. An emergency waits behind nothing. */
  private sendAlert(row: OutboxRow, mayWait: boolean): Promise<boolean> {
    this.inFlight.add(row.id);
    return new Promise((settle) => {
      const alert = { row, mayWait, settle };
      this.queuedAlerts.add(alert);
      const lane = row.urgency === 'alarm' ? row.id : row.threadId;
      void this.lanes.run(lane, () => this.sendTogether(this.queuedAlerts.takeLike(alert)));
    });
  }

  private async sendTogether(alerts: readonly QueuedAlert[]): Promise<void> {
    const last = alerts.at(-1);
    if (!last) return;
    const earlier = alerts.slice(0, -1).map(({ row }) => row);
    const reached = (): void => alerts.forEach(({ settle }) => settle(true));
    await this.alerts.deliver(last.row, earlier, last.mayWait, reached).catch(this.logFault(last.row.threadId));
    for (const { row, settle } of alerts) {
      this.inFlight.delete(row.id);
      settle(false);
    }
  }

  /** `isWatched`: whoever caused it is about to be told how it went. */
  private sendReply(row: OutboxRow, isWatched: boolean): Promise<boolean> {
    return this.carry(row.threadId, [row], isWatched, (replies) => this.dispatcher.send({ ...row, replies }));
  }

  private async carry(
    threadId: string,
    rows: readonly OutboxRow[],
    isWatched: boolean,
    attempt: (replies: readonly Reply[]) => Promise<Delivery>,
  ): Promise<boolean> {
    for (const { id } of rows) this.inFlight.add(id);
    let isSent = false;
    await this.lanes.run(threadId, async () => {
      const decided = await Promise.all(rows.map((row) => this.undecided.get(row.id) ?? row));
      for (const { id } of rows) this.undecided.delete(id);
      const isToTeam = rows.filter(({ id }) => this.answersToTeam.delete(id)).length > 0;
      const sending = isToTeam
        ? this.alerts.sendAlong(threadId, decided, attempt)
        : attempt(decided.flatMap(({ replies }) => replies));
      const delivery = await sending.catch((): Delivery => ({ kind: 'retry', reason: 'the Channel threw' }));
      isSent = delivery.kind === 'sent';
      const records = decided.map((row) =>
        this.record(row, delivery, isWatched)
          .catch(this.logFault(threadId))
          .finally(() => this.inFlight.delete(row.id)),
      );
      const recorded: Promise<unknown> = Promise.all(records).then(() => this.recording.delete(recorded));
      this.recording.add(recorded);
      // Forgetting a sent reply can wait for company. What was not sent must be on record before the next turn looks.
      if (!isSent || rows.some(({ urgency }) => urgency === 'farewell')) await recorded;
    });
    return isSent;
  }

  private async record(row: OutboxRow, delivery: Delivery, isWatched: boolean): Promise<void> {
    const { context, store } = this.services;
    this.dispatcher.report(row, delivery);
    const mayRetry = delivery.kind === 'retry' || (row.urgency === 'urgent' && row.freeReply !== undefined);
    const wait = mayRetry ? SLOW_RETRIES_MS[row.attempts] : undefined;
    if (delivery.kind !== 'sent' && (wait !== undefined || isWorthKeeping(row))) {
      const dueAt = wait === undefined ? undefined : context.clock() + wait;
      const next = { attempts: row.attempts + 1, dueAt, replies: row.replies };
      await store.write((db) => db.outbox.postpone(row.id, next));
      if (dueAt === undefined && !isWatched) await this.reportUndelivered(row);
      return;
    }
    await store.clearSent({ row, messageIds: delivery.kind === 'sent' ? delivery.messageIds : undefined }, 'lazily');
  }

  private async reportUndelivered(row: OutboxRow): Promise<void> {
    const { store, announce } = this.services;
    const person = await this.dispatcher.recipientOf(row);
    if (!person || (await store.shopState()).pairings.has(person.id)) return;
    await announce((voice) => ({ text: voice.owner.undelivered(nameOf(voice, person)) }), {
      urgency: 'relay',
      about: { personId: person.id },
    });
  }

  private logFault(threadId: string): (error: unknown) => void {
    return (error) => this.services.log.error({ threadId, ...faultOf(error) }, 'A delivery was not recorded');
  }
}

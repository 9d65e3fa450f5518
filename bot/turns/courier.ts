import { setTimeout as sleep } from 'node:timers/promises';
import { pushAllowance, pushCounter } from '../../memory/budget.js';
import { countOf } from '../../memory/store/counters.js';
import { claimOutbox, clearOutbox } from '../../memory/store/outbox.js';
import { isAtDesk } from '../../memory/store/presence.js';
import type { OutboxRow } from '../../memory/store/rows.js';
import type { Store } from '../../memory/store/store.js';
import type { Channel, Delivery } from '../../turn/channel.js';
import type { ResolverContext } from '../../turn/context.js';
import { faultOf, type Logger } from '../../turn/log.js';
import { Lanes } from './lanes.js';
import type { Meter } from './meter.js';

/** Retried at once, while a reply token is still good and later replies wait behind it. */
const QUICK_RETRIES_MS = [200, 1000];
/** Then from the outbox. After the last, it waits for the recipient's next message. */
const SLOW_RETRIES_MS = [5000, 30_000, 120_000];

/** Sends what turns have committed: at least once, and in order for each Thread. */
export class Courier {
  readonly lanes = new Lanes();
  private readonly inFlight = new Set<string>();
  private readonly recording = new Set<Promise<unknown>>();

  constructor(
    private readonly context: Pick<ResolverContext, 'clock' | 'shop'>,
    private readonly store: Store,
    private readonly channelOf: (id: string) => Channel | undefined,
    private readonly log: Logger,
    private readonly meter: Meter,
  ) {}

  send(row: OutboxRow): void {
    if (!this.inFlight.has(row.id)) void this.carry(row.threadId, [row], () => this.deliver(row));
  }

  /** The SDK has its own retries and no idempotency key, so a live send is tried once. */
  sendLive(
    threadId: string,
    rows: readonly OutboxRow[],
    respond: () => Promise<void> | Promise<readonly string[]>,
  ): Promise<void> {
    const failed: Delivery = { kind: 'undelivered', reason: 'the channel refused the reply' };
    return this.carry(threadId, rows, () =>
      respond().then(
        (messageIds): Delivery => ({ kind: 'sent', messageIds: messageIds ?? undefined }),
        () => failed,
      ),
    );
  }

  /** Picks up retries, and replies that a crash left unsent. */
  async sweep(): Promise<void> {
    const now = this.context.clock();
    if (!(await this.store.read((sql) => sql.one('outbox', 'WHERE dueAt <= ?', now)))) return;
    for (const row of await this.store.database.write((sql) => claimOutbox(sql, now))) this.send(row);
  }

  /** Resolves once what was being sent has left, and the outbox says so. */
  async idle(): Promise<void> {
    await this.lanes.idle();
    this.store.database.hurry();
    await Promise.all(this.recording);
  }

  private carry(threadId: string, rows: readonly OutboxRow[], attempt: () => Promise<Delivery>): Promise<void> {
    for (const { id } of rows) this.inFlight.add(id);
    return this.lanes.run(threadId, async () => {
      const delivery = await attempt().catch((): Delivery => ({ kind: 'retry', reason: 'the Channel threw' }));
      const records = rows.map((row) =>
        this.record(row, delivery)
          .catch((error: unknown) => this.log.error({ threadId, ...faultOf(error) }, 'A delivery was not recorded'))
          .finally(() => this.inFlight.delete(row.id)),
      );
      const recorded: Promise<unknown> = Promise.all(records).then(() => this.recording.delete(recorded));
      this.recording.add(recorded);
      // Forgetting a sent reply can wait for company. What was not sent must be on record before the next turn looks.
      if (delivery.kind !== 'sent' || rows.some(({ urgency }) => urgency === 'farewell')) await recorded;
    });
  }

  private async deliver(row: OutboxRow): Promise<Delivery> {
    const channel = this.channelOf(row.channel);
    if (!channel) return { kind: 'undelivered', reason: 'its channel is not set up' };
    let payment: Promise<'paid' | 'refused' | 'at_desk'> | undefined;
    const pay = async (units: number): Promise<boolean> =>
      (await (payment ??= this.pay(channel, row, units))) === 'paid';
    const dispatch = { route: row.route, replies: row.replies, freeReply: row.freeReply, key: row.id, pay };

    let delivery = await channel.send(dispatch);
    for (const wait of QUICK_RETRIES_MS) {
      if (delivery.kind !== 'retry') break;
      await sleep(wait);
      delivery = await channel.send(dispatch);
    }
    return (await payment) === 'at_desk' ? { kind: 'sent' } : delivery;
  }

  private async pay(
    channel: Channel,
    { urgency, recipientId }: OutboxRow,
    units: number,
  ): Promise<'paid' | 'refused' | 'at_desk'> {
    const [shop, now] = [this.context.shop(), this.context.clock()];
    const [atDesk, spent] = await this.store.read(
      async (sql) => [await isAtDesk(sql, recipientId, now), await countOf(sql, pushCounter(shop, now))] as const,
    );
    if (atDesk && urgency !== 'urgent') return 'at_desk';
    const granted = spent + ((await channel.quotaLeft?.()) ?? Infinity);
    return (await this.store.reserve([pushAllowance(shop, urgency, granted, now)], units)) ? 'paid' : 'refused';
  }

  private async record(row: OutboxRow, delivery: Delivery): Promise<void> {
    const { database } = this.store;
    const now = this.context.clock();
    this.meter.delivered(delivery.kind);
    if (delivery.kind !== 'sent')
      this.log.warn({ threadId: row.threadId, channel: row.channel, reason: delivery.reason }, 'A reply did not leave');
    const wait = delivery.kind === 'retry' ? SLOW_RETRIES_MS[row.attempts] : undefined;
    const worthKeeping = row.urgency !== 'passing' && row.urgency !== 'farewell';
    if (delivery.kind !== 'sent' && (wait !== undefined || worthKeeping)) {
      const next = { attempts: row.attempts + 1, dueAt: wait === undefined ? undefined : now + wait };
      await database.write((sql) => sql.update('outbox', next, 'WHERE id = ?', row.id));
      return;
    }
    await database.submit(
      clearOutbox,
      { row, messageIds: delivery.kind === 'sent' ? delivery.messageIds : undefined },
      'lazily',
    );
    if (row.urgency === 'farewell') await database.scrub();
  }
}

import { within } from '../../memory/deadline.js';
import type { Inbound } from '../../memory/messages.js';
import { parcelIdOf } from '../../memory/message-ids.js';
import type { AcceptOptions, Admitted, Store } from '../../memory/store/store.js';
import type { Answer, Channel, Inbox } from '../../turn/channel.js';
import type { ResolverContext } from '../../turn/context.js';
import { faultOf, type Logger } from '../../turn/log.js';
import { Caller } from './caller.js';
import type { Courier } from './courier.js';
import { Floodgate } from './floodgate.js';
import type { Meter, Refusal } from './meter.js';
import { triage, type Triaged } from './triage.js';
import type { Workers } from './workers.js';

/** Past this many turns and writes in hand, a message is refused before it is acknowledged, so its channel resends it. */
export const MAX_IN_HAND = 4000;
const KEPT_FOR_EMERGENCIES = 400;
/** A store that takes longer gets its message refused, while the channel is still listening. */
const STORING_MS = 3000;
const WARN_EVERY_MS = 10_000;
/** Somebody who never stops typing is answered after this many settle times. */
const LONGEST_SETTLE = 5;

/** The message was not taken, and must not be acknowledged. */
export class Unavailable extends Error {
  override readonly name = 'Unavailable';

  constructor(
    readonly code: Refusal,
    options?: ErrorOptions,
  ) {
    super(`The message was not taken in (${code}). Send it again.`, options);
  }
}

/** P4: a message is stored before anything else happens to it. */
export class Intake implements Inbox {
  private readonly settling = new Map<string, { readonly timer: NodeJS.Timeout; readonly since: number }>();
  private readonly floodgate: Floodgate;
  private readonly warnedAt = new Map<Refusal, number>();
  private closed = false;

  constructor(
    private readonly store: Store,
    private readonly workers: Workers,
    private readonly courier: Courier,
    private readonly channelOf: (id: string) => Channel | undefined,
    private readonly context: Pick<ResolverContext, 'clock' | 'messagesPerMinute'>,
    private readonly log: Logger,
    private readonly meter: Meter,
  ) {
    this.floodgate = new Floodgate(context.messagesPerMinute);
  }

  /** Turns, writes and replies under way. */
  get inHand(): number {
    return this.workers.lanes.size + this.settling.size + this.store.backlog + this.courier.lanes.size;
  }

  get isClosed(): boolean {
    return this.closed;
  }

  async accept(inbound: Inbound): Promise<void> {
    const triaged = triage(inbound);
    const { message, isUrgent } = triaged;
    // A button or a command is a whole thought, and need not wait for more.
    const whole =
      message.content.kind === 'tap' || (message.content.kind === 'text' && message.content.text.startsWith('/'));
    const settleMs = whole || isUrgent ? 0 : (this.channelOf(message.channel)?.settleMs ?? 0);
    const admitted = await this.admit(triaged, parcelIdOf(message), { claim: settleMs === 0 });
    if (!admitted) return;
    if (settleMs === 0 || this.closed) void this.work(admitted, isUrgent);
    else this.settle(admitted.threadId, settleMs);
  }

  /** `personId` is for a sender who is already known, as at the desk. */
  async converse(
    message: Inbound,
    respond: (answer: Answer) => Promise<void> | Promise<readonly string[]>,
    personId?: string,
  ): Promise<void> {
    const { callers } = this.workers;
    const parcelId = parcelIdOf(message);
    // A copy that arrives while the first is in hand is acknowledged only once one of them is stored.
    if (callers.has(parcelId)) return this.accept(message);
    const caller = new Caller();
    callers.set(parcelId, caller);
    try {
      const triaged = triage(message);
      // The turn's commit takes the message to disk with it.
      const admitted = await this.admit(triaged, parcelId, { claim: true, isUnsynced: true }, personId);
      if (admitted) await Promise.race([caller.answered, this.work(admitted, triaged.isUrgent)]);
      // With no verdicts, the turn is another's or is still to come, and answers through the Channel.
      if (!admitted || !caller.verdicts) return await this.sync();
      await caller.answered;
      callers.delete(parcelId);
      const { verdicts } = caller;
      await this.courier.sendLive(admitted.threadId, caller.rows.splice(0), (replies) =>
        respond({ replies, verdicts }),
      );
    } finally {
      if (callers.get(parcelId) === caller) callers.delete(parcelId);
      // A redelivery may have been on the line just as the first copy's turn ended.
      for (const row of caller.rows) this.courier.send(row);
    }
  }

  isSettling(threadId: string): boolean {
    return this.settling.has(threadId);
  }

  /** Starts the turns that were waiting for more messages. */
  hurry(): void {
    for (const threadId of [...this.settling.keys()]) this.start(threadId);
  }

  close(): void {
    this.closed = true;
    this.hurry();
  }

  private work({ threadId, claim }: Admitted, isUrgent: boolean): Promise<void> {
    return isUrgent && claim === 'busy' ? this.workers.rush(threadId) : this.workers.drain(threadId, claim);
  }

  private async admit(
    { message, isUrgent }: Triaged,
    parcelId: string,
    options: AcceptOptions,
    personId?: string,
  ): Promise<Admitted | undefined> {
    const now = this.context.clock();
    try {
      const refusal = this.refusalOf(message, isUrgent, now);
      if (refusal) throw new Unavailable(refusal);
      const storing = this.store.accept({ message, parcelId, personId, now, isUrgent: isUrgent || undefined }, options);
      const admitted = await within(STORING_MS, storing, () => {
        // If it is stored after all, it has its turn, and its redelivery is a duplicate.
        storing.then((late) => late && this.workers.drain(late.threadId, late.claim)).catch(() => undefined);
        throw new Unavailable('store_slow');
      });
      this.meter.received(admitted ? 'stored' : 'duplicate');
      return admitted;
    } catch (error) {
      throw this.refused(error);
    }
  }

  private sync(): Promise<void> {
    return this.store.sync().catch((error: unknown) => Promise.reject(this.refused(error)));
  }

  private refusalOf(message: Inbound, isUrgent: boolean, now: number): Refusal | undefined {
    if (this.closed) return 'stopping';
    if (this.store.stalledMs > STORING_MS) return 'store_slow';
    if (this.inHand > MAX_IN_HAND + (isUrgent ? KEPT_FOR_EMERGENCIES : 0)) return 'overloaded';
    return this.floodgate.admits(message, now, isUrgent) ? undefined : 'flooding';
  }

  /** Refusals come in crowds, so each kind is logged only now and then. The metrics count them all. */
  private refused(error: unknown): Unavailable {
    const reason = error instanceof Unavailable ? error.code : 'store_down';
    this.meter.received(reason);
    if (performance.now() - (this.warnedAt.get(reason) ?? -Infinity) >= WARN_EVERY_MS) {
      this.warnedAt.set(reason, performance.now());
      this.log.warn({ reason, ...(reason === 'store_down' && faultOf(error)) }, 'Messages are being refused');
    }
    return error instanceof Unavailable ? error : new Unavailable(reason, { cause: error });
  }

  private settle(threadId: string, settleMs: number): void {
    const waiting = this.settling.get(threadId);
    if (!waiting)
      this.settling.set(threadId, {
        timer: setTimeout(() => this.start(threadId), settleMs),
        since: performance.now(),
      });
    else if (performance.now() - waiting.since < LONGEST_SETTLE * settleMs) waiting.timer.refresh();
  }

  private start(threadId: string): void {
    clearTimeout(this.settling.get(threadId)?.timer);
    this.settling.delete(threadId);
    void this.workers.drain(threadId);
  }
}

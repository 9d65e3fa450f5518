import type { Clock } from '../../memory/context.js';
import type { Inbound } from '../../memory/messages.js';
import { parcelIdOf } from '../../memory/store/intake.js';
import type { Admitted, Store } from '../../memory/store/store.js';
import type { Answer, Channel, Inbox } from '../channel.js';
import { Caller } from './caller.js';
import type { Courier } from './courier.js';
import type { Workers } from './workers.js';

/** Past this many turns and writes in hand, a message is refused before it is acknowledged, so its channel resends it. */
const MAX_IN_HAND = 4000;
/** Somebody who never stops typing is answered after this many settle times. */
const LONGEST_SETTLE = 5;

export class Unavailable extends Error {
  override readonly name = 'Unavailable';
}

/** P4: a message is stored before anything else happens to it. */
export class Intake implements Inbox {
  private readonly settling = new Map<string, { readonly timer: NodeJS.Timeout; readonly since: number }>();
  private closed = false;

  constructor(
    private readonly store: Store,
    private readonly workers: Workers,
    private readonly courier: Courier,
    private readonly channelOf: (id: string) => Channel | undefined,
    private readonly clock: Clock,
  ) {}

  async accept(message: Inbound): Promise<void> {
    // A button or a command is a whole thought, and need not wait for more.
    const whole =
      message.content.kind === 'tap' || (message.content.kind === 'text' && message.content.text.startsWith('/'));
    const settleMs = whole ? 0 : (this.channelOf(message.channel)?.settleMs ?? 0);
    const admitted = await this.admit(message, parcelIdOf(message), settleMs === 0);
    if (!admitted) return;
    if (settleMs === 0 || this.closed) void this.workers.drain(admitted.threadId, admitted.claim);
    else this.settle(admitted.threadId, settleMs);
  }

  /** `personId` is for a sender who is already known, as at the desk. */
  async converse(message: Inbound, respond: (answer: Answer) => Promise<void>, personId?: string): Promise<void> {
    const { callers } = this.workers;
    const parcelId = parcelIdOf(message);
    // A copy that arrives while the first is in hand is acknowledged only once one of them is stored.
    if (callers.has(parcelId)) return this.accept(message);
    const caller = new Caller();
    callers.set(parcelId, caller);
    try {
      const admitted = await this.admit(message, parcelId, true, personId);
      if (!admitted) return;
      await Promise.race([caller.answered, this.workers.drain(admitted.threadId, admitted.claim)]);
      // With no verdicts, another replica took the turn, and answers through the Channel.
      if (!caller.verdicts) return;
      await caller.answered;
      callers.delete(parcelId);
      const answer = { replies: caller.rows.flatMap(({ replies }) => replies), verdicts: caller.verdicts };
      await this.courier.sendLive(admitted.threadId, caller.rows, () => respond(answer));
    } finally {
      callers.delete(parcelId);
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

  private admit(message: Inbound, parcelId: string, claim: boolean, personId?: string): Promise<Admitted | undefined> {
    if (this.closed) throw new Unavailable('The bot is stopping.');
    if (this.workers.lanes.size + this.settling.size + this.store.database.backlog > MAX_IN_HAND) {
      throw new Unavailable('The bot is overloaded.');
    }
    return this.store.accept({ message, parcelId, personId, now: this.clock() }, { claim });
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

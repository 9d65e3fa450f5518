import type { HoldSlice, MissedMessage } from '../../memory/thread-state.js';
import { TIMING } from '../timing.js';

const MISSED_KEPT = 20;

/** While a person holds the conversation, the bot passes messages on and answers nothing. */
export class Hold {
  constructor(
    private readonly slice: HoldSlice,
    private heldUntil: number | undefined,
    private readonly now: number,
  ) {}

  get until(): number | undefined {
    return this.heldUntil;
  }

  /** It ends because the shop did not speak in time, and not because the customer fell silent. */
  get isAtLimit(): boolean {
    return this.heldUntil === this.slice.holdLimit;
  }

  /** Nobody has come yet, so writing again must not put the bot's return off (P3). */
  awaitPerson(): void {
    this.heldUntil = this.slice.holdLimit = this.now + TIMING.holdIdles;
  }

  takeOver(): void {
    this.heldUntil = this.now + TIMING.holdIdles;
    this.slice.holdLimit = this.now + TIMING.longestHold;
  }

  extend(): void {
    const extended = Math.min(this.now + TIMING.holdIdles, this.slice.holdLimit ?? Infinity);
    this.heldUntil = Math.max(this.heldUntil ?? 0, extended);
  }

  release(): void {
    this.heldUntil = this.slice.answering = undefined;
  }

  noteAnswering(request: number | undefined): void {
    this.slice.answering = request;
  }

  noteMissed(message: MissedMessage): void {
    // An edit takes the place of its first version.
    this.dropMissed(message.messageId);
    this.slice.missed = [...(this.slice.missed ?? []), message].slice(-MISSED_KEPT);
    if ((this.heldUntil ?? 0) <= this.now) this.slice.recheckAt = this.now + TIMING.recheckPause;
  }

  dropMissed(messageId: string | undefined): void {
    const rest = this.slice.missed?.filter((one) => messageId === undefined || one.messageId !== messageId);
    this.slice.missed = rest?.length ? rest : undefined;
  }

  takeMissed(): readonly MissedMessage[] {
    const { missed = [] } = this.slice;
    this.slice.missed = this.slice.recheckAt = undefined;
    return missed;
  }

  noteRechecked(): void {
    this.slice.recheckAt = undefined;
  }
}

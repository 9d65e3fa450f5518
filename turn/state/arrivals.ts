import type { MessageForm } from '../../memory/form.js';
import type { AdmissionSlice } from '../../memory/thread-state.js';
import { takeToken } from '../token-bucket.js';

/** Teams resends a slow activity within 15 s, sometimes under a new id. */
const RESEND_MS = 20_000;
const STAMPS_KEPT = 3;
/** Until several messages have shown otherwise, a longer lag is a late delivery and not a slow clock. */
const LIKELY_SKEW_MS = 15_000;
/** No channel redelivers for so long, so an older timestamp is simply wrong. */
const LONGEST_DELAY_MS = 3 * 24 * 60 * 60_000;

type Stamped = Pick<MessageForm, 'sentAt' | 'receivedAt'>;

/** When a message was written, for reading its "tomorrow". */
export function writtenAt({ sentAt, receivedAt }: Stamped): number {
  return sentAt !== undefined && receivedAt - sentAt < LONGEST_DELAY_MS ? Math.min(sentAt, receivedAt) : receivedAt;
}

/** How fast this sender's messages come, in what order they were sent, and whether one has come before. */
export class Arrivals {
  constructor(
    private readonly slice: AdmissionSlice,
    private readonly now: number,
  ) {}

  /** A flood is warned of once, and again only after the sender has slowed down for a while. */
  count(perMinute: number): 'within_rate' | 'flood_begins' | 'flood' {
    const { allowance } = this.slice;
    const { isTaken, ...bucket } = takeToken(allowance, { capacity: perMinute, perMinute }, this.now);
    const wasWarned = allowance?.warned ?? false;
    this.slice.allowance = { ...bucket, warned: !isTaken || (wasWarned && bucket.tokens + 1 < perMinute / 2) };
    return isTaken ? 'within_rate' : wasWarned ? 'flood' : 'flood_begins';
  }

  /** A message with no digest is never taken for another. */
  isRepeat(digest: string | undefined, receivedAt: number): boolean {
    const { lastSeen } = this.slice;
    if (lastSeen && lastSeen.digest === digest && receivedAt - lastSeen.at < RESEND_MS) return true;
    this.slice.lastSeen = digest === undefined ? undefined : { digest, at: receivedAt };
    return false;
  }

  stamp({ sentAt, receivedAt }: Stamped): void {
    if (sentAt === undefined) return;
    this.slice.stamps = [...(this.slice.stamps ?? []), { sentAt, lag: receivedAt - sentAt }].slice(-STAMPS_KEPT);
  }

  /** A message that was sent after this one has been read already. */
  isOvertaken({ sentAt = Infinity }: Stamped): boolean {
    return this.slice.stamps?.some((other) => other.sentAt > sentAt) ?? false;
  }

  /** `moment` is on our clock. The shortest recent lag tells how far the channel's clock is behind it. */
  wasSentBefore({ sentAt, receivedAt }: Stamped, moment: number): boolean {
    if (sentAt === undefined || receivedAt < moment) return receivedAt < moment;
    const lags = (this.slice.stamps ?? []).map(({ lag }) => lag);
    const skew = Math.min(...lags, lags.length < STAMPS_KEPT ? LIKELY_SKEW_MS : Infinity);
    return sentAt + skew < moment;
  }
}

import type { AdmissionSlice } from '../../memory/thread-state.js';
import { takeToken } from '../token-bucket.js';

/** Teams resends a slow activity within 15 s, sometimes under a new id. */
const RESEND_MS = 20_000;

/** How fast this sender's messages come, and whether one has come before. */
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
}

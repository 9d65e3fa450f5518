import { LRUCache } from 'lru-cache';
import type { Inbound } from '../../memory/messages.js';
import { messageKey } from '../../memory/store/intake.js';

/** In multiples of the rate that the admission gate answers. Up to these, a flood is still stored and read for danger. */
const BURST = 10;
const SUSTAINED = 2;
const SENDERS_REMEMBERED = 10_000;

/** Keeps one sender's flood out of the store, and out of the queue that everybody shares. Each replica has its own. */
export class Floodgate {
  private readonly buckets = new LRUCache<string, { tokens: number; at: number }>({ max: SENDERS_REMEMBERED });

  constructor(private readonly messagesPerMinute: number) {}

  admits({ channel, sender }: Inbound, now: number): boolean {
    const key = messageKey(`${channel} ${sender}`);
    const full = BURST * this.messagesPerMinute;
    const last = this.buckets.get(key) ?? { tokens: full, at: now };
    const earned = (Math.max(0, now - last.at) * SUSTAINED * this.messagesPerMinute) / 60_000;
    const tokens = Math.min(full, last.tokens + earned);
    if (tokens < 1) return false;
    this.buckets.set(key, { tokens: tokens - 1, at: now });
    return true;
  }
}

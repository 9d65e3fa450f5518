import { LRUCache } from 'lru-cache';
import type { Inbound } from '../../memory/messages.js';
import { messageKey } from '../../memory/message-ids.js';
import { takeToken, type Bucket } from '../../turn/token-bucket.js';

/** In multiples of the rate that the admission gate answers. Up to these, a flood is still stored and read for danger. */
const BURST = 10;
const SUSTAINED = 2;
const SENDERS_REMEMBERED = 10_000;

/** Keeps one sender's flood out of the store, and out of the queue that everybody shares. Each replica has its own. */
export class Floodgate {
  private readonly buckets = new LRUCache<string, Bucket>({ max: SENDERS_REMEMBERED });

  constructor(private readonly messagesPerMinute: number) {}

  /** Emergencies are counted apart, so that a sender's own flood does not keep theirs out. */
  admits({ channel, sender }: Inbound, now: number, isUrgent = false): boolean {
    const key = messageKey(`${channel} ${sender} ${isUrgent}`);
    const rate = { capacity: BURST * this.messagesPerMinute, perMinute: SUSTAINED * this.messagesPerMinute };
    const bucket = takeToken(this.buckets.get(key), rate, now);
    this.buckets.set(key, bucket);
    return bucket.isTaken;
  }
}

import { LRUCache } from 'lru-cache';
import type { OutboxRow } from '../../memory/store/rows.js';
import { takeToken } from '../../turn/token-bucket.js';

const MINUTE = 60_000;
/** To one person. Past this, a rush of orders shares a push every half minute. */
const RUSH = { capacity: 5, perMinute: 2 };
/** Between the pushes that relay one customer's words, for as long as the shop does not answer. */
const RELAY_GAPS_MS = [MINUTE / 2, 2 * MINUTE, 5 * MINUTE, 10 * MINUTE];
const RELAYS_END_MS = 30 * MINUTE;

interface Recipient {
  bucket?: { readonly tokens: number; readonly at: number };
  /** By customer. */
  readonly relays: LRUCache<string, { readonly count: number; readonly at: number }>;
}

/** When a paid alert should wait for company. Each replica paces alone, and a restart only sends sooner. */
export class AlertPacing {
  private readonly recipients = new Map<string, Recipient>();

  /** Zero when the alert may leave now. */
  msToWait({ threadId, urgency, personId = '' }: OutboxRow, now: number): number {
    const { bucket, relays } = this.recipient(threadId);
    const { isTaken, tokens } = takeToken(bucket, RUSH, now);
    const forRush = isTaken ? 0 : ((1 - tokens) * MINUTE) / RUSH.perMinute;
    const last = urgency === 'relay' ? relays.get(personId) : undefined;
    const gap = last && RELAY_GAPS_MS[Math.min(last.count, RELAY_GAPS_MS.length) - 1];
    return Math.ceil(Math.max(forRush, last && gap ? last.at + gap - now : 0));
  }

  notePush(threadId: string, rows: readonly OutboxRow[], now: number): void {
    const recipient = this.recipient(threadId);
    recipient.bucket = takeToken(recipient.bucket, RUSH, now);
    const relayed = rows.flatMap(({ urgency, personId = '' }) => (urgency === 'relay' ? personId : []));
    for (const personId of new Set(relayed)) {
      const last = recipient.relays.get(personId);
      const count = last && now - last.at < RELAYS_END_MS ? last.count : 0;
      recipient.relays.set(personId, { count: count + 1, at: now });
    }
  }

  /** Whoever has just written to a customer is waiting for the answer. */
  noteAnswer(threadId: string, customerId: string): void {
    this.recipients.get(threadId)?.relays.delete(customerId);
  }

  private recipient(threadId: string): Recipient {
    const recipient = this.recipients.get(threadId) ?? { relays: new LRUCache({ max: 500 }) };
    this.recipients.set(threadId, recipient);
    return recipient;
  }
}

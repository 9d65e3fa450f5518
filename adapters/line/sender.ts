import { createHash } from 'node:crypto';
import type { messagingApi } from '@line/bot-sdk';
import { LRUCache } from 'lru-cache';
import type { FreeReply } from '../../memory/messages.js';
import type { Delivery, Dispatch } from '../../turn/channel.js';
import type { Failure, LineApi, Outcome } from './api.js';
import type { Chat } from './events.js';
import { callsFor, inWords, type Batch } from './messages.js';

/** A reply token lasts about a minute, so one that is refused sooner than this has been used. */
const SURELY_ALIVE_MS = 50_000;
const QUOTA_CACHE_MS = 5 * 60_000;
const REMEMBERED_DELIVERIES = 10_000;

type Setback = Failure | 'over-budget' | 'quota-held';

const SETBACKS: Record<Setback, Delivery> = {
  unanswered: { kind: 'retry', reason: 'LINE did not answer' },
  outage: { kind: 'retry', reason: 'LINE is unavailable' },
  'rate-limit': { kind: 'retry', reason: "LINE's rate limit was reached" },
  flooding: { kind: 'retry', reason: 'LINE is holding back messages to this chat' },
  'monthly-quota': { kind: 'undelivered', reason: "LINE's monthly quota is spent" },
  'quota-held': { kind: 'retry', reason: 'LINE is holding the monthly quota for other messages' },
  'over-budget': { kind: 'undelivered', reason: 'the push budget has no room' },
  unauthorized: { kind: 'undelivered', reason: 'LINE refused the channel access token; issue a new one' },
  'invalid-reply-token': { kind: 'undelivered', reason: 'LINE refused the reply token' },
  refused: { kind: 'undelivered', reason: 'LINE refused the message or its recipient' },
};

export interface Sending extends Pick<Dispatch, 'freeReply' | 'key' | 'pay'> {
  readonly chat: Chat;
  readonly batch: Batch;
}

/** What earlier attempts with the same key achieved. */
interface Progress {
  /** The ids of each call that went through. */
  readonly sent: (readonly string[])[];
  /** A reply with this free reply may have gone through. */
  doubtful?: FreeReply;
  /** Units paid for the push under way. */
  paid?: number;
  /** LINE refused the cards, so the turn goes as text. */
  plain?: boolean;
}

/** Gets a turn to a chat once: free where a reply token allows, else by a paid push. */
export class LineSender {
  private readonly unfinished = new LRUCache<string, Progress>({ max: REMEMBERED_DELIVERIES });
  private quota?: { readonly readAt: number; readonly left: Promise<number | undefined>; spentSince: number };

  constructor(
    private readonly api: LineApi,
    private readonly now: () => number = Date.now,
  ) {}

  async deliver(sending: Sending): Promise<Delivery> {
    const progress = this.unfinished.get(sending.key) ?? { sent: [] };
    let setback = await this.sendRest(sending, progress);
    if (setback === 'refused' && progress.sent.length === 0 && !progress.plain && hasDrawing(sending.batch)) {
      // A refused call sends nothing and leaves the token unused, so the words can still arrive.
      progress.plain = true;
      setback = await this.sendRest(sending, progress);
    }
    const delivery: Delivery = setback ? SETBACKS[setback] : { kind: 'sent', messageIds: progress.sent.flat() };
    if (delivery.kind === 'retry') this.unfinished.set(sending.key, progress);
    else this.unfinished.delete(sending.key);
    return delivery;
  }

  async quotaLeft(): Promise<number | undefined> {
    if (!this.quota || this.now() - this.quota.readAt >= QUOTA_CACHE_MS) this.noteQuota(this.api.quotaLeft());
    const left = await this.quota?.left;
    return left === undefined ? undefined : Math.max(0, left - (this.quota?.spentSince ?? 0));
  }

  private noteQuota(left: Promise<number | undefined>): void {
    this.quota = { readAt: this.now(), left, spentSince: 0 };
  }

  private async sendRest(sending: Sending, progress: Progress): Promise<Setback | undefined> {
    const calls = callsFor(progress.plain ? inWords(sending.batch) : sending.batch);
    for (const messages of calls.slice(progress.sent.length)) {
      // Once a push may have landed, only its retry key can tell; a reply would double it.
      const mayReply = progress.sent.length === 0 && progress.paid === undefined;
      const freeReply = mayReply ? (progress.doubtful ?? sending.freeReply) : undefined;
      const replied = freeReply && (await this.reply(freeReply, messages, progress));
      const outcome = replied ?? (await this.push(sending, messages, progress));
      if ('failure' in outcome) return outcome.failure;
      progress.sent.push(outcome.messageIds);
    }
    return undefined;
  }

  /** Undefined when the free reply is no good. Trying an old one is free, so LINE is the judge of that. */
  private async reply(
    freeReply: FreeReply,
    messages: messagingApi.Message[],
    progress: Progress,
  ): Promise<Outcome | undefined> {
    const ask = async (): Promise<Outcome> => {
      const outcome = await this.api.reply(freeReply.token, messages);
      if (failedBy(outcome, 'unanswered')) progress.doubtful = freeReply;
      return outcome;
    };
    const first = await ask();
    // A token works once, so asking again cannot double the answer, and tells whether the first call landed.
    const askAgain = failedBy(first, 'unanswered') || failedBy(first, 'outage');
    const outcome = askAgain ? await ask() : first;
    if (!failedBy(outcome, 'invalid-reply-token')) return outcome;
    const usedByUs = (askAgain || progress.doubtful) && this.now() - freeReply.receivedAt < SURELY_ALIVE_MS;
    return usedByUs ? { messageIds: [] } : undefined;
  }

  private async push(
    { chat, key, pay }: Sending,
    messages: messagingApi.Message[],
    progress: Progress,
  ): Promise<Outcome | { failure: Setback }> {
    if (progress.paid === undefined) {
      const units = (await this.api.headcount(chat)) ?? 1;
      if (!(await pay(units))) return { failure: 'over-budget' };
      progress.paid = units;
    }
    const outcome = await this.api.push(chat, messages, retryKey(key, progress));
    if (!('failure' in outcome)) {
      if (this.quota) this.quota.spentSince += progress.paid;
      progress.paid = undefined;
    } else if (outcome.failure === 'monthly-quota') {
      // LINE also says this while another delivery has the quota reserved, so only its own figure is believed.
      this.noteQuota(this.api.quotaLeft());
      if (((await this.quotaLeft()) ?? Infinity) >= progress.paid) return { failure: 'quota-held' };
    }
    return outcome;
  }
}

function failedBy(outcome: Outcome, failure: Failure): boolean {
  return 'failure' in outcome && outcome.failure === failure;
}

function hasDrawing({ parts }: Batch): boolean {
  return parts.some(({ messages }) => messages);
}

/** Each body needs a UUID of its own, the same on every attempt. */
function retryKey(key: string, { sent, plain = false }: Progress): string {
  if (sent.length === 0 && !plain) return key;
  const digest = createHash('sha256').update(`${key} ${sent.length} ${plain}`).digest('hex');
  return key.slice(0, -12) + digest.slice(0, 12);
}

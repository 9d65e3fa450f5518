import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Route } from '../../memory/messages.js';
import type { Channel, Delivery, Dispatch } from '../../turn/channel.js';
import { LineApi } from './api.js';
import { chatSchema, routeSchema, type LineEvent } from './events.js';
import { batchOf } from './messages.js';
import { receive } from './receive.js';
import { LineSender, type Sending } from './sender.js';
import type { LineSettings } from './settings.js';

/** All that is said to LINE and heard from it, by Continuum and by a host's bot on `LineAdapter` alike. */
export class LineChannel implements Channel {
  /** People on LINE send one thought as several bubbles. */
  readonly settleMs: number = 400;

  private readonly api: LineApi;
  private readonly sender: LineSender;

  constructor(private readonly settings: LineSettings) {
    // Anybody can sign with an empty key.
    if (!settings.channelSecret)
      throw new Error('The LINE channel secret is empty. Copy it from Basic settings in the LINE Developers Console.');
    this.api = new LineApi(settings);
    this.sender = new LineSender(this.api, settings.now);
  }

  /** Answers a webhook call: 200 once `take` has the events, or 503 if it throws, so that LINE may deliver them again. */
  receive(
    req: IncomingMessage,
    res: ServerResponse,
    take: (events: readonly LineEvent[]) => Promise<void> | void,
  ): Promise<void> {
    return receive(this.settings, req, res, take);
  }

  async send({ route, replies, freeReply, key, pay }: Dispatch): Promise<Delivery> {
    const chat = routeSchema.safeParse(route).data;
    if (!chat) return { kind: 'undelivered', reason: "the conversation did not come through LINE's webhook" };
    try {
      return await this.deliver({ chat, batch: batchOf(replies, chat.member), freeReply, key, pay });
    } catch {
      // Only `pay` can reject, and it does so before anything is spent.
      return { kind: 'retry', reason: 'the push budget could not be read' };
    }
  }

  /** Only what was answered is marked as read, so a held chat stays unread for the owner. */
  async deliver(sending: Sending): Promise<Delivery> {
    const delivery = await this.sender.deliver(sending);
    const readToken = sending.freeReply?.readToken;
    if (readToken && delivery.kind === 'sent' && sending.batch.parts.length > 0) void this.api.markAsRead(readToken);
    return delivery;
  }

  async showWorking(route: Route): Promise<void> {
    const chat = chatSchema.safeParse(route).data;
    if (chat) await this.api.showLoading(chat);
  }

  fetchImage(source: string, maxBytes: number): Promise<Uint8Array | undefined> {
    return this.api.content(source, maxBytes);
  }

  async nameOf(user: string, route: Route): Promise<string | undefined> {
    const chat = chatSchema.safeParse(route).data;
    return chat && this.api.displayName(user, chat);
  }

  quotaLeft(): Promise<number | undefined> {
    return this.sender.quotaLeft();
  }
}

import type { Route } from '../../memory/messages.js';
import type { Channel, Delivery, Dispatch } from '../../turn/channel.js';
import { LineApi } from './api.js';
import { Courier } from './courier.js';
import { chatSchema } from './events.js';
import { turnOf } from './messages.js';
import type { LineSettings } from './settings.js';

export class LineChannel implements Channel {
  /** People on LINE send one thought as several bubbles. */
  readonly settleMs: number = 400;

  private readonly api: LineApi;
  private readonly courier: Courier;

  constructor(settings: LineSettings) {
    this.api = new LineApi(settings);
    this.courier = new Courier(this.api, settings.now);
  }

  async send({ route, replies, freeReply, key, pay }: Dispatch): Promise<Delivery> {
    const chat = chatSchema.safeParse(route).data;
    if (!chat) return { kind: 'undelivered', reason: "the conversation did not come through LINE's webhook" };
    try {
      return await this.courier.deliver({ chat, turn: turnOf(replies), freeReply, key, pay });
    } catch {
      // Only `pay` can reject, and it does so before anything is spent.
      return { kind: 'retry', reason: 'the push budget could not be read' };
    }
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
    return this.courier.quotaLeft();
  }
}

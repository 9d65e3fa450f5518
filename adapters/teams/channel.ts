import type { BotAdapter, TurnContext } from 'botbuilder';
import type { AppCredentials } from 'botframework-connector';
import type { Route } from '../../memory/messages.js';
import type { Channel, Delivery, Dispatch } from '../../turn/channel.js';
import { download } from '../download.js';
import { activitiesFor } from './activities.js';
import { accessTo, type ImageSource } from './images.js';
import { referenceOf } from './route.js';

/** Proactive messages on any Bot Framework channel. */
export class BotFrameworkChannel implements Channel {
  /** The channel is waiting for each turn's response. */
  readonly settleMs: number = 0;

  /** `adapter` may throw while there is none yet. */
  constructor(
    private readonly adapter: () => BotAdapter,
    private readonly appId: string,
  ) {}

  async send({ route, replies }: Dispatch): Promise<Delivery> {
    let adapter: BotAdapter;
    try {
      adapter = this.adapter();
    } catch {
      return { kind: 'retry', reason: 'there is no Bot Framework adapter yet' };
    }
    try {
      const activities = activitiesFor(replies, referenceOf(route).channelId);
      if (activities.length === 0) return { kind: 'sent' };
      const sent = await this.within(adapter, route, (context) => context.sendActivities(activities));
      return { kind: 'sent', messageIds: sent.flatMap(({ id }) => id || []) };
    } catch (error) {
      // The adapter has already retried, and a send has no idempotency key: more attempts could only multiply it.
      return { kind: 'undelivered', reason: reasonFor(error) };
    }
  }

  async fetchImage(source: string, maxBytes: number): Promise<Uint8Array | undefined> {
    try {
      const image: ImageSource = JSON.parse(source);
      const access = accessTo(image);
      if (!access) return undefined;
      if (access === 'inline') {
        const bytes = new Uint8Array(await (await fetch(image.url)).arrayBuffer());
        return bytes.length <= maxBytes ? bytes : undefined;
      }
      const token = access === 'with-token' && this.appId ? await this.tokenFor(image.route) : undefined;
      const response = await download(new URL(image.url), maxBytes, token);
      return response?.status === 200 ? response.bytes : undefined;
    } catch {
      return undefined;
    }
  }

  private tokenFor(route: Route): Promise<string> {
    return this.within(this.adapter(), route, ({ turnState, adapter }) =>
      turnState.get<{ credentials: AppCredentials }>(adapter.ConnectorClientKey).credentials.getToken(),
    );
  }

  /** Runs `work` in a proactive turn. Its failure comes back here, where a host's `onTurnError` cannot hide it. */
  private async within<T>(adapter: BotAdapter, route: Route, work: (context: TurnContext) => Promise<T>): Promise<T> {
    let result: Promise<T> | undefined;
    await adapter.continueConversationAsync(this.appId, referenceOf(route), async (context) => {
      // The SDK invents an id for this turn, and would post a reply to it.
      delete context.activity.id;
      result = work(context);
      await Promise.allSettled([result]);
    });
    if (!result) throw new Error("The host's middleware ended the proactive turn.");
    return result;
  }
}

/** From the status alone: the SDK's messages can quote what was sent. */
function reasonFor(error: unknown): string {
  const status = (error as { statusCode?: number } | undefined)?.statusCode;
  if (status === 403) return 'the app is blocked or not installed in that conversation';
  return status ? `the channel answered ${status}` : 'the channel could not be reached';
}

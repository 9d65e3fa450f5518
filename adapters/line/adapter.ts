import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  ActivityEx,
  BotAdapter,
  TurnContext,
  type Activity,
  type ConversationReference,
  type ResourceResponse,
} from 'botbuilder';
import { handleWhenResult, IterableBackoff, retry } from 'cockatiel';
import { LRUCache } from 'lru-cache';
import type { FreeReply } from '../../memory/messages.js';
import type { Delivery } from '../../turn/channel.js';
import { activityOf, withActivity } from './activities.js';
import { LineChannel } from './channel.js';
import { chatSchema, type Chat, type LineEvent } from './events.js';
import type { Batch } from './messages.js';
import type { LineSettings } from './settings.js';

type Logic = (context: TurnContext) => Promise<void>;

const REMEMBERED_EVENTS = 50_000;
const MAX_WAITING_TURNS = 5000;
const redelivery = retry(
  handleWhenResult((delivery) => (delivery as Delivery).kind === 'retry'),
  { maxAttempts: 3, backoff: new IterableBackoff([250, 1000, 4000]) },
);
const OUTGOING = Symbol('Outgoing');

export interface LineAdapterSettings extends LineSettings {
  /** Asked before each paid push, with the number of people that it reaches. Default: always. */
  readonly mayPush?: (recipients: number) => boolean | Promise<boolean>;
}

interface Outgoing {
  readonly chat: Chat;
  batch: Batch;
}

/** Serves any Bot Framework bot on LINE. All that a turn sends leaves together when it ends, as one free reply. */
export class LineAdapter extends BotAdapter {
  private readonly channel: LineChannel;
  private readonly seen = new LRUCache<string, true>({ max: REMEMBERED_EVENTS });
  private readonly lastTurns = new Map<string, Promise<void>>();
  private waitingTurns = 0;

  constructor(private readonly settings: LineAdapterSettings) {
    super();
    this.channel = new LineChannel(settings);
  }

  /** Answers LINE at once, and resolves when the turns have run. A conversation's turns run one at a time. */
  async process(req: IncomingMessage, res: ServerResponse, logic: Logic): Promise<void> {
    const turns: Promise<void>[] = [];
    await this.channel.receive(req, res, (events) => {
      if (this.waitingTurns >= MAX_WAITING_TURNS) throw new Error('Too many turns are waiting.');
      for (const event of events) {
        if (event.standby || this.seen.has(event.envelope.eventId)) continue;
        this.seen.set(event.envelope.eventId, true);
        turns.push(this.enqueue(event, logic));
      }
    });
    await Promise.all(turns);
  }

  /** What the turn sends goes as one paid push. Rejects if it does not arrive, unless `onTurnError` is set. */
  async continueConversation(reference: Partial<ConversationReference>, logic: Logic): Promise<void> {
    const { id, conversationType: type = 'user' } = reference.conversation ?? {};
    const chat = chatSchema.safeParse({ type, id }).data;
    if (!chat) throw new Error('This is no reference to a LINE chat. Use TurnContext.getConversationReference.');
    await this.runTurn(ActivityEx.getContinuationActivity(reference), chat, logic);
  }

  override continueConversationAsync(
    _identity: unknown,
    reference: Partial<ConversationReference>,
    ...audienceAndLogic: [Logic] | [string, Logic]
  ): Promise<void> {
    return this.continueConversation(reference, audienceAndLogic.at(-1) as Logic);
  }

  /** The ids are empty, because LINE assigns them only once the turn has ended. */
  async sendActivities(context: TurnContext, activities: Partial<Activity>[]): Promise<ResourceResponse[]> {
    const outgoing = context.turnState.get<Outgoing>(OUTGOING);
    for (const activity of activities) {
      if (activity.type === 'message') outgoing.batch = withActivity(outgoing.batch, activity);
      else if (activity.type === 'typing') await this.channel.showWorking(outgoing.chat);
    }
    return activities.map(() => ({ id: '' }));
  }

  updateActivity(): Promise<void> {
    return Promise.reject(new Error('A bot cannot edit a message on LINE. Send a new one.'));
  }

  deleteActivity(): Promise<void> {
    return Promise.reject(new Error('A bot cannot delete a message on LINE.'));
  }

  /** The image, video, audio or file of a user's message; undefined when it is gone or more than `maxBytes`. */
  fetchContent(messageId: string, maxBytes: number): Promise<Uint8Array | undefined> {
    return this.channel.fetchImage(messageId, maxBytes);
  }

  private enqueue(event: LineEvent, logic: Logic): Promise<void> {
    const { chat, envelope } = event;
    this.waitingTurns++;
    const turn = (this.lastTurns.get(chat.id) ?? Promise.resolve())
      .then(() => this.runTurn(activityOf(event), chat, logic, envelope.freeReply))
      // LINE has its 200 already, so without an `onTurnError` there is nobody else to tell.
      .catch(console.error)
      .finally(() => {
        this.waitingTurns--;
        if (this.lastTurns.get(chat.id) === turn) this.lastTurns.delete(chat.id);
      });
    this.lastTurns.set(chat.id, turn);
    return turn;
  }

  private async runTurn(activity: Partial<Activity>, chat: Chat, logic: Logic, freeReply?: FreeReply): Promise<void> {
    const context = new TurnContext(this, activity);
    const outgoing: Outgoing = { chat, batch: { parts: [], buttons: [] } };
    context.turnState.set(OUTGOING, outgoing);
    try {
      await this.runMiddleware(context, logic);
    } finally {
      await this.deliver(outgoing, freeReply).catch((error: Error) => {
        if (!this.onTurnError) throw error;
        return this.onTurnError(context, error);
      });
    }
  }

  private async deliver({ chat, batch }: Outgoing, freeReply: FreeReply | undefined): Promise<void> {
    const pay = async (units: number): Promise<boolean> => this.settings.mayPush?.(units) ?? true;
    const sending = { chat, batch, freeReply, pay, key: randomUUID() };
    const delivery = await redelivery.execute(() => this.channel.deliver(sending));
    if (delivery.kind !== 'sent') throw new Error(`The turn's messages were not delivered: ${delivery.reason}.`);
  }
}

import { randomUUID } from 'node:crypto';
import { WebPushSender, type WebPushOptions } from '../adapters/web-push/sender.js';
import { composeAlert, type AlertOptions } from '../dialogs/alerts.js';
import type { Voice } from '../dialogs/wording/voice.js';
import type { Encoder } from '../judge/meaning/encoder.js';
import { within } from '../memory/deadline.js';
import type { Inbound, Reply } from '../memory/messages.js';
import type { Store } from '../memory/store/store.js';
import { issuePairingCode } from '../memory/store/tokens.js';
import type { Outlook } from '../memory/tiers/belief.js';
import { noteToolChanges } from '../memory/tiers/doubts.js';
import { EMBEDDED_JUDGE, outlookOf } from '../memory/tiers/outlook.js';
import type { Shop } from '../shop/shop.js';
import type { Tool } from '../shop/tool.js';
import type { Channel } from '../turn/channel.js';
import type { Clock, ResolverContext } from '../turn/context.js';
import { SILENT, type Logger } from '../turn/log.js';
import type { LanguageModel, RemoteJudge } from '../turn/models.js';
import { PendingReplies } from '../turn/pending-replies.js';
import { warnOfNewAllergens } from './allergen-watch.js';
import { channelServices } from './channel-services.js';
import { Browsers } from './delivery/browsers.js';
import { sendAhead } from './delivery/send-ahead.js';
import { Interpreters } from './interpreters.js';
import { Courier } from './turns/courier.js';
import { Intake, MAX_IN_HAND } from './turns/intake.js';
import { UNMETERED, type Meter } from './turns/meter.js';
import { Photos } from './turns/photos.js';
import { Workers } from './turns/workers.js';

export const DEFAULT_MESSAGES_PER_MINUTE = 60;
/** What is unfinished after this long is still in the store, for the next start or another replica. */
const DRAIN_MS = 4000;
const PROBE_MS = 2000;

export interface EngineOptions {
  readonly shop: Shop;
  readonly store: Store;
  readonly clock: Clock;
  readonly channelOf: (id: string) => Channel | undefined;
  readonly links?: ResolverContext['links'];
  readonly tools?: readonly Tool[];
  readonly model?: LanguageModel;
  readonly remoteJudge?: RemoteJudge;
  readonly encoder?: Encoder;
  readonly messagesPerMinute?: number;
  readonly log?: Logger;
  readonly meter?: Meter;
  readonly webPush?: WebPushOptions;
}

const NO_LINKS: ResolverContext['links'] = {
  paymentQr: () => undefined,
  photo: () => undefined,
  picture: () => undefined,
  desk: () => undefined,
};

/** The whole bot but for HTTP and real time: intake, workers and courier around one store and one shop. */
export class Engine {
  readonly context: ResolverContext;
  readonly store: Store;
  readonly log: Logger;
  readonly inbox: Intake;
  readonly workers: Workers;
  readonly courier: Courier;
  readonly browsers: Browsers;
  private readonly interpreters: Interpreters;
  private shop: Shop;
  /** The shop whose stock cells were last followed. */
  private followed: Shop | undefined;

  private constructor(options: EngineOptions) {
    const { store, clock, channelOf, tools = [], log = SILENT, meter = UNMETERED } = options;
    this.interpreters = new Interpreters(tools, options.encoder);
    [this.shop, this.store, this.log] = [options.shop, store, log];
    const channels = channelServices(channelOf);
    const photos = new Photos(channels.photo);
    this.context = {
      clock,
      store,
      shop: () => this.shop,
      interpreter: (shop, teachings) => this.interpreters.for(shop, teachings),
      tools: new Map(tools.map((tool) => [tool.name, tool])),
      model: options.model,
      remoteJudge: options.remoteJudge,
      messagesPerMinute: options.messagesPerMinute ?? DEFAULT_MESSAGES_PER_MINUTE,
      links: options.links ?? NO_LINKS,
      sendAhead: (to, reply, key) => sendAhead(delivery, to, reply, key),
      channels: { ...channels, photo: photos.read },
    };
    const delivery = { context: this.context, store, channelOf, announce: this.announce.bind(this), log, meter };
    this.browsers = new Browsers(delivery, new WebPushSender(options.webPush));
    this.courier = new Courier(delivery, this.browsers);
    this.workers = new Workers(this.context, store, this.courier, photos, log, meter);
    this.inbox = new Intake(store, this.workers, this.courier, channelOf, this.context, log, meter);
  }

  static async open(options: EngineOptions): Promise<Engine> {
    const engine = new Engine(options);
    await engine.useShop(options.shop).catch(async (error: unknown) => {
      await options.store.close();
      throw error;
    });
    return engine;
  }

  /** Stock follows the cells that changed, and memories bound to what changed go to the owner's review. */
  async useShop(shop: Shop): Promise<void> {
    await this.interpreters.prepare(shop);
    const outlook = await this.outlook(shop);
    const tools = [
      ...[...shop.groups.keys()].map((id) => `group:${id}`),
      ...[...this.context.tools.keys()].map((name) => `tool:${name}`),
      ...[EMBEDDED_JUDGE.by, ...Object.keys((await this.store.shopState()).judges)].map((name) => `judge:${name}`),
    ];
    await this.store.followStockCells(shop, this.followed, outlook.now);
    await this.store.write((db) => noteToolChanges(db, tools, outlook));
    const before = this.followed;
    this.shop = this.followed = shop;
    await warnOfNewAllergens({ store: this.store, context: this.context, announce: this.announce.bind(this) }, before);
  }

  async outlook(shop = this.shop): Promise<Outlook> {
    const { judges, taste, tuning } = await this.store.shopState();
    return outlookOf(shop, { judges, taste, tuning, tools: this.context.tools }, this.context.clock());
  }

  /** Starts whatever is due. `graceMs` leaves new messages to the replica that took them in. */
  async sweep(graceMs = 0): Promise<void> {
    const now = this.context.clock();
    for (const threadId of await this.store.neglected(now, now - graceMs)) {
      if (!this.inbox.isSettling(threadId) && !this.workers.lanes.has(threadId)) void this.workers.drain(threadId);
    }
    await this.courier.sweep();
  }

  /** Tells the team something that belongs to no customer's turn. */
  async announce(compose: (voice: Voice) => Reply, options: AlertOptions = {}): Promise<void> {
    const now = this.context.clock();
    const { pairings } = await this.store.shopState();
    const { notice, messages } = composeAlert({ shop: this.shop, now, team: pairings.values() }, compose, options);
    const pending = new PendingReplies();
    for (const message of messages) pending.add(message);
    const rows = pending.seal(now);
    await this.store.write(async (db) => {
      await db.notices.add(notice);
      await db.outbox.add(rows);
    });
    for (const row of rows) this.courier.send(row);
  }

  /** Pairs somebody whom only this machine can be, through the same command as anybody else. Gives their id. */
  async pairOwner(sender: Omit<Inbound, 'content' | 'eventId'>): Promise<string> {
    const find = (): Promise<{ id: string } | undefined> =>
      this.store.read((db) => db.people.onChannel(sender.channel, sender.sender));
    const known = await find();
    if (known && (await this.store.shopState()).pairings.has(known.id)) return known.id;
    const code = await issuePairingCode(this.store, 'owner', this.context.clock());
    await this.inbox.converse(
      { ...sender, eventId: randomUUID(), content: { kind: 'text', text: `/pair ${code}` } },
      () => Promise.resolve(),
    );
    return (await find())?.id ?? '';
  }

  /** Resolves once every turn in hand has been committed and its replies have left. */
  async idle(): Promise<void> {
    this.inbox.hurry();
    do {
      await this.workers.lanes.idle();
      await this.courier.idle();
    } while (this.workers.lanes.size > 0);
  }

  /** Whether a message that arrived now would be taken. */
  async isReady(): Promise<boolean> {
    const { inbox, store } = this;
    if (inbox.isClosed || inbox.inHand > MAX_IN_HAND || store.stalledMs > PROBE_MS) return false;
    return within(PROBE_MS, store.probe(), () => false);
  }

  async close(): Promise<void> {
    this.inbox.close();
    this.workers.stopping = true;
    // Messages that are being stored start their turns once that is done.
    const drained = this.store.probe().then(() => this.idle());
    await within(DRAIN_MS, drained, () => this.log.warn({ inHand: this.inbox.inHand }, 'Stopped with work in hand'));
    await this.store.close();
  }
}

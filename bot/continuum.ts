import type { IncomingMessage, ServerResponse } from 'node:http';
import type { BotAdapter, CloudAdapter, Middleware, TurnContext } from 'botbuilder';
import { Router } from 'express';
import pino from 'pino';
import { createCloudAdapter } from '../adapters/teams/adapter.js';
import { BotFrameworkChannel } from '../adapters/teams/channel.js';
import { botFrameworkMiddleware } from '../adapters/teams/middleware.js';
import type { Desk } from '../adapters/web/desk-services.js';
import { deskRoutes } from '../adapters/web/desk-routes.js';
import { DESK_CHANNEL, TELEPHONE_CHANNEL } from '../memory/messages.js';
import type { DatabaseLocation } from '../memory/store/location.js';
import { Store } from '../memory/store/store.js';
import { issuePairingCode } from '../memory/store/tokens.js';
import type { Tool } from '../shop/tool.js';
import type { Channel, Inbox } from '../turn/channel.js';
import type { Clock } from '../turn/context.js';
import { faultOf, type Logger } from '../turn/log.js';
import type { LanguageModel, RemoteJudge } from '../turn/models.js';
import { cautionsFor } from './cautions.js';
import { databaseOf, rememberDatabase } from './database/locate.js';
import { createDesk } from './desk/desk.js';
import { RecentAnswers } from './desk/recent-answers.js';
import { createEditor } from './editor/editor.js';
import { encoderFrom } from './encoder.js';
import { Engine } from './engine.js';
import { Heartbeat } from './heartbeat.js';
import { imageRoutes, linksAt } from './images.js';
import { lineOf } from './line/connect.js';
import type { OfficialAccount } from './line/official-account.js';
import { openMetrics } from './metrics.js';
import { modelsFrom } from './models.js';
import { readSettings, type Environment, type Settings } from './settings.js';
import { TrialBackups } from './setup/trial-backups.js';
import { startShop } from './shop-start.js';
import type { readShopApart } from './shop-thread.js';
import { ShopWatch } from './shop-watch.js';
import { Unavailable } from './turns/intake.js';

export interface ContinuumOptions {
  /** The folder that holds shop.yaml. */
  readonly shop: string;
  /**
   * The host's TypeORM DataSource, or a URL, to which Continuum connects by itself.
   * Default: DATABASE_URL, else the shop's own file.
   */
  readonly dataSource?: DatabaseLocation;
  /** Whether a message is for the shop. Default: every one is. Taps on the shop's own buttons always are. */
  readonly claims?: (context: TurnContext) => boolean | Promise<boolean>;
  readonly tools?: readonly Tool[];
  /** More Channels, by the `channel` that their messages name. Hand those messages to `inbox`. */
  readonly channels?: Readonly<Record<string, Channel>>;
  /** Default: Azure OpenAI, if its settings are there. */
  readonly llm?: LanguageModel;
  /** Default: Jev, if its key is there. */
  readonly judge?: RemoteJudge;
  readonly clock?: Clock;
  /** For proactive messages. Default: the adapter on which the middleware last ran. */
  readonly adapter?: BotAdapter;
  /** Where settings are read from. Default: `process.env`. */
  readonly env?: Environment;
  readonly logger?: Logger;
}

export interface Continuum {
  /** For `adapter.use`. Activities that it does not claim reach the host's bot untouched. */
  readonly middleware: Middleware;
  /** For `POST /line/webhook`, ahead of any JSON body parser. Answers 404 while LINE is not set up. */
  readonly lineWebhook: (req: IncomingMessage, res: ServerResponse) => Promise<void>;
  /** Where the messages of the host's own `channels` are handed in. */
  readonly inbox: Inbox;
  /** An Express router with the desk, payment codes, slip photos and metrics. Mount it at PUBLIC_URL. */
  readonly routes: Router;
  /** A code that makes whoever sends `/pair CODE` an owner or a member of staff. */
  pairingCode(role?: 'owner' | 'staff'): Promise<string>;
  /** Starts timers, recovery, the watch on the shop's files and, without waiting for it, the sentence encoder. */
  start(): Promise<void>;
  /** Finishes the turns in hand, and closes the database. */
  stop(): Promise<void>;
}

export async function createContinuum(options: ContinuumOptions): Promise<Continuum> {
  const { continuum, engine, settings } = await assemble(options);
  for (const caution of cautionsFor(settings, engine.context.shop()))
    engine.log.warn({ problem: caution }, 'The settings have a warning');
  return continuum;
}

/** What our own server needs besides the plugin. */
export interface Assembly {
  readonly continuum: Continuum;
  readonly settings: Settings;
  readonly engine: Engine;
  readonly desk: Desk;
  readonly heartbeat: Heartbeat;
  readonly officialAccount: OfficialAccount | undefined;
  readonly adapter: () => CloudAdapter;
}

export interface Extras {
  /** How the shop's files are first read. Default: on the main thread. */
  readonly readShop?: typeof readShopApart;
  /** For tests: the origin of a stand-in for the browsers' push services. */
  readonly pushStandIn?: string;
  /** The bot's address when PUBLIC_URL gives none. */
  readonly localUrl?: () => string | undefined;
}

export async function assemble(options: ContinuumOptions, extras: Extras = {}): Promise<Assembly> {
  checkOptions(options);
  const { clock = Date.now, tools = [] } = options;
  const settings = readSettings(options.env ?? process.env);
  const log = options.logger ?? standardLog(settings.LOG_LEVEL);
  const models = await modelsFrom(options.env ?? process.env, { log, clock });
  const encoder = encoderFrom(options.env ?? process.env, log);
  const named = options.dataSource ?? settings.DATABASE_URL;
  const start = await startShop(options.shop, named, log, extras.readShop);

  const adapter = ownAdapter(settings, log);
  let hostAdapter: BotAdapter | undefined;
  const botFramework = new BotFrameworkChannel(
    () => options.adapter ?? hostAdapter ?? adapter(),
    settings.MicrosoftAppId ?? '',
  );
  const line = await lineOf(settings, clock);
  const channels = new Map(
    Object.entries({ [DESK_CHANNEL]: undefined, web: undefined, line: line?.channel, ...options.channels }),
  );

  const metrics = settings.METRICS_TOKEN ? await openMetrics(settings.METRICS_TOKEN) : undefined;
  const store = await (named ? Store.open(named) : openOwnStore(options.shop));
  const engine: Engine = await Engine.open({
    shop: start.shop,
    store,
    clock,
    channelOf: (id) => (channels.has(id) ? channels.get(id) : botFramework),
    links: linksAt(
      () => settings.PUBLIC_URL ?? extras.localUrl?.(),
      () => engine.context.shop().currency,
    ),
    tools,
    model: options.llm ?? models.model,
    remoteJudge: options.judge ?? models.remoteJudge,
    encoder,
    messagesPerMinute: settings.MESSAGES_PER_MINUTE,
    log,
    meter: metrics?.meter,
    webPush: {
      contact: settings.PUBLIC_URL?.startsWith('https:') ? settings.PUBLIC_URL : undefined,
      standIn: extras.pushStandIn,
    },
  });
  const watch = new ShopWatch(engine, start);
  const officialAccount = line?.accountFor(engine);
  const answers = new RecentAnswers(store);
  const desk: Desk = {
    ...createDesk(engine, line?.channel, createEditor(engine, watch), answers),
    line: officialAccount,
  };
  const trialBackups = await TrialBackups.in(options.shop, store);
  const heartbeat = new Heartbeat(engine, {
    shop: () => watch.look(),
    menus: () => officialAccount?.richMenus.follow(),
    answers: () => answers.dropErased(),
    trial: () => trialBackups.prune(clock()),
  });
  const secureCookie = settings.PUBLIC_URL?.startsWith('https:') ?? false;
  const routes = Router()
    .use('/desk', deskRoutes({ desk, alerts: engine.browsers, secureCookie }))
    .use(imageRoutes(engine));
  if (metrics) routes.get('/metrics', metrics.handlerFor(engine));
  let stopped: Promise<void> | undefined;

  const continuum: Continuum = {
    middleware: botFrameworkMiddleware(engine.inbox, {
      claims: options.claims,
      onAdapter: (seen) => (hostAdapter = seen),
    }),
    lineWebhook:
      line?.webhook(engine) ??
      (async (_req, res) => void res.writeHead(404).end('LINE is off: set LINE_CHANNEL_SECRET.')),
    inbox: engine.inbox,
    routes,
    pairingCode: (role = 'owner') => issuePairingCode(engine.store, role, clock()),
    start: () => {
      void encoder?.start().then((isReady) => isReady && log.info({}, 'The sentence encoder is ready'));
      return heartbeat.start();
    },
    stop: () =>
      (stopped ??= heartbeat
        .stop()
        .then(() => engine.close())
        .finally(() => Promise.all([encoder?.stop(), watch.close()]))),
  };
  return { continuum, settings, engine, desk, heartbeat, adapter, officialAccount };
}

async function openOwnStore(shop: string): Promise<Store> {
  const url = databaseOf(shop);
  const store = await Store.open(url);
  rememberDatabase(shop, url);
  return store;
}

function checkOptions({
  shop,
  dataSource,
  claims,
  clock,
  tools = [],
  channels = {},
}: Partial<ContinuumOptions> = {}): void {
  if (typeof shop !== 'string' || shop === '')
    throw new Error('createContinuum needs `shop`: the folder that holds shop.yaml.');
  if (typeof dataSource === 'object' && !dataSource?.options)
    throw new Error('`dataSource` must be a TypeORM DataSource, not its options, or else a URL.');
  if (claims && typeof claims !== 'function') throw new Error('`claims` must be a function of the TurnContext.');
  if (clock && typeof clock !== 'function') throw new Error('`clock` must be a function like Date.now.');
  for (const [id, channel] of Object.entries(channels)) {
    if (!/^[\w-]{1,32}$/.test(id) || id === DESK_CHANNEL || id === TELEPHONE_CHANNEL)
      throw new Error(`"${id}" cannot name a channel. Use up to 32 letters, digits, "_" or "-", and not "desk".`);
    if (typeof channel?.send !== 'function') throw new Error(`channels.${id} needs a send method.`);
  }
  for (const [index, { name, fingerprint }] of tools.entries()) {
    if (!/^[\w-]{1,64}$/.test(name))
      throw new Error(`tools[${index}].name must be up to 64 letters, digits, "_" or "-".`);
    if (!fingerprint) throw new Error(`The tool "${name}" needs a fingerprint, such as "1".`);
    if (tools.findIndex((other) => other.name === name) !== index)
      throw new Error(`Two tools are called "${name}". Rename one.`);
  }
}

/** JSON lines on stdout. A log that cannot be written, as on a full disk, must not stop the bot. */
function standardLog(level: string): Logger {
  const stdout = pino.destination({ dest: 1, maxLength: 1024 * 1024 }).on('error', () => undefined);
  return pino({ level, base: undefined }, stdout);
}

/** Built when first needed: a host with an adapter of its own may never need it. */
function ownAdapter(settings: Settings, log: Logger): () => CloudAdapter {
  const {
    MicrosoftAppId: appId,
    MicrosoftAppPassword: appPassword,
    MicrosoftAppType: appType,
    MicrosoftAppTenantId: tenantId,
  } = settings;
  const onError = (error: unknown): void => {
    // The inbox has logged its own refusals.
    if (!(error instanceof Unavailable)) log.error(faultOf(error), 'An activity was refused');
  };
  let adapter: CloudAdapter | undefined;
  return () => (adapter ??= createCloudAdapter(appId ? { appId, appPassword, appType, tenantId } : {}, { onError }));
}

import { resolve } from 'node:path';
import { LineAccount } from '../../adapters/line/account.js';
import { chatCode } from '../../adapters/line/chat-code.js';
import {
  Refused,
  type Connection,
  type LineKeys,
  type NewShop,
  type Setup,
  type SetupState,
} from '../../adapters/web/setup-contract.js';
import { TOKEN_MINUTES } from '../../memory/store/tokens.js';
import { databaseOf } from '../database/locate.js';
import { readEnvFile, saveToEnvFile } from '../env-file.js';
import type { OfficialAccount } from '../line/official-account.js';
import { hasRealChannel } from '../settings.js';
import { readLineKeys, webhookAt, type LineEnvironment } from './line-keys.js';
import { samplesIn, writeNewShop } from './new-shop.js';
import type { Launch, RunningShop } from './running-shop.js';
import { putTrialAside } from './trial.js';

/** The steps from an empty folder to a shop on LINE. They run one at a time, since some stop the bot for a moment. */
export class ShopSetup implements Setup {
  private queue: Promise<unknown> = Promise.resolve();

  /** `ownPort` is saved with the LINE settings, so that the page is still there after a restart. */
  constructor(
    private readonly running: RunningShop,
    private readonly ownPort: number,
  ) {}

  state(): Promise<SetupState> {
    return this.inTurn(async () => {
      const { folder } = this.running.launch;
      const { engine, settings, localUrl, port, officialAccount } = this.running.server;
      const shop = engine.context.shop();
      const team = [...(await engine.store.shopState()).pairings.values()];
      return {
        folder: resolve(folder ?? '.'),
        shop:
          folder === undefined
            ? undefined
            : { name: shop.name, items: shop.items.size, samples: await samplesIn(folder, shop) },
        tryItUrl: hasRealChannel(settings) ? undefined : localUrl,
        port,
        address: settings.PUBLIC_URL,
        isOnLine: officialAccount !== undefined,
        owners: team.filter(({ channel, role }) => channel === 'line' && role === 'owner').map((owner) => owner.name),
        latestOrder: await engine.store.read((db) => db.orders.latestNumber()),
      };
    });
  }

  createShop(shop: NewShop): Promise<void> {
    return this.inTurn(async () => {
      const { folder = '.', env } = this.running.launch;
      await writeNewShop(folder, shop);
      await this.restart({ folder, env });
    });
  }

  /** Nothing is saved, here or at LINE, until LINE has reached the bot with these very settings. */
  connect(keys: LineKeys): Promise<void> {
    return this.inTurn(async () => {
      const { launch, server } = this.running;
      const { folder } = launch;
      const { settings } = server;
      if (folder === undefined) throw new Refused({ failure: 'no-shop' });
      const isFirst = !hasRealChannel(settings);
      if (isFirst && !keys.sellsSamples && (await samplesIn(folder, server.engine.context.shop())).length > 0)
        throw new Refused({ failure: 'samples' });
      const wanted = readLineKeys(keys, settings);
      refuseOverridden(wanted, launch);

      const account = new LineAccount({
        channelAccessToken: wanted.LINE_CHANNEL_ACCESS_TOKEN,
        apiBaseUrl: settings.LINE_API_BASE_URL,
      });
      const webhook = webhookAt(wanted.PUBLIC_URL);
      const inUse = (await account.webhook())?.endpoint;
      if (inUse && ![webhook, webhookAt(settings.PUBLIC_URL ?? '')].includes(inUse) && !keys.replacesWebhook)
        throw new Refused({ failure: 'other-webhook', detail: inUse });

      const live = { folder, env: { ...launch.env, ...wanted } };
      await this.restart(live);
      try {
        const failure = await account.testWebhook(webhook);
        if (failure) throw new Refused({ failure, detail: webhook });
        if (isFirst) await this.restart(live, () => putTrialAside(settings.DATABASE_URL ?? databaseOf(folder), folder));
        await saveToEnvFile('.', { ...wanted, SETUP_PORT: String(this.ownPort) }).catch(() => {
          throw new Refused({ failure: 'cannot-write', detail: resolve('.env') });
        });
      } catch (error) {
        await this.restart(launch);
        throw error;
      }
      await account.setWebhook(webhook);
    });
  }

  async connection(): Promise<Connection> {
    const { account } = this.onLine();
    const [info, set] = await Promise.all([account.info(), account.webhook()]);
    const webhook = webhookAt(this.running.server.settings.PUBLIC_URL ?? '');
    if (set?.endpoint !== webhook) throw new Refused({ failure: 'webhook-moved' });
    return { ...info, webhook, isActive: set.active };
  }

  pairingCode(): ReturnType<Setup['pairingCode']> {
    return this.inTurn(async () => {
      const { id } = await this.onLine().account.info();
      const words = `/pair ${await this.running.server.continuum.pairingCode()}`;
      return { ...(await chatCode(id, words)), words, minutes: TOKEN_MINUTES };
    });
  }

  line(): OfficialAccount | undefined {
    return this.running.server.officialAccount;
  }

  /** Resolves once the step in hand is over. */
  async idle(): Promise<void> {
    await this.queue;
  }

  private onLine(): OfficialAccount {
    const line = this.line();
    if (!line) throw new Refused({ failure: 'off' });
    return line;
  }

  private restart(launch: Launch, whileStopped?: () => Promise<void>): Promise<void> {
    return this.running.restart(launch, whileStopped).catch((error: Error) => {
      throw new Refused({ failure: 'cannot-start', detail: error.message });
    });
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }
}

/** The environment outranks `.env`, so a change to a setting that is made there would be lost at the next start. */
function refuseOverridden(wanted: LineEnvironment, { env }: Launch): void {
  const saved = readEnvFile('.');
  const fixed = Object.entries(wanted).filter(([name, value]) => {
    const now = env[name];
    return now !== undefined && now !== saved[name] && now.trim().replace(/\/$/, '') !== value.replace(/\/$/, '');
  });
  if (fixed.length > 0) throw new Refused({ failure: 'set-elsewhere', detail: fixed.map(([name]) => name).join(', ') });
}

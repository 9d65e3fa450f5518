import { starterDir } from '../../shop/files/starter.js';
import { STARTER_DATABASE_URL } from '../database/locate.js';
import { startServer, type RunningServer, type ServerExtras } from '../server.js';
import { hasRealChannel, readSettings, type Environment } from '../settings.js';

export interface Launch {
  /** Absent: the starter café, to try. */
  readonly folder: string | undefined;
  readonly env: Environment;
}

/** The bot's server, which set-up starts again with another shop or other settings, in the same process and on the same port. */
export class RunningShop {
  private constructor(
    public launch: Launch,
    public server: RunningServer,
    private readonly extras: ServerExtras,
  ) {}

  static async start(launch: Launch, extras: ServerExtras): Promise<RunningShop> {
    return new RunningShop(launch, await serverFor(launch, extras), extras);
  }

  /** If the new launch or the work in between fails, the bot runs on as it was. */
  async restart(launch: Launch, whileStopped?: () => Promise<void>): Promise<void> {
    const PORT = String(this.server.port);
    const start = (next: Launch): Promise<RunningServer> =>
      serverFor({ ...next, env: { ...next.env, PORT } }, this.extras);
    await this.server.close();
    try {
      await whileStopped?.();
      this.server = await start(launch);
      this.launch = launch;
    } catch (error) {
      this.server = await start(this.launch);
      throw error;
    }
  }
}

function serverFor({ folder, env }: Launch, extras: ServerExtras): Promise<RunningServer> {
  if (folder !== undefined) return startServer({ shop: folder, env }, extras);
  const settings = readSettings(env);
  if (hasRealChannel(settings)) {
    throw new Error(
      'A real channel is set up, and there is no shop.yaml in this folder. Name your shop with --shop DIR, so that customers are not sold the starter café.',
    );
  }
  return startServer({ shop: starterDir(), env, dataSource: settings.DATABASE_URL ?? STARTER_DATABASE_URL }, extras);
}

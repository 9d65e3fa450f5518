import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { faultOf } from '../../turn/log.js';
import { listen, LOOPBACK } from '../listen.js';
import { hasRealChannel } from '../settings.js';
import type { RunningShop } from './running-shop.js';
import type { ShopSetup } from './setup.js';

const USUAL_PORT = 3970;

export interface SetupServer {
  readonly url: string;
  /** Lets the step in hand finish. */
  close(): Promise<void>;
}

/**
 * The page has its own loopback port, since the bot's port turns public half way through. Whoever reaches it can become
 * the owner, so a bot that starts with a real channel has it only where the settings trust this machine.
 */
export async function startSetupServer(running: RunningShop): Promise<SetupServer | undefined> {
  const { settings } = running.server;
  const { SETUP_PORT: chosen, LOCAL_PORT, PORT } = settings;
  if (chosen === undefined && hasRealChannel(settings) && LOCAL_PORT === undefined) return undefined;
  const wanted = chosen ?? (PORT === 0 ? 0 : USUAL_PORT);

  // Loaded on the first visit, which most runs never have.
  let loaded: Promise<{ setup: ShopSetup; app: RequestListener }> | undefined;
  const load = async (): NonNullable<typeof loaded> => {
    const [{ ShopSetup }, { setupApp }] = await Promise.all([
      import('./setup.js'),
      import('../../adapters/web/setup-routes.js'),
    ]);
    const setup = new ShopSetup(running, wanted);
    const onError = (error: unknown): void => running.server.engine.log.error(faultOf(error), 'A request failed');
    return { setup, app: setupApp(setup, onError) };
  };
  const answer = (req: IncomingMessage, res: ServerResponse): void =>
    void (loaded ??= load()).then(({ app }) => app(req, res));

  // A port that is taken must not keep a shop from opening.
  const { server, port } = await listen(answer, wanted, LOOPBACK, 'SETUP_PORT').catch(() =>
    listen(answer, 0, LOOPBACK, 'SETUP_PORT'),
  );
  return {
    url: `http://${LOOPBACK}:${port}`,
    async close() {
      server.close().closeAllConnections();
      await (await loaded)?.setup.idle();
    },
  };
}

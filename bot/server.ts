import type { RequestListener, Server } from 'node:http';
import express, { type ErrorRequestHandler, type Express } from 'express';
import { WebChannel } from '../adapters/web/channel.js';
import { localOnly } from '../adapters/web/local-only.js';
import { tryItRoutes, type TryItRoutesOptions } from '../adapters/web/try-it-routes.js';
import { samplesFor } from '../dialogs/wording/samples.js';
import { within } from '../memory/deadline.js';
import { faultOf } from '../turn/log.js';
import { activitiesRoute, answer } from './activities-route.js';
import { assemble, type Assembly, type ContinuumOptions, type Extras } from './continuum.js';
import { LOCAL_OWNER } from './desk/desk.js';
import { listen, LOOPBACK } from './listen.js';
import { hasRealChannel } from './settings.js';

/** How long requests under way get to finish when the server stops. */
const LAST_REQUESTS_MS = 2500;

export interface ServerExtras extends Pick<Extras, 'pushStandIn' | 'readShop'> {
  readonly setupUrl?: () => string | undefined;
}

/** What is served to this machine alone. */
interface LocalSide extends Pick<ServerExtras, 'setupUrl'> {
  readonly web: WebChannel;
}

export interface RunningServer extends Assembly {
  readonly port: number;
  readonly url: string;
  /** Where the try-it page is, if anywhere. */
  readonly localUrl: string | undefined;
  /** Stops taking messages, answers those in hand, and closes the database. */
  close(): Promise<void>;
}

/**
 * With no real channel there is one port, on loopback, for this machine alone. With one, that port is public and
 * trusts nobody, since a tunnel makes strangers look local; LOCAL_PORT then opens the local side apart from it.
 */
export async function startServer(options: ContinuumOptions, extras: ServerExtras = {}): Promise<RunningServer> {
  const web = new WebChannel();
  const urls: { local?: string } = {};
  const assembly = await assemble(
    { ...options, channels: { ...options.channels, web } },
    { ...extras, localUrl: () => urls.local },
  );
  const { continuum, settings } = assembly;
  const isPublic = hasRealChannel(settings);
  const servers: Server[] = [];
  const close = async (): Promise<void> => {
    const closed = servers.map((server) => new Promise((resolve) => server.close(resolve)));
    const sweeper = setInterval(() => servers.forEach((server) => server.closeIdleConnections()), 20);
    await within(LAST_REQUESTS_MS, Promise.all(closed), () => []);
    await continuum.stop();
    clearInterval(sweeper);
    for (const server of servers) server.closeAllConnections();
  };
  const open = async (...where: Parameters<typeof listen>): Promise<number> => {
    const { server, port } = await listen(...where);
    servers.push(server);
    return port;
  };
  const local = { web, setupUrl: extras.setupUrl };

  try {
    assembly.adapter().use(continuum.middleware);
    await continuum.start();
    const port = await (isPublic
      ? open(appOf(assembly), settings.PORT, settings.HOST, '--port or PORT')
      : open(appOf(assembly, local), settings.PORT, LOOPBACK, '--port or PORT'));
    const apart =
      isPublic && settings.LOCAL_PORT !== undefined
        ? await open(appOf(assembly, local), settings.LOCAL_PORT, LOOPBACK, 'LOCAL_PORT')
        : undefined;
    const localPort = isPublic ? apart : port;
    urls.local = localPort === undefined ? undefined : `http://${LOOPBACK}:${localPort}`;
    return { ...assembly, port, url: `http://${LOOPBACK}:${port}`, localUrl: urls.local, close };
  } catch (error) {
    await close();
    throw error;
  }
}

const NO_ANONYMOUS =
  'This port serves a real channel, so it takes no anonymous activities. Set MicrosoftAppId, or use LOCAL_PORT.';

/** Messages go straight to their channel, and the rest through Express. */
function appOf(assembly: Assembly, local?: LocalSide): RequestListener {
  const { continuum, settings, engine, adapter } = assembly;
  const activities = activitiesRoute(adapter, (error) => engine.log.error(faultOf(error), 'A request failed'));
  const channels = new Map<string, RequestListener>([
    ['/api/messages', local || settings.MicrosoftAppId ? activities : (_req, res) => answer(res, 403, NO_ANONYMOUS)],
    ['/line/webhook', (req, res) => void continuum.lineWebhook(req, res)],
  ]);
  const pages = pagesOf(assembly, local);
  return (req, res) => {
    const channel = req.method === 'POST' && channels.get((req.url ?? '').replace(/\/?(\?.*)?$/, ''));
    if (!channel) pages(req, res);
    else if (local) localOnly(req, res, () => channel(req, res));
    else channel(req, res);
  };
}

function pagesOf({ continuum, engine, desk }: Assembly, local?: LocalSide): Express {
  const app = express().disable('x-powered-by').disable('etag');
  // The Emulator shows a payment code on a page of its own. The code holds nothing private.
  if (local) app.get('/pay/:code', continuum.routes).use(localOnly);
  app.get('/healthz', (_req, res) => void res.json({ status: 'ok' }));
  app.get('/readyz', async (_req, res) => {
    const ready = await engine.isReady();
    res.status(ready ? 200 : 503).json({ status: ready ? 'ok' : 'unavailable' });
  });
  app.use(continuum.routes);
  if (local) {
    app.get('/setup', (_req, res, next) => {
      const url = local.setupUrl?.();
      if (url) res.redirect(url);
      else next();
    });
    const owner: TryItRoutesOptions['owner'] = async () => desk.viewerWithId(await engine.pairOwner(LOCAL_OWNER));
    app.use(
      tryItRoutes({
        desk,
        owner,
        inbox: engine.inbox,
        channel: local.web,
        samples: () => samplesFor(engine.context.shop()),
      }),
    );
  }

  const explain: ErrorRequestHandler = (error: { status?: number; type?: string }, _req, res, next) => {
    if (res.headersSent) return next(error);
    const status = error.status ?? 503;
    if (status >= 500) engine.log.error(faultOf(error), 'A request failed');
    answer(res, status, status < 500 ? 'The request cannot be read.' : 'Please try again.');
  };
  return app.use((_req, res) => void res.status(404).type('text').send('Not found.')).use(explain);
}

import express, { type ErrorRequestHandler, type Express } from 'express';
import { z } from 'zod';
import { STARTER_KINDS } from '../../shop/files/starter.js';
import { LineFault } from '../line/fault.js';
import { lineRoutes } from './line-routes.js';
import { localOnly } from './local-only.js';
import { assets, page, pageHeaders } from './pages.js';
import { explainBadBody, fromOwnPage, jsonBody, refuse } from './requests.js';
import { Refused, type Setup } from './setup-contract.js';

const upload = z.object({ name: z.string().max(255), base64: z.string() });
const newShop = z.object({
  name: z.string().trim().min(1).max(200),
  promptpay: z.string().trim().max(40),
  from: z.union([
    z.object({ trade: z.enum(STARTER_KINDS) }),
    z.object({ files: z.array(upload).min(1).max(4), store: z.string().optional() }),
  ]),
});
const lineKeys = z.object({
  secret: z.string(),
  token: z.string(),
  address: z.string(),
  sellsSamples: z.boolean(),
  replacesWebhook: z.boolean(),
});

/** The set-up page. It asks for no sign-in, so it has a loopback port to itself, and answers this machine's browser alone. */
export function setupApp(setup: Setup, onError: (error: unknown) => void): Express {
  const api = express
    .Router()
    .use(fromOwnPage)
    .get('/state', async (_req, res) => void res.json(await setup.state()))
    .post('/shop', express.json({ limit: '30mb' }), async (req, res) => {
      await setup.createShop(newShop.parse(req.body));
      res.json({});
    })
    .get('/connection', async (_req, res) => void res.json(await setup.connection()))
    .post('/connection', jsonBody, async (req, res) => {
      await setup.connect(lineKeys.parse(req.body));
      res.json({});
    })
    .post('/pairing', async (_req, res) => void res.json(await setup.pairingCode()))
    .use(
      '/line',
      lineRoutes(() => setup.line()),
    );

  const explain: ErrorRequestHandler = (error, _req, res, next) => {
    if (res.headersSent) return next(error);
    if (error instanceof Refused) return void res.json(error.refusal);
    if (error instanceof LineFault) return void res.json({ failure: error.code });
    onError(error);
    refuse(res, 503, 'Please try again.');
  };
  return express()
    .disable('x-powered-by')
    .use(localOnly, pageHeaders)
    .get('/', page('setup'))
    .use('/assets', assets)
    .use('/api', api)
    .use(explainBadBody, explain);
}

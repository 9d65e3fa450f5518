import { Router, type Request, type Response } from 'express';
import { z } from 'zod';
import type { BrowserSubscription } from '../../memory/browser-subscription.js';
import { fromOwnPage, jsonBody, refuse } from './requests.js';

/** `refused`: the push service did not take a first notification. */
export type Subscribing = 'subscribed' | 'unknown_service' | 'refused';

/** Web Push for the desk. `session` is the secret in a signed-in browser's cookie. */
export interface DeskAlerts {
  publicKey(): Promise<string>;
  subscribe(session: string, subscription: BrowserSubscription): Promise<Subscribing>;
  unsubscribe(session: string): Promise<void>;
}

type InSession = Response<unknown, { session: string }>;

const key = (bytes: number): z.ZodString =>
  z.string().refine((text) => Buffer.from(text, 'base64url').length === bytes, `must be ${bytes} bytes, in base64url`);

const subscription = z.object({
  endpoint: z.url().max(2000),
  keys: z.object({ p256dh: key(65), auth: key(16) }),
});

/** `signedIn` gives the request's session, if that is good. */
export function alertRoutes(
  alerts: DeskAlerts,
  signedIn: (req: Request, res: Response) => Promise<string | undefined>,
): Router {
  return Router()
    .use(fromOwnPage, async (req, res, next) => {
      res.locals.session = await signedIn(req, res);
      if (res.locals.session) next();
      else refuse(res, 401, 'Not signed in. Send /desk to the bot for a new link.');
    })
    .get('/key', async (_req, res) => {
      res.json({ publicKey: await alerts.publicKey() });
    })
    .post('/subscribe', jsonBody, async (req, res: InSession) => {
      const outcome = await alerts.subscribe(res.locals.session, subscription.parse(req.body));
      if (outcome === 'subscribed') res.json({});
      else if (outcome === 'refused') refuse(res, 502, 'The browser’s push service did not take a notification.');
      else refuse(res, 422, 'Alerts go only to the push services of Chrome, Edge, Firefox and Safari.');
    })
    .post('/unsubscribe', async (_req, res: InSession) => {
      await alerts.unsubscribe(res.locals.session);
      res.json({});
    });
}

import { posix } from 'node:path';
import { parseCookie, stringifySetCookie } from 'cookie';
import { Router, type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';
import { alertRoutes, type DeskAlerts } from './alert-routes.js';
import { deskApi } from './desk-api.js';
import type { Desk } from './desk-services.js';
import { assets, installFiles, page, pageHeaders } from './pages.js';
import { explainBadBody, fromOwnPage, jsonBody, refuse } from './requests.js';

const COOKIE = 'continuum-desk';
const COOKIE_SECONDS = 30 * 24 * 60 * 60;

const signIn = z.object({ token: z.string().min(1).max(512) });

export interface DeskRoutesOptions {
  readonly desk: Desk;
  readonly alerts: DeskAlerts;
  /** True when the desk is reached over https. */
  readonly secureCookie: boolean;
}

function sessionOf(req: Request): string | undefined {
  return parseCookie(req.get('cookie') ?? '')[COOKIE];
}

/** The page's links are relative, so that it works under any prefix; they need the slash after `desk`. */
const addTrailingSlash: RequestHandler = (req, res, next) => {
  if (/^[^?]*\/(?:\?|$)/.test(req.originalUrl)) next();
  else res.redirect(`./${posix.basename(req.baseUrl)}/`);
};

/**
 * The owner's desk. Its sign-in link is `sign-in#TOKEN`: chat apps prefetch links, so a GET spends nothing,
 * and a fragment reaches no server's log.
 */
export function deskRoutes({ desk, alerts, secureCookie: secure }: DeskRoutesOptions): Router {
  // With no Path, the browser scopes the cookie to the desk's folder as it sees it, whatever a proxy has stripped.
  const setCookie = (res: Response, value: string, maxAge: number): Response =>
    res.append(
      'set-cookie',
      stringifySetCookie({ name: COOKIE, value, maxAge, secure, httpOnly: true, sameSite: 'strict' }),
    );

  const api = deskApi(desk, async (req) => {
    const session = sessionOf(req);
    return session ? desk.viewerOf(session) : undefined;
  });

  // A browser that takes alerts stays signed in for as long as it keeps opening the desk.
  const renewedSession = async (req: Request, res: Response): Promise<string | undefined> => {
    const session = sessionOf(req);
    if (!session || !(await desk.viewerOf(session))) return undefined;
    setCookie(res, session, COOKIE_SECONDS);
    return session;
  };

  return Router({ strict: true })
    .use(pageHeaders)
    .use('/assets', assets)
    .use('/api', api)
    .use('/alerts', alertRoutes(alerts, renewedSession))
    .use(installFiles)
    .get('/', addTrailingSlash, page('desk'))
    .get('/sign-in', page('desk'))
    .post('/sign-in', fromOwnPage, jsonBody, async (req, res) => {
      const session = await desk.signIn(signIn.parse(req.body).token);
      if (session) setCookie(res, session, COOKIE_SECONDS).json({});
      else refuse(res, 401, 'This link was used or has expired. Send /desk to the bot for a new one.');
    })
    .post('/sign-out', fromOwnPage, async (req, res) => {
      const session = sessionOf(req);
      if (session) await desk.signOut(session);
      setCookie(res, '', 0).json({});
    })
    .use(explainBadBody);
}

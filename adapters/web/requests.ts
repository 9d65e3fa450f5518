import express, { type ErrorRequestHandler, type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';
import type { Photo } from './channel.js';
import type { Viewer } from './desk-contract.js';

/** The response to a request that `deskApi` has let in. */
export type SignedIn = Response<unknown, { viewer: Viewer }>;

/** An id that a page made up. */
export const pageId = z.string().regex(/^[\w-]{8,64}$/);
/** As long as a LINE message may be. */
export const messageText = z.string().trim().min(1).max(5000);

export const searchWords = z.string().trim().max(100).default('');

export const jsonBody: RequestHandler = express.json({ limit: '32kb' });

export function refuse(res: Response, status: number, error: string): void {
  res.status(status).json({ error });
}

export function sendPhoto(res: Response, photo: Photo | undefined): void {
  if (photo) res.type(photo.type).send(photo.bytes);
  else refuse(res, 404, 'This photo is no longer kept.');
}

function isSameOrigin(req: Request): boolean {
  // The browser's own word comes first, since a tunnel may have rewritten Host.
  const site = req.get('sec-fetch-site');
  if (site !== undefined) return site === 'same-origin';
  const origin = req.get('origin');
  if (origin === undefined) return true;
  return URL.parse(origin)?.host === (req.get('x-forwarded-host') ?? req.get('host'));
}

/** Another site cannot add a header of its own without a preflight, which is never granted. */
export const fromOwnPage: RequestHandler = (req, res, next) => {
  if (req.get('x-continuum-page') !== undefined && isSameOrigin(req)) next();
  else refuse(res, 403, 'Only the page itself may ask this: same origin, with the X-Continuum-Page header.');
};

export const ownersOnly: RequestHandler = (_req, res, next) => {
  if ((res as SignedIn).locals.viewer.role === 'owner') next();
  else refuse(res, 403, 'Only an owner may do this.');
};

const bodyError = z.object({ status: z.number().min(400).max(499), type: z.string() });

/** Answers a bad body with its cause, and never with its content. Other faults go on to the host's handler. */
export const explainBadBody: ErrorRequestHandler = (error, _req, res, next) => {
  if (error instanceof z.ZodError) return refuse(res, 400, z.prettifyError(error));
  const { data } = bodyError.safeParse(error);
  if (data) refuse(res, data.status, `The body could not be read: ${data.type}.`);
  else next(error);
};

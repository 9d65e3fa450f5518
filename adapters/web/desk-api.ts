import { Router, type Request } from 'express';
import { z } from 'zod';
import type { Desk, Viewer } from './desk-contract.js';
import { editorRoutes } from './editor-routes.js';
import {
  fromOwnPage,
  jsonBody,
  messageText,
  ownersOnly,
  pageId,
  refuse,
  sendPhoto,
  type SignedIn,
} from './requests.js';

const command = z.object({ id: pageId, text: messageText });

/** What the desk component calls, on its own page and on the try-it page. They differ only in who is looking. */
export function deskApi(desk: Desk, identify: (req: Request) => Promise<Viewer | undefined>): Router {
  return (
    Router()
      .use(async (req, res, next) => {
        res.locals.viewer = await identify(req);
        if (res.locals.viewer) next();
        else refuse(res, 401, 'Not signed in. Send /desk to the bot for a new link.');
      })
      .get('/images/:id', async (req, res) => sendPhoto(res, await desk.image(req.params.id)))
      // Even looking is guarded: it tells the bot that the desk is open, which holds back alerts.
      .use(fromOwnPage)
      .use('/editor', ownersOnly, editorRoutes(desk.editor))
      .get('/view', async (_req, res: SignedIn) => {
        res.json(await desk.view(res.locals.viewer));
      })
      .post('/commands', jsonBody, async (req, res: SignedIn) => {
        const { id, text } = command.parse(req.body);
        res.json(await desk.command(res.locals.viewer, id, text));
      })
  );
}

import { Router, type Request } from 'express';
import { z } from 'zod';
import { booksRoutes, sheetDownload } from './books-routes.js';
import { SHELVES, type Viewer } from './desk-contract.js';
import type { Desk } from './desk-services.js';
import { keptAnswerRoutes } from './kept-answers-routes.js';
import { peopleRoutes } from './people-routes.js';
import {
  fromOwnPage,
  jsonBody,
  messageText,
  ownersOnly,
  pageId,
  refuse,
  searchWords,
  sendPhoto,
  type SignedIn,
} from './requests.js';
import { editorRoutes } from './editor-routes.js';
import { lineRoutes } from './line-routes.js';

const command = z.object({ id: pageId, text: messageText, isTap: z.boolean().optional() });
const stockSearch = z.object({ words: searchWords, count: z.coerce.number().int().positive() });
const shown = z.partialRecord(z.enum(SHELVES), z.coerce.number().int().positive());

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
      .get('/books/sheet', ownersOnly, sheetDownload(desk.books))
      // Even looking is guarded: it tells the bot that the desk is open, which holds back alerts.
      .use(fromOwnPage)
      .get('/view', async (req, res: SignedIn) => {
        res.json(await desk.view(res.locals.viewer, shown.parse(req.query)));
      })
      .get('/stock', async (req, res: SignedIn) => {
        const { words, count } = stockSearch.parse(req.query);
        res.json(await desk.stock(res.locals.viewer, words, count));
      })
      .get('/memory', ownersOnly, async (_req, res) => {
        res.json(await desk.memoryResults());
      })
      .post('/commands', jsonBody, async (req, res: SignedIn) => {
        res.json(await desk.command(res.locals.viewer, command.parse(req.body)));
      })
      .use('/editor', ownersOnly, editorRoutes(desk.editor))
      .use(
        '/line',
        ownersOnly,
        lineRoutes(() => desk.line),
      )
      .use('/books', booksRoutes(desk.books))
      .use('/people', ownersOnly, peopleRoutes(desk.people))
      .use('/kept-answers', ownersOnly, keptAnswerRoutes(desk.keptAnswers))
  );
}

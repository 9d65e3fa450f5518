import { pipeline } from 'node:stream/promises';
import { Router, type RequestHandler } from 'express';
import { z } from 'zod';
import type { DeskBooks } from './books-contract.js';
import { refuse, searchWords, type SignedIn } from './requests.js';
import { workbookOf } from './workbook.js';

const NO_DAYS = 'Give `days` as a date or a range, such as 2027-01-01 to 2027-01-07.';

const report = z.object({ days: searchWords });
const search = z.object({ words: searchWords, before: z.coerce.number().int().positive().optional() });

export function booksRoutes(books: DeskBooks): Router {
  const router = Router().get('/history', async (req, res: SignedIn) => {
    const { words, before } = search.parse(req.query);
    res.json(await books.history(res.locals.viewer, words, before));
  });
  for (const name of ['takings', 'prep'] as const)
    router.get(`/${name}`, async (req, res: SignedIn) => {
      const found = await books[name](res.locals.viewer, report.parse(req.query).days);
      if (found) res.json(found);
      else refuse(res, 400, NO_DAYS);
    });
  return router;
}

export function sheetDownload(books: DeskBooks): RequestHandler {
  return async (req, res) => {
    const sheet = books.sheet((res as SignedIn).locals.viewer, report.parse(req.query).days);
    if (!sheet) return refuse(res, 400, NO_DAYS);
    await pipeline(workbookOf(sheet), res.attachment(sheet.fileName)).catch((error: NodeJS.ErrnoException) => {
      // The owner may cancel a download.
      if (error.code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
    });
  };
}

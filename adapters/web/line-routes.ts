import { Router, type RequestHandler } from 'express';
import { z } from 'zod';
import { unlessLineFails } from '../line/fault.js';
import type { Failed, LineDesk } from './line-contract.js';
import { jsonBody } from './requests.js';

const installing = z.object({ replaces: z.boolean() });
const card = z.object({ table: z.string().trim().max(12).optional() });

/** `current` gives nothing while the shop is not on LINE. */
export function lineRoutes(current: () => LineDesk | undefined): Router {
  const answer =
    (work: (line: LineDesk, input: unknown) => Promise<object>): RequestHandler =>
    async (req, res) => {
      const line = current();
      const off: Failed<'off'> = { failure: 'off' };
      res.json(line ? await unlessLineFails(work(line, req.body ?? req.query)) : off);
    };
  return Router()
    .use(jsonBody)
    .get(
      '/menus',
      answer((line) => line.menus()),
    )
    .post(
      '/menus',
      answer((line, body) => line.installMenus(installing.parse(body).replaces).then(() => line.menus())),
    )
    .post(
      '/menus/remove',
      answer((line) => line.removeMenus().then(() => line.menus())),
    )
    .get(
      '/card',
      answer((line, query) => line.counterCard(card.parse(query).table || undefined)),
    );
}

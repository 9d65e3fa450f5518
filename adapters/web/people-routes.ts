import { Router } from 'express';
import { z } from 'zod';
import type { DeskPeople } from './people-contract.js';
import { searchWords, type SignedIn } from './requests.js';

const search = z.object({ name: searchWords, count: z.coerce.number().int().min(1).max(100_000).default(30) });

export function peopleRoutes(people: DeskPeople): Router {
  return Router()
    .get('/customers', async (req, res: SignedIn) => {
      const { name, count } = search.parse(req.query);
      res.json(await people.customers(res.locals.viewer, name, count));
    })
    .get('/team', async (_req, res: SignedIn) => {
      res.json(await people.team(res.locals.viewer));
    });
}

import { Router } from 'express';
import { z } from 'zod';
import type { DeskKeptAnswers } from './kept-answers-contract.js';
import { jsonBody, messageText } from './requests.js';

const id = z.string().min(1).max(48);
const toKeep = z.object({ id: id.optional(), askedIn: id.optional(), question: messageText, answer: messageText });

export function keptAnswerRoutes(answers: DeskKeptAnswers): Router {
  return Router()
    .get('/', async (_req, res) => {
      res.json(await answers.all());
    })
    .post('/', jsonBody, async (req, res) => {
      res.json(await answers.keep(toKeep.parse(req.body)));
    })
    .post('/remove', jsonBody, async (req, res) => {
      await answers.remove(z.object({ id }).parse(req.body).id);
      res.json({});
    });
}

import express, { type Response } from 'express';
import { listen, type Json, type Listening } from './channel.js';

/** A stand-in on loopback for TypeSafe's API, for `choice` questions. It answers what it is told to. */
export class JevStandIn {
  readonly apiKey = 'stand-in-jev-key';
  version = 'jev-1.13.0';
  /** Given to the first label. The others share the rest. */
  probability = 0.9;
  readonly calls: Json[] = [];
  /** The next calls get these in place of the usual answer, one each. */
  readonly moves: ((res: Response, answer: Json) => unknown)[] = [];
  private server!: Listening;

  static async start() {
    const standIn = new JevStandIn();
    standIn.server = await listen(standIn.api());
    return standIn;
  }

  get env() {
    return { TYPESAFE_API_KEY: this.apiKey, TYPESAFE_BASE_URL: this.server.url };
  }

  close() {
    return this.server.close();
  }

  private api() {
    return express().post('/v1/systemone', express.json(), (req, res) => {
      if (req.get('authorization') !== `Bearer ${this.apiKey}`) return void res.status(401).json({});
      if (!isValid(req.body)) return void res.status(422).json({});
      this.calls.push(req.body);
      const answers = Object.entries<Json>(req.body.questions).map(([id, { criteria }]) => [id, this.choose(criteria)]);
      const usage = { input_tokens: 500, output_tokens: 0 };
      const answer = { model: this.version, answers: Object.fromEntries(answers), usage };
      void (this.moves.shift() ?? (() => res.json(answer)))(res, answer);
    });
  }

  private choose(criteria: Json) {
    const labels = Object.keys(criteria);
    const rest = (1 - this.probability) / (labels.length - 1);
    const probabilities = Object.fromEntries(labels.map((label, at) => [label, at === 0 ? this.probability : rest]));
    return { type: 'choice', choice: labels[0], probabilities, confidence: 0.99 };
  }
}

function isValid({ model, state, questions = {}, ...others }: Json) {
  const isChoice = ({ type, instructions, criteria = {} }: Json) =>
    type === 'choice' && instructions && Object.keys(criteria).length >= 2 && Object.keys(criteria).length <= 255;
  const asked = Object.values(questions);
  const isModel = /^jev-(latest|preview|\d+\.\d+\.\d+)$/.test(model);
  return isModel && state && asked.length > 0 && asked.every(isChoice) && Object.keys(others).length === 0;
}

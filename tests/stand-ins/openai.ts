import express, { type Response } from 'express';
import { listen, type Json, type Listening } from './channel.js';
import { brokenRules } from './openai-rules.js';

/** What the stand-in does with one call. */
export type Move = (res: Response, call: ModelCall) => unknown;

export interface ModelCall {
  /** The name of the request's schema. */
  readonly task: string;
  readonly input: string;
  readonly body: Json;
  readonly bytes: number;
}

const MODELS: Record<string, string> = {
  plain: 'gpt-4.1-mini-2025-04-14',
  reasoning: 'gpt-5-mini-2025-08-07',
  own: 'a-fine-tune',
};

export const ending =
  (finish_reason: string, message: Json): Move =>
  (res, { body }) =>
    res.json({
      object: 'chat.completion',
      model: MODELS[body.model],
      choices: [{ index: 0, finish_reason, message: { role: 'assistant', content: null, refusal: null, ...message } }],
      usage: { prompt_tokens: 800, completion_tokens: 50, total_tokens: 850 },
    });
export const saying = (value: Json) => ending('stop', { content: JSON.stringify(value) });
export const erring =
  (status: number, code = String(status), headers = {}): Move =>
  (res, call) =>
    res
      .status(status)
      .set(headers)
      .json({ error: { code, message: `Failed on: ${call.input}` } });

export const EMPTY_ANSWER = {
  wishes: [],
  add: [],
  remove: [],
  notes: [],
  unlisted: [],
  address: '',
  date: '',
  time: '',
  people: 0,
};
export const wishing = (kind: string, ids: string[] = [], more: Json = {}) =>
  saying({ ...EMPTY_ANSWER, wishes: [{ kind, ids }], ...more });

export const FILTERED = erring(400, 'content_filter');
export const SILENCE: Move = () => undefined;

const USUAL: Record<string, Move> = {
  answer: wishing('ask_owner'),
  extract: saying({ tastes: [] }),
  word: saying({ quote: '' }),
};

/** A stand-in on loopback for Azure OpenAI's v1 API. It rejects what the service documents as invalid, and understands nothing. */
export class OpenAiStandIn {
  readonly apiKey = 'stand-in-key';
  readonly entraToken = 'stand-in-entra-token';
  /** The calls that it accepted. */
  readonly calls: ModelCall[] = [];
  /** The rules that other calls broke. */
  readonly rejections: string[] = [];
  private readonly moves = new Map<string, Move[]>();
  private server!: Listening;

  static async start() {
    const standIn = new OpenAiStandIn();
    standIn.server = await listen(standIn.api());
    return standIn;
  }

  get url() {
    return this.server.url;
  }

  /** Its deployments are `plain`, `reasoning` and `own`. */
  get env() {
    return { AZURE_OPENAI_ENDPOINT: this.url, AZURE_OPENAI_API_KEY: this.apiKey, AZURE_OPENAI_DEPLOYMENT: 'plain' };
  }

  /** The task's next calls get these, one each. */
  next(task: string, ...moves: Move[]) {
    this.moves.set(task, [...(this.moves.get(task) ?? []), ...moves]);
  }

  close() {
    return this.server.close();
  }

  private api() {
    const paths = ['/openai/v1/chat/completions', '/v1/chat/completions'];
    return express().post(paths, express.json(), (req, res) => {
      const { body } = req;
      const refuse = (status: number, code: string) => void res.status(status).json({ error: { code } });
      if (![this.apiKey, this.entraToken].some((key) => req.get('authorization') === `Bearer ${key}`))
        return refuse(401, '401');
      if (!MODELS[body.model]) return refuse(404, 'DeploymentNotFound');
      const broken = brokenRules(body, body.model === 'reasoning');
      this.rejections.push(...broken);
      if (broken.length > 0) return refuse(400, 'invalid_request_error');

      const task = body.response_format.json_schema.name;
      const call = { task, input: body.messages.at(-1).content, body, bytes: Number(req.get('content-length')) };
      this.calls.push(call);
      void (this.moves.get(task)?.shift() ?? USUAL[task])?.(res, call);
    });
  }
}

import type { IncomingMessage, ServerResponse } from 'node:http';
import type { CloudAdapter, Request, Response } from 'botbuilder';
import express from 'express';

const MAX_ACTIVITY_BYTES = '1mb';

const readJson = express.json({ limit: MAX_ACTIVITY_BYTES });

export function answer(res: ServerResponse, status: number, text: string): void {
  res.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(text);
}

/** `POST /api/messages` on Node's own request and response, since Express would add a tenth to every turn. */
export function activitiesRoute(
  adapter: () => CloudAdapter,
  onError: (error: unknown) => void,
): (req: IncomingMessage, res: ServerResponse) => void {
  return (req, res) =>
    readJson(req, res, (error?: unknown) => {
      if ((error as { status?: number } | undefined)?.status === 413)
        return answer(res, 413, `The body is larger than ${MAX_ACTIVITY_BYTES}.`);
      if (error) return answer(res, 400, 'The body is not valid JSON.');
      adapter()
        .process(req as Request, responseOf(res), () => Promise.resolve())
        .catch((failure: unknown) => {
          onError(failure);
          if (!res.headersSent) answer(res, 503, 'Please try again.');
        });
    });
}

function responseOf(res: ServerResponse): Response {
  return {
    socket: res.socket,
    status: (code) => (res.statusCode = code),
    header: (name, value) => res.setHeader(name, String(value)),
    send(body) {
      const isText = typeof body === 'string';
      res.setHeader('content-type', `${isText ? 'text/plain' : 'application/json'}; charset=utf-8`);
      res.end(isText ? body : JSON.stringify(body));
    },
    end: () => res.end(),
  };
}

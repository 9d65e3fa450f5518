import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { validateSignature } from '@line/bot-sdk';
import express from 'express';
import { z } from 'zod';
import { readEvent, type LineEvent } from './events.js';
import type { LineSettings } from './settings.js';

const MAX_BODY_BYTES = 2 * 1024 * 1024;

const BYTES_CONSUMED =
  'A body parser has consumed this request, so its LINE signature cannot be checked. ' +
  'Mount the LINE route before the JSON parser, or have the parser keep the bytes in req.rawBody.';

const readRawBody = promisify(express.raw({ type: () => true, limit: MAX_BODY_BYTES, inflate: false }));
const bodySchema = z.object({ destination: z.string().optional(), events: z.array(z.unknown()) });

type Request = IncomingMessage & { body?: unknown; rawBody?: unknown };
type Refusal = readonly [status: number, explanation: string];

export async function receive(
  settings: LineSettings,
  req: IncomingMessage,
  res: ServerResponse,
  take: (events: readonly LineEvent[]) => Promise<void> | void,
): Promise<void> {
  const call = await verifiedEvents(settings, req, res);
  if ('refusal' in call) return answer(res, ...call.refusal);
  try {
    await take(call.events);
  } catch {
    return answer(res, 503, 'The events could not be taken in. Deliver them again.');
  }
  answer(res, 200, 'OK');
}

async function verifiedEvents(
  { channelSecret, now = Date.now }: LineSettings,
  req: Request,
  res: ServerResponse,
): Promise<{ events: LineEvent[] } | { refusal: Refusal }> {
  if (req.method !== 'POST') return { refusal: [405, 'LINE webhooks are sent with POST.'] };
  const signature = req.headers['x-line-signature'];
  if (typeof signature !== 'string') return { refusal: [401, 'The x-line-signature header is missing.'] };

  try {
    await readRawBody(req, res);
  } catch (error) {
    const tooLarge = (error as { status?: number }).status === 413;
    return {
      refusal: tooLarge ? [413, `The body is over ${MAX_BODY_BYTES} bytes.`] : [400, 'The body is unreadable.'],
    };
  }
  const bytes = req.rawBody ?? req.body ?? '';
  if (typeof bytes !== 'string' && !Buffer.isBuffer(bytes)) {
    // LINE's console shows the status alone, so the remedy must also reach the developer's terminal.
    process.emitWarning(BYTES_CONSUMED);
    return { refusal: [500, BYTES_CONSUMED] };
  }
  if (!validateSignature(bytes, channelSecret, signature)) {
    return { refusal: [401, 'The signature does not match the body and the channel secret.'] };
  }

  try {
    const { destination, events } = bodySchema.parse(JSON.parse(bytes.toString()));
    const receivedAt = now();
    return { events: events.flatMap((event) => readEvent(event, destination, receivedAt) ?? []) };
  } catch {
    return { refusal: [400, 'The body is not JSON with a list of events.'] };
  }
}

function answer(res: ServerResponse, status: number, explanation: string): void {
  res.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' });
  res.end(explanation);
}

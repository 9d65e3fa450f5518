import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Pool } from 'undici';
import { pairingCommand } from './processes.js';
import { VISITS, type Visit } from './visits.js';

const PLACED = 'is placed';

export const LINE_SECRET = 'bench-secret';

type Channel = 'teams' | 'line';

export interface Run {
  readonly conversations: number;
  readonly seconds: number;
  readonly visit?: Visit;
  readonly channel?: Channel;
}

export interface Measured {
  turnsPerSecond: number;
  /** From sending a message to its HTTP answer, in milliseconds, sorted. On Bot Framework that follows the reply. */
  times: number[];
}

export const percentile = (sorted: number[], share: number) =>
  sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))]!;
export const median = (values: number[]) =>
  percentile(
    values.toSorted((a, b) => a - b),
    0.5,
  );

/** Plays the customers, and the service that replies are posted to. It is kept light, since it shares the cores. */
export async function startLoad() {
  const waiting = new Map<string, (reply: string) => void>();
  const service = createServer((req, res) => {
    const chunks: Buffer[] = [];
    req.on('data', (chunk: Buffer) => chunks.push(chunk));
    req.on('end', () => {
      const body = Buffer.concat(chunks).toString();
      const customer = /\/conversations\/([^/]+)/.exec(req.url!)?.[1] ?? /"replyToken":"([^"]+)"/.exec(body)?.[1];
      res.setHeader('content-type', 'application/json').end('{"id":"1","displayName":"Bench","sentMessages":[]}');
      waiting.get(customer ?? '')?.(body);
    });
  });
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const serviceUrl = `http://127.0.0.1:${(service.address() as AddressInfo).port}`;

  // Connections are kept, as by a proxy in front: a saturated Node 20 accepts only one new one per pass of its loop.
  const kept = new Map<string, Pool>();
  const poolFor = (url: string) => kept.get(url) ?? kept.set(url, new Pool(url)).get(url)!;

  function requestFor(channel: Channel, customer: string, text: string) {
    const [id, headers] = [randomUUID(), { 'content-type': 'application/json' }];
    if (channel === 'teams') {
      const [from, conversation] = [{ id: customer, name: 'Bench' }, { id: customer }];
      const activity = {
        type: 'message',
        id,
        channelId: 'msteams',
        serviceUrl,
        from,
        conversation,
        recipient: { id: 'bot' },
        text,
      };
      return { path: '/api/messages', headers, body: JSON.stringify(activity) };
    }
    const source = { type: 'user', userId: customer };
    const event = {
      type: 'message',
      mode: 'active',
      webhookEventId: id,
      timestamp: Date.now(),
      source,
      replyToken: customer,
    };
    const body = JSON.stringify({ destination: 'bot', events: [{ ...event, message: { type: 'text', id, text } }] });
    const signature = createHmac('sha256', LINE_SECRET).update(body).digest('base64');
    return { path: '/line/webhook', headers: { ...headers, 'x-line-signature': signature }, body };
  }

  /** Gives the reply, and the milliseconds until the HTTP answer. */
  async function say(url: string, channel: Channel, sender: string, text: string) {
    const reply = new Promise<string>((resolve) => waiting.set(sender, resolve));
    const sent = performance.now();
    const { statusCode, body } = await poolFor(url).request({ method: 'POST', ...requestFor(channel, sender, text) });
    await body.dump();
    if (statusCode !== 200) throw new Error(`The bot answered ${statusCode}.`);
    return { ms: performance.now() - sent, reply: await reply.finally(() => waiting.delete(sender)) };
  }

  /** The owner is on Teams, and is then sent a ticket for every order. */
  async function pairOwner(url: string, database: string) {
    const { reply } = await say(url, 'teams', 'owner', await pairingCommand(database));
    if (!reply.includes('owner')) throw new Error(`The owner was not paired: ${reply}`);
  }

  /** Requests take the bots in turn, as behind a load balancer with no stickiness. */
  async function run(
    urls: readonly string[],
    { conversations, seconds, visit = VISITS.regulars, channel = 'teams' }: Run,
  ): Promise<Measured> {
    const times: number[] = [];
    const began = performance.now();
    const going = () => performance.now() - began < seconds * 1000;
    let [requests, customers] = [0, 0];

    async function converse() {
      while (going()) {
        const customer = randomUUID();
        for (const text of visit(customers++)) {
          const { ms, reply } = await say(urls[requests++ % urls.length]!, channel, customer, text);
          times.push(ms);
          if (reply.includes(PLACED) !== (text === 'yes')) throw new Error(`A wrong answer to "${text}": ${reply}`);
          if (text === 'yes' && !going()) break;
        }
      }
    }

    await Promise.all(Array.from({ length: conversations }, converse));
    const turnsPerSecond = times.length / ((performance.now() - began) / 1000);
    return { turnsPerSecond, times: times.sort((a, b) => a - b) };
  }

  return { serviceUrl, say, pairOwner, run, close: () => service.close().closeAllConnections() };
}

export type Load = Awaited<ReturnType<typeof startLoad>>;

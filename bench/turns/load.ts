import { createHmac, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Pool } from 'undici';

/** Each customer orders three times, and then another takes their place. Both bots get the same words. */
const ORDER = ['two lattes please', 'iced', 'yes'];
const ORDERS_PER_CUSTOMER = 3;
const PLACED = 'is placed';

export const LINE_SECRET = 'bench-secret';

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

  function requestFor(channel: 'teams' | 'line', customer: string, text: string) {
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

  /** Requests take the bots in turn, as behind a load balancer with no stickiness. */
  async function run(
    urls: string[],
    conversations: number,
    seconds: number,
    channel: 'teams' | 'line' = 'teams',
  ): Promise<Measured> {
    const pools = urls.map(poolFor);
    const times: number[] = [];
    const began = performance.now();
    const going = () => performance.now() - began < seconds * 1000;
    let requests = 0;

    async function say(customer: string, text: string) {
      const reply = new Promise<string>((resolve) => waiting.set(customer, resolve));
      const sent = performance.now();
      const { statusCode, body } = await pools[requests++ % pools.length]!.request({
        method: 'POST',
        ...requestFor(channel, customer, text),
      });
      await body.dump();
      if (statusCode !== 200) throw new Error(`The bot answered ${statusCode}.`);
      times.push(performance.now() - sent);
      if ((await reply).includes(PLACED) !== (text === 'yes'))
        throw new Error(`A wrong answer to "${text}": ${await reply}`);
    }

    async function converse() {
      while (going()) {
        const customer = randomUUID();
        for (let orders = 0; orders < ORDERS_PER_CUSTOMER && going(); orders++)
          for (const text of ORDER) await say(customer, text);
        waiting.delete(customer);
      }
    }

    await Promise.all(Array.from({ length: conversations }, converse));
    const turnsPerSecond = times.length / ((performance.now() - began) / 1000);
    return { turnsPerSecond, times: times.sort((a, b) => a - b) };
  }

  return { serviceUrl, run, close: () => service.close().closeAllConnections() };
}

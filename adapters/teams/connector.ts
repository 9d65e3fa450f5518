import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, EnvHttpProxyAgent, type Dispatcher } from 'undici';

/** The SDK's policy: four attempts, waiting one, two and four seconds less jitter. */
const ATTEMPTS = 4;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 64_000;
const TRANSIENT_ERRORS = [
  'ECONNREFUSED',
  'ECONNRESET',
  'ENOTFOUND',
  'ETIMEDOUT',
  'UND_ERR_SOCKET',
  'UND_ERR_CONNECT_TIMEOUT',
];
const LIMITS = { headersTimeout: 15_000, bodyTimeout: 15_000, maxResponseSize: 1024 * 1024 };

export function isLoopback(url: URL | null): boolean {
  return !!url && /^https?:$/.test(url.protocol) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
}

class ConnectorError extends Error {
  constructor(readonly statusCode: number) {
    super(`The Bot Connector answered ${statusCode}.`);
  }
}

export interface ConnectorCall {
  readonly method: 'POST' | 'PUT' | 'DELETE';
  readonly url: URL;
  readonly token?: string;
  readonly body?: string;
}

/** Calls to the Bot Connector over kept-alive connections. Redirects are never followed. */
export class Connector {
  private readonly direct = new Agent(LIMITS);
  private readonly throughProxy = new EnvHttpProxyAgent(LIMITS);

  constructor(private readonly firstWaitMs: number = FIRST_WAIT_MS) {}

  /** Resolves to the id that the channel gave the activity, or '' if it gave none. */
  async call({ method, url, token, body }: ConnectorCall): Promise<string> {
    const dispatcher = isLoopback(url) ? this.direct : this.throughProxy;
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const request = { origin: url.origin, path: url.pathname, method, headers, body };

    for (let attempt = 1; ; attempt++) {
      const backoff = this.firstWaitMs * 2 ** (attempt - 1) * (0.5 + Math.random() / 2);
      let response: Dispatcher.ResponseData;
      try {
        response = await dispatcher.request(request);
      } catch (error) {
        if (attempt === ATTEMPTS || !TRANSIENT_ERRORS.includes((error as { code: string }).code)) throw error;
        await sleep(backoff);
        continue;
      }
      // The status has said whether the activity was taken; the body can add only its id.
      const answer = (await response.body.json().catch(() => null)) as { id?: unknown } | null;
      if (response.statusCode < 300) return typeof answer?.id === 'string' ? answer.id : '';
      const wait = waitAfter(response, backoff);
      if (attempt === ATTEMPTS || wait > LONGEST_WAIT_MS) throw new ConnectorError(response.statusCode);
      await sleep(wait);
    }
  }
}

/** Infinite when another attempt would not help. */
function waitAfter({ statusCode, headers }: Dispatcher.ResponseData, backoff: number): number {
  if (statusCode === 429 || statusCode === 503) {
    const after = String(headers['retry-after']);
    const asked = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
    if (!Number.isNaN(asked)) return Math.max(0, asked);
  }
  const transient = statusCode === 408 || (statusCode >= 500 && statusCode !== 501 && statusCode !== 505);
  return transient ? backoff : Infinity;
}

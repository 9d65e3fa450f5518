import { DelegateBackoff, handleWhen, retry, type RetryPolicy } from 'cockatiel';
import { Agent, EnvHttpProxyAgent, type Dispatcher } from 'undici';

/** Four attempts, waiting one, two and four seconds less jitter. */
const RETRIES = 3;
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
/** Teams answers 412 when two writes to one conversation cross. */
const TRANSIENT_STATUSES = [408, 412, 429];
const LIMITS = { headersTimeout: 15_000, bodyTimeout: 15_000, maxResponseSize: 1024 * 1024 };

export function isLoopback(url: URL | null): boolean {
  return !!url && /^https?:$/.test(url.protocol) && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
}

class ConnectorError extends Error {
  /** `askedMs`: how long the Connector asked to be left alone. */
  constructor(
    readonly statusCode: number,
    readonly askedMs?: number,
  ) {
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

  private readonly retries: RetryPolicy;

  constructor(firstWaitMs: number = FIRST_WAIT_MS) {
    this.retries = retry(handleWhen(isTransient), {
      maxAttempts: RETRIES,
      backoff: new DelegateBackoff(({ attempt, result }) => {
        const asked = 'error' in result && result.error instanceof ConnectorError ? result.error.askedMs : undefined;
        return asked ?? firstWaitMs * 2 ** (attempt - 1) * (0.5 + Math.random() / 2);
      }),
    });
  }

  /** Resolves to the id that the channel gave the activity, or '' if it gave none. */
  call({ method, url, token, body }: ConnectorCall): Promise<string> {
    const dispatcher = isLoopback(url) ? this.direct : this.throughProxy;
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const request = { origin: url.origin, path: url.pathname, method, headers, body };

    return this.retries.execute(async () => {
      const response = await dispatcher.request(request);
      // The status has said whether the activity was taken; the body can add only its id.
      const answer = (await response.body.json().catch(() => null)) as { id?: unknown } | null;
      if (response.statusCode >= 300) throw new ConnectorError(response.statusCode, askedWait(response));
      return typeof answer?.id === 'string' ? answer.id : '';
    });
  }
}

function askedWait({ statusCode, headers }: Dispatcher.ResponseData): number | undefined {
  if (statusCode !== 429 && statusCode !== 503) return undefined;
  const after = String(headers['retry-after']);
  const asked = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return Number.isNaN(asked) ? undefined : Math.max(0, asked);
}

function isTransient(error: Error): boolean {
  if (!(error instanceof ConnectorError)) return TRANSIENT_ERRORS.includes((error as NodeJS.ErrnoException).code ?? '');
  const { statusCode, askedMs } = error;
  if (askedMs !== undefined) return askedMs <= LONGEST_WAIT_MS;
  return TRANSIENT_STATUSES.includes(statusCode) || (statusCode >= 500 && statusCode !== 501 && statusCode !== 505);
}

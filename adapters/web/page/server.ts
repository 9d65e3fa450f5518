const TIMEOUT_MS = 8_000;
const RETRIES_AFTER_MS = [500, 1500, 4000];
/** Browsers let a request outlive its page only if it is small. */
const KEEPALIVE_BYTES = 20_000;
/** A turn may wait for an LLM. */
const POST_TIMEOUT_MS = 45_000;

/** Status 0: no answer came. */
export type Outcome<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly status: number };

async function call<T>(url: string, { headers, ...init }: RequestInit): Promise<Outcome<T>> {
  try {
    const response = await fetch(url, { ...init, headers: { ...headers, 'x-continuum-page': '1' } });
    return response.ok ? { ok: true, value: await response.json() } : { ok: false, status: response.status };
  } catch {
    return { ok: false, status: 0 };
  }
}

export function get<T>(url: string): Promise<Outcome<T>> {
  return call(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
}

export function post<T>(url: string, content: object = {}): Promise<Outcome<T>> {
  const body = content instanceof Blob ? content : new Blob([JSON.stringify(content)], { type: 'application/json' });
  return call(url, {
    method: 'POST',
    body,
    keepalive: body.size < KEEPALIVE_BYTES,
    signal: AbortSignal.timeout(POST_TIMEOUT_MS),
  });
}

/** For what is safe to do twice. It is tried again while no answer comes, or the bot cannot take it just now. */
export async function postPatiently<T>(url: string, content: object = {}): Promise<Outcome<T>> {
  let outcome = await post<T>(url, content);
  for (const wait of RETRIES_AFTER_MS) {
    if (outcome.ok || isRefusal(outcome.status)) break;
    await new Promise((resolve) => setTimeout(resolve, wait));
    outcome = await post<T>(url, content);
  }
  return outcome;
}

export function isRefusal(status: number): boolean {
  return status >= 400 && status < 500;
}

/** Gives a message one id until it is answered, however often it is sent, so that the bot acts on it once. */
export class Attempts {
  readonly #unanswered = new Map<string, string>();

  /** `meaning` is the same for every try at one message. */
  idFor(meaning: string): string {
    const id = this.#unanswered.get(meaning) ?? newId();
    this.#unanswered.set(meaning, id);
    return id;
  }

  async post<T>(url: string, message: { readonly id: string }): Promise<Outcome<T>> {
    const outcome = await postPatiently<T>(url, message);
    if (outcome.ok) this.forget((meaning) => this.#unanswered.get(meaning) === message.id);
    return outcome;
  }

  forget(isMeant: (meaning: string) => boolean): void {
    for (const meaning of [...this.#unanswered.keys()].filter(isMeant)) this.#unanswered.delete(meaning);
  }
}

/** Not `randomUUID`, which a page served over plain http lacks. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

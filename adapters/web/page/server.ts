const TIMEOUT_MS = 8_000;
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
  return call(url, { method: 'POST', body, signal: AbortSignal.timeout(POST_TIMEOUT_MS) });
}

/** Not `randomUUID`, which a page served over plain http lacks. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

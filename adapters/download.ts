import { Agent, request } from 'undici';

const TIMEOUT_MS = 20_000;

export interface Download {
  readonly status: number;
  readonly bytes: Uint8Array;
}

/** Undefined when the transfer fails, stalls or passes `maxBytes`. Redirects are not followed. */
export async function download(url: URL, maxBytes: number, bearer?: string): Promise<Download | undefined> {
  const dispatcher = new Agent({ maxResponseSize: maxBytes });
  try {
    const { statusCode, body } = await request(url, {
      dispatcher,
      headers: bearer ? { authorization: `Bearer ${bearer}` } : {},
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return { status: statusCode, bytes: await body.bytes() };
  } catch {
    return undefined;
  } finally {
    await dispatcher.destroy();
  }
}

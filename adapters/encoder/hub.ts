import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { EnvHttpProxyAgent, fetch, type Response } from 'undici';
import { CONFIG, SAFETENSORS, TOKENIZER, TOKENIZER_CONFIG } from './model-files.js';

export interface Download {
  /** The hub's address, and the model's name on it. */
  readonly hub: string;
  readonly model: string;
  readonly token?: string;
  readonly folder: string;
  readonly signal: AbortSignal;
  readonly onProgress: (bytes: number, total: number) => void;
}

const UNFINISHED = '.part';
const SILENCE_MS = 60_000;
const ABANDONED_MS = 10 * SILENCE_MS;

/** Fetches the files that `folder` lacks. Each takes its name only once whole, so an interruption does no harm. */
export async function downloadModel(download: Download): Promise<void> {
  const { hub, model, token, folder, signal, onProgress } = download;
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;

  async function fetchFile(file: string, report?: Download['onProgress']): Promise<void> {
    if (existsSync(join(folder, file))) return;
    const address = new URL(`${model}/resolve/main/${file}`, hub.replace(/\/?$/, '/'));
    const response = await fetch(address, { headers, signal, dispatcher });
    if (response.ok) return save(response, folder, file, report);
    await response.body?.cancel();
    throw new Error(`The hub answered ${response.status} for ${file} of ${model}.`);
  }

  try {
    for (const file of [CONFIG, TOKENIZER_CONFIG, TOKENIZER]) await fetchFile(file);
    await removeAbandoned(folder);
    await fetchFile(SAFETENSORS, onProgress);
  } finally {
    await dispatcher.destroy();
  }
}

async function save(response: Response, folder: string, file: string, report?: Download['onProgress']): Promise<void> {
  // A hotel's or a router's sign-in page would otherwise be kept as the model for good.
  if (response.headers.get('content-type')?.startsWith('text/html'))
    throw new Error(`A web page came in place of ${file}.`);
  const total = Number(response.headers.get('content-length'));
  const [path, unfinished] = [join(folder, file), join(folder, randomUUID() + UNFINISHED)];
  async function* counted(): AsyncGenerator<Uint8Array> {
    let bytes = 0;
    for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      report?.(bytes, total);
      yield chunk;
    }
  }
  await mkdir(dirname(path), { recursive: true });
  try {
    await pipeline(counted, createWriteStream(unfinished, { flush: true }));
    await rename(unfinished, path);
  } finally {
    await rm(unfinished, { force: true });
  }
}

/** Left by a process that was killed. A recent one may be another's download in progress. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((file) => file.endsWith(UNFINISHED))) {
    const file = await stat(join(folder, name)).catch(() => undefined);
    if (file && Date.now() - file.mtimeMs > ABANDONED_MS) await rm(join(folder, name), { force: true });
  }
}

import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** One message as its reader sees it. */
export interface Seen<Action = Record<string, unknown>> {
  /** Every word on it, cards included, buttons left out. */
  readonly text: string;
  readonly buttons: readonly { readonly label: string; readonly action: Action }[];
  readonly images: readonly string[];
}

/** What a stand-in does to one call in place of its usual work. */
export interface Fault {
  /** Absent: it never answers. */
  readonly status?: number;
  readonly message?: string;
  readonly headers?: Record<string, string>;
  /** It does the work first, and only the answer goes wrong. */
  readonly afterStoring?: boolean;
}

export interface Listening {
  readonly url: string;
  close(): Promise<void>;
}

export async function listen(listener: RequestListener): Promise<Listening> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

export async function until<T>(what: string, look: () => T | Promise<T>, patienceMs = 15_000): Promise<NonNullable<T>> {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const found = await look();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await sleep(5);
  }
}

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- a stand-in looks at whatever it is sent
export type Json = any;

/** Every object within a JSON value, outermost first, in reading order. */
export function nodesIn(value: Json, skip?: string): Json[] {
  if (typeof value !== 'object' || value === null) return [];
  const children = Object.entries(value).flatMap(([key, child]) => (key === skip ? [] : nodesIn(child, skip)));
  return Array.isArray(value) ? children : [value, ...children];
}

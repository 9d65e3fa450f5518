import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/** `setting` is what an error tells the user to change. */
export async function listen(
  app: RequestListener,
  port: number,
  host: string | undefined,
  setting: string,
): Promise<{ server: Server; port: number }> {
  const server = createServer({ requestTimeout: 30_000, keepAliveTimeout: 65_000 }, app).listen(port, host);
  await once(server, 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`Cannot listen on port ${port} (${cause.code}). Choose another with ${setting}.`, { cause });
  });
  return { server, port: (server.address() as AddressInfo).port };
}

// The built server in a process of its own, with a host's tool that always throws and a clock that may run fast.
import { z } from 'zod';
import { startServer } from '../../dist/bot/server.js';

const { shop, poison, epoch, startedAt, speed } = JSON.parse(process.argv[2]);
const read = ({ text }) => {
  throw new Error(`Cannot read ${text}`);
};
const server = await startServer({
  shop,
  clock: () => epoch + (Date.now() - startedAt) * speed,
  tools: [{ name: 'stamps', fingerprint: '1', phrases: [poison], input: z.string(), read, run: async () => ({}) }],
});
process.once('SIGTERM', () => server.close().then(() => process.exit()));
process.once('disconnect', () => process.exit(1));
process.send({ url: server.url, localUrl: server.localUrl });

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from '../operations/command.js';
import { until, type Json } from '../stand-ins/channel.js';
import { LineStandIn } from '../stand-ins/line.js';
import { startCaddy } from '../support/caddy.js';
import { scratchFolder } from '../support/running-bot.js';

/** Gives the enclosing `describe` a way to run the built `continuum serve` in an empty folder, beside the LINE stand-in. */
export function useEmptyFolder() {
  const closers: (() => Promise<unknown>)[] = [];
  afterEach(() => Promise.all(closers.splice(0).map((close) => close())));

  return async function begin(settings: Record<string, string> = {}) {
    const [folder, line] = [scratchFolder(), await LineStandIn.start()];
    closers.push(() => line.close());
    const { LINE_API_BASE_URL } = line.env;

    async function serve(PORT = '0') {
      const env = { PORT, HOST: '127.0.0.1', ENCODER: 'off', LINE_API_BASE_URL, ...settings };
      const bot = spawn(process.execPath, [CLI, 'serve'], { cwd: folder, env });
      let output = '';
      for (const stream of [bot.stdout, bot.stderr]) stream.on('data', (chunk) => (output += chunk));
      const exited = once(bot, 'exit');
      const stop = () => (bot.kill(), exited);
      closers.push(stop);
      const [, url, setupUrl] = await until(
        'the bot',
        () => /(http:[^\s]+\d)[^]*Set up .* (http:\S+)/.exec(output),
        60_000,
      );
      async function api(path: string, body?: object): Promise<Json> {
        const headers = { 'x-continuum-page': '1', 'content-type': 'application/json' };
        const post = body && { method: 'POST', body: JSON.stringify(body) };
        return (await fetch(`${setupUrl}api/${path}`, { headers, ...post })).json();
      }
      return { url: url!, port: new URL(url!).port, setupUrl: setupUrl!, api, stop, output: () => output };
    }

    const bot = await serve();
    async function behindCaddy() {
      const caddy = await startCaddy(Number(bot.port));
      closers.push(caddy.close);
      return caddy;
    }
    return { folder, line, bot, serve, behindCaddy };
  };
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agent, fetch } from 'undici';
import { listen, until } from '../stand-ins/channel.js';
import { findProgram } from './programs.js';
import { scratchFolder } from './running-bot.js';

const missing = 'No Caddy was found. Install it, or name it in CADDY_PATH.';
const caddyPath = process.env.CADDY_PATH || findProgram('caddy');

/** Skips the enclosing `describe` where there is no Caddy, except in CI. */
export function needCaddy() {
  before(function () {
    if (caddyPath) return;
    if (process.env.CI) throw new Error(missing);
    console.warn(`\nSkipping "${this.test?.parent?.title}". ${missing}`);
    this.skip();
  });
}

/** The real Caddyfile in front of `port`, on loopback: Caddy's own authority in place of ACME, installed nowhere. */
export async function startCaddy(port: number) {
  const home = scratchFolder();
  const free = await listen(() => {});
  await free.close();
  const url = `https://127.0.0.1:${new URL(free.url).port}`;
  const options = [
    'local_certs',
    'skip_install_trust',
    'auto_https disable_redirects',
    'default_bind 127.0.0.1',
    'ocsp_stapling off',
  ];
  const caddy = spawn(caddyPath!, ['run', '--config', 'deploy/Caddyfile'], {
    env: { HOME: home, XDG_DATA_HOME: home, DOMAIN: url, PORT: String(port), CADDY_OPTIONS: options.join('\n') },
    stdio: 'ignore',
  });
  const exited = once(caddy, 'exit');
  const close = async () => void (caddy.kill('SIGKILL'), await exited);
  try {
    const root = join(home, 'caddy/pki/authorities/local/root.crt');
    const ca = await until('Caddy’s authority', () => (existsSync(root) ? readFileSync(root, 'utf8') : ''));
    const dispatcher = new Agent({ connect: { ca } });
    const get = (path: string) => fetch(url + path, { dispatcher, redirect: 'manual' });
    await until('Caddy', () => get('/healthz').catch(() => undefined));
    return { url, ca, get, close };
  } catch (error) {
    await close();
    throw error;
  }
}

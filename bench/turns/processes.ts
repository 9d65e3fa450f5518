import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { shopFolder } from '../../tests/support/running-bot.js';

type Environment = Record<string, string>;

export interface Started {
  readonly pid: number;
  /** Every address that it printed, the main one first. */
  readonly urls: string[];
  /** With its child, the encoder's process. */
  residentMegabytes(): number;
  /** Since the last call. */
  usage(): Promise<{ cpuMs: number; worstDelayMs: number }>;
  stop(): Promise<void>;
}

export const NO_ENCODER = { ENCODER: 'off' };
const CLI = 'dist/bot/cli.js';
const PINO_WARNING = 40;

/** Resolves once it listens and, unless `env` turns it off, its encoder is ready. */
async function start(args: string[], env: Environment): Promise<Started> {
  const flags = [...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? []), '--import', './bench/turns/probe.mjs'];
  const child = spawn(process.execPath, [...flags, ...args], {
    env: { ...process.env, HOST: '127.0.0.1', LOG_LEVEL: 'info', ...env },
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  const exited = once(child, 'exit');
  const urls: string[] = [];
  let awaitsEncoder = env.ENCODER !== 'off';
  await new Promise<void>((resolve, reject) => {
    void exited.then(() => reject(new Error('The bot stopped before it listened.')));
    createInterface(child.stdout!).on('line', (line) => {
      if (line.startsWith('Set up')) return;
      if (!line.startsWith('{')) urls.push(...(line.match(/http:\/\/[\d.:]+/) ?? []));
      else if (JSON.parse(line).level >= PINO_WARNING) console.error(line);
      if (line.includes('encoder is ready')) awaitsEncoder = false;
      if (line.includes('encoder is not available')) child.kill();
      if (!awaitsEncoder && urls.length >= (env.LOCAL_PORT ? 2 : 1)) resolve();
    });
  });
  return {
    pid: child.pid!,
    urls,
    residentMegabytes: () => residentMegabytesOf(child.pid!),
    usage: async () => (child.send('usage'), (await once(child, 'message'))[0]),
    async stop() {
      child.kill();
      await exited;
    },
  };
}

function residentMegabytesOf(pid: number) {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const family = lines
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter((row) => row.slice(0, 2).includes(pid));
  return family.reduce((sum, [, , kilobytes = 0]) => sum + kilobytes / 1024, 0);
}

export const startStockBot = (database: string) =>
  start(['--import', 'tsx', 'bench/turns/stock-bot.ts'], { DATABASE_URL: database, ...NO_ENCODER });

/** The starter café, with a Mandate that lets one customer order again and again. */
export function benchShop() {
  const starter = shopFolder();
  const files = Object.fromEntries(
    ['menu.csv', 'options.csv', 'faq.csv'].map((name) => [name, readFileSync(`${starter}/${name}`, 'utf8')]),
  );
  return shopFolder({
    ...files,
    'shop.yaml': 'name: Bench\npromptpay: "0000000000"\nmandate: { order: { up_to: 5000 } }\n',
  });
}

/** The built product, as `continuum serve` runs it. With LINE settings, its second address is the local side. */
export const startContinuum = (database: string, env: Environment = {}, shop = benchShop()) =>
  start([CLI, 'serve', '--shop', shop, '--port', '0'], { DATABASE_URL: database, ...env });

export const startPluginHost = (database: string) =>
  start(['bench/turns/plugin-host.mjs', benchShop()], { DATABASE_URL: database });

/** The words that make their sender an owner. */
export async function pairingCommand(database: string) {
  const { stdout } = await promisify(execFile)(process.execPath, [CLI, 'pair'], { env: { DATABASE_URL: database } });
  return /\/pair \w+/.exec(stdout)![0];
}

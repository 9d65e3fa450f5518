import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { shopFolder } from '../../tests/support/running-bot.js';

export interface Started {
  /** Every address that it printed, the main one first. */
  urls: string[];
  residentMegabytes(): number;
  stop(): Promise<void>;
}

async function start(args: string[], env: Record<string, string>, addresses = 1): Promise<Started> {
  const child = spawn(process.execPath, args, {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const urls: string[] = [];
  await new Promise<void>((resolve, reject) => {
    void exited.then(() => reject(new Error('The bot stopped before it listened.')));
    createInterface(child.stdout).on('line', (line) => {
      if (line.startsWith('{')) console.error(line);
      else if (urls.push(...(line.match(/http:\/\/[\d.:]+/) ?? [])) >= addresses) resolve();
    });
  });
  return {
    urls,
    residentMegabytes: () =>
      Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))![1]) / 1024,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

export const startStockBot = (database: string) =>
  start(['--import', 'tsx', 'bench/turns/stock-bot.ts'], { DATABASE_URL: database });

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
export function startContinuum(database: string, env: Record<string, string> = {}, shop = benchShop()) {
  const args = [
    ...(process.env.BENCH_NODE_FLAGS?.split(' ') ?? []),
    'dist/bot/cli.js',
    'serve',
    '--shop',
    shop,
    '--port',
    '0',
  ];
  return start(args, { DATABASE_URL: database, LOG_LEVEL: 'warn', HOST: '127.0.0.1', ...env }, env.LOCAL_PORT ? 2 : 1);
}

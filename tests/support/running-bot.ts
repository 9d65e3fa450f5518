import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ContinuumOptions } from '../../bot/continuum.js';
import { startServer } from '../../bot/server.js';
import { starterDir } from '../../shop/files/starter.js';
import { SILENT } from '../../turn/log.js';

/** A Monday, mid-morning in Bangkok. */
export const MONDAY = Date.parse('2027-01-04T10:00:00+07:00');

const root = mkdtempSync(join(tmpdir(), 'continuum-test-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

export const scratchFolder = () => mkdtempSync(join(root, 'folder-'));

/** A shop folder holding `files`, or a copy of the starter café. */
export function shopFolder(files?: Record<string, string>) {
  const folder = join(scratchFolder(), 'shop');
  if (files) mkdirSync(folder);
  else cpSync(starterDir(), folder, { recursive: true });
  for (const [name, text] of Object.entries(files ?? {})) writeFileSync(join(folder, name), text);
  return folder;
}

/**
 * The real server on a free port, with a SQLite file of its own unless `env.DATABASE_URL` names a database.
 * Its clock starts at MONDAY and runs; `advance` jumps it forward and does what has come due.
 */
export async function startBot({ pushStandIn, ...options }: Partial<ContinuumOptions> & { pushStandIn?: string } = {}) {
  let offset = MONDAY - Date.now();
  let stoppedAt: number | undefined;
  const clock = options.clock ?? (() => (stoppedAt ?? Date.now()) + offset);
  const shop = options.shop ?? shopFolder();
  const env = {
    PORT: '0',
    HOST: '127.0.0.1',
    DATABASE_URL: `sqlite:${join(scratchFolder(), 'bot.db')}`,
    ENCODER: 'off',
    ...options.env,
  };
  const server = await startServer({ logger: SILENT, ...options, shop, env, clock }, { pushStandIn });
  return {
    ...server,
    shop,
    env,
    clock,
    /** Resolves when every message in hand has been answered. Cuts a settle time short. */
    idle: () => server.engine.idle(),
    /** From then on only `advance` moves it. */
    stopClock: () => void (stoppedAt = Date.now()),
    async advance(ms: number) {
      offset += ms;
      await server.heartbeat.beat(0);
      await server.engine.idle();
    },
    orders: () => server.engine.store.read((sql) => sql.all('order', 'ORDER BY number')),
  };
}

export type RunningBot = Awaited<ReturnType<typeof startBot>>;

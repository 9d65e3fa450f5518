import { execFileSync, fork, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { POISON } from '../memory/store/replicas.js';
import { MONDAY } from '../support/running-bot.js';

export interface Server {
  readonly child: ChildProcess;
  /** LINE's side. */
  readonly url: string;
  /** The side that takes Bot Framework activities. */
  readonly localUrl: string;
}

/** util-linux's tool, which can change the limits of a running process. */
export const HAS_PRLIMIT = spawnSync('prlimit', ['--version']).status === 0;

/** Server processes that share one database and one clock. */
export class Fleet {
  /** Those that are listening. */
  readonly servers = new Set<Server>();
  /** Exits that nobody asked for. */
  readonly crashes: string[] = [];
  log = '';
  private readonly children = new Set<ChildProcess>();
  private readonly startedAt = Date.now();

  constructor(
    private readonly shop: string,
    private readonly env: Record<string, string>,
    /** How many times faster than real time the servers' clock runs, and so their leases. */
    private readonly speed = 1,
  ) {}

  async add(execArgv: string[] = []): Promise<Server> {
    const { shop, startedAt, speed } = this;
    const child = fork(
      new URL('host.mjs', import.meta.url),
      [JSON.stringify({ shop, poison: POISON, epoch: MONDAY, startedAt, speed })],
      {
        env: { PORT: '0', LOCAL_PORT: '0', HOST: '127.0.0.1', ENCODER: 'off', ...this.env },
        execArgv,
        silent: true,
      },
    );
    this.children.add(child);
    for (const stream of [child.stdout!, child.stderr!])
      stream.setEncoding('utf8').on('data', (text) => (this.log += text));
    const exited = once(child, 'exit').then(([code, signal]) => {
      if (this.children.delete(child)) this.crashes.push(`A server ended by itself (${code ?? signal}).`);
      throw new Error(`A server did not start:\n${this.log.slice(-2000)}`);
    });
    const [urls] = await Promise.race([once(child, 'message'), exited]);
    const server = { child, ...urls };
    this.servers.add(server);
    return server;
  }

  /** Gives the exit code. */
  async end(server: Server, signal: 'SIGKILL' | 'SIGTERM'): Promise<number | null> {
    const { child } = server;
    if (this.children.delete(child)) {
      child.kill(signal);
      await once(child, 'exit');
    }
    this.servers.delete(server);
    return child.exitCode;
  }

  /** With no room, every write to a file fails, as on a full disk. */
  setRoom(room: boolean) {
    for (const { child } of this.servers)
      execFileSync('prlimit', [`--pid=${child.pid}`, `--fsize=${room ? 'unlimited' : 0}:`]);
  }

  close() {
    for (const child of this.children) child.kill('SIGKILL');
    this.children.clear();
  }
}

import type { Options, Tinypool } from 'tinypool';
import type * as jobs from '../shop/editing/jobs.js';

type Jobs = typeof jobs;

const JOBS = new URL('dist/shop/editing/jobs.js', import.meta.resolve('botbuilder-continuum/package.json'));
const IDLE_MS = 5 * 60_000;
const POOL: Options = {
  filename: JOBS.href,
  minThreads: 0,
  maxThreads: 1,
  idleTimeout: IDLE_MS,
  execArgv: [],
  serialization: 'advanced',
};

/**
 * Reads and writes the shop's files in a thread of their own, since a large menu takes most of a second. It does one
 * job at a time, which also keeps two saves apart, and it exists only while the files are being edited.
 */
export class ShopThread {
  private pool: Promise<Tinypool> | undefined;

  constructor(private readonly runtime: 'worker_threads' | 'child_process' = 'worker_threads') {}

  async run<Name extends keyof Jobs>(
    name: Name,
    job: Parameters<Jobs[Name]>[0],
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    this.pool ??= import('tinypool').then(({ Tinypool }) => new Tinypool({ ...POOL, runtime: this.runtime }));
    return (await this.pool).run(job, { name });
  }

  async close(): Promise<void> {
    await (await this.pool)?.destroy();
  }
}

/** In a process that then ends, and takes with it the 25 MB of tables by which a file's encoding is told. */
export const readShopApart: Jobs['read'] = (job) => {
  const thread = new ShopThread('child_process');
  return thread.run('read', job).finally(() => thread.close());
};

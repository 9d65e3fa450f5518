import { setTimeout as sleep } from 'node:timers/promises';
import { QueryFailedError, type QueryRunner } from 'typeorm';
import { Conflict } from '../commit.js';
import type { Connection } from './connection.js';
import { groupBy } from './group-by.js';
import { Sql } from './sql.js';

/** Does one kind of write for several callers at once, and gives their results in order. */
export type BulkWrite<Input, Output> = (sql: Sql, inputs: readonly Input[]) => Promise<readonly Output[]>;

interface Job {
  readonly write: BulkWrite<never, unknown>;
  readonly input: unknown;
  readonly resolve: (output: never) => void;
  readonly reject: (error: unknown) => void;
}

/** The database cannot be used just now. Nothing was written, unless the fault struck the commit itself. */
export class StoreError extends Error {
  override readonly name = 'StoreError';

  /** Keeps the driver's code alone: its message and query may quote a customer. */
  constructor(readonly code: string) {
    super(`The database failed (${code}). Check that it is running, reachable and has free space.`);
  }
}

const JOBS_PER_TRANSACTION = 256;
const ATTEMPTS = 6;
/** How long a write that nobody waits for may wait for company. */
const LAZY_MS = 20;

/** Another writer got there first. The same job, run again, sees its rows. */
const RACES =
  /^(ER_LOCK_DEADLOCK|ER_LOCK_WAIT_TIMEOUT|ER_DUP_ENTRY|SQLITE_BUSY.*|SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY))$/;

/**
 * The one queue in front of the database. Writes that wait together share a transaction, and so one sync to disk;
 * if that fails, each runs again alone, so that one's failure is not another's.
 */
export class Database {
  private jobs: Job[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private flushPlanned = false;
  private lazyFlush: NodeJS.Timeout | undefined;
  private writer: QueryRunner | undefined;

  constructor(readonly connection: Connection) {}

  /** Writes that have not started yet. */
  get backlog(): number {
    return this.jobs.length;
  }

  /** Resolves after the commit. */
  submit<Input, Output>(
    write: BulkWrite<Input, Output>,
    input: Input,
    pace: 'now' | 'lazily' = 'now',
  ): Promise<Output> {
    return new Promise((resolve, reject) => {
      this.jobs.push({ write, input, resolve, reject });
      if (pace === 'now') this.planFlush();
      else this.lazyFlush ??= setTimeout(() => this.planFlush(), LAZY_MS);
    });
  }

  /** `work` may run more than once, and must not wait for the network. */
  write<Output>(work: (sql: Sql) => Promise<Output>): Promise<Output> {
    return this.submit(async (sql) => [await work(sql)], undefined);
  }

  /** Sees only what is committed. */
  async read<Output>(work: (sql: Sql) => Promise<Output>): Promise<Output> {
    const { source, dialect } = this.connection;
    const runner = source.createQueryRunner();
    const sql = new Sql(runner, dialect);
    try {
      // SQLite has one connection, on which a read during a transaction would see that transaction's rows.
      return await (dialect === 'sqlite' ? this.inTurn(() => work(sql)) : work(sql));
    } catch (error) {
      throw translate(error);
    } finally {
      if (dialect === 'mysql') await runner.release();
    }
  }

  /** Leaves no deleted text in SQLite's log. `secure_delete` has already cleared the main file (P11). */
  async scrub(): Promise<void> {
    if (this.connection.dialect === 'sqlite') await this.read((sql) => sql.query('PRAGMA wal_checkpoint(TRUNCATE)'));
  }

  async close(): Promise<void> {
    while (this.jobs.length > 0) await this.inTurn(() => this.flush());
    await this.queue;
    clearTimeout(this.lazyFlush);
    await this.writer?.release();
    await this.connection.source.destroy();
  }

  private inTurn<Output>(work: () => Promise<Output>): Promise<Output> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  /** Waits for the end of this pass of the event loop, so that requests which arrived together are written together. */
  private planFlush(): void {
    if (this.flushPlanned) return;
    this.flushPlanned = true;
    setImmediate(() => void this.inTurn(() => this.flush()));
  }

  private async flush(): Promise<void> {
    clearTimeout(this.lazyFlush);
    this.lazyFlush = undefined;
    this.flushPlanned = false;
    const jobs = this.jobs.splice(0, JOBS_PER_TRANSACTION);
    if (this.jobs.length > 0) this.planFlush();
    if (jobs.length > 0) await this.settle(jobs, ATTEMPTS);
  }

  private async settle(jobs: readonly Job[], attemptsLeft: number): Promise<void> {
    try {
      const outputs = await this.transact(jobs);
      for (const [job, output] of outputs) job.resolve(output as never);
    } catch (error) {
      const code = codeOf(error);
      if (jobs.length > 1 && !isOutage(code)) {
        const half = jobs.length >> 1;
        await this.settle(jobs.slice(0, half), attemptsLeft);
        await this.settle(jobs.slice(half), attemptsLeft);
      } else if (code !== undefined && RACES.test(code) && attemptsLeft > 1) {
        await sleep(Math.random() * 10);
        await this.settle(jobs, attemptsLeft - 1);
      } else {
        for (const job of jobs) job.reject(translate(error));
      }
    }
  }

  private async transact(jobs: readonly Job[]): Promise<Map<Job, unknown>> {
    const { dialect } = this.connection;
    const outputs = new Map<Job, unknown>();
    try {
      const sql = new Sql(await this.openWriter(), dialect);
      await sql.run(dialect === 'sqlite' ? 'BEGIN IMMEDIATE' : 'BEGIN');
      for (const [write, group] of groupBy(jobs, ({ write }) => write)) {
        const results = await write(sql, group.map(({ input }) => input) as never[]);
        group.forEach((job, index) => outputs.set(job, results[index]));
      }
      await sql.run('COMMIT');
      return outputs;
    } catch (error) {
      await this.writer?.query('ROLLBACK').catch(() => this.dropWriter());
      throw error;
    }
  }

  private async openWriter(): Promise<QueryRunner> {
    if (this.writer && !this.writer.isReleased) return this.writer;
    this.writer = this.connection.source.createQueryRunner();
    if (this.connection.dialect === 'mysql') {
      // A check made after taking a lock must see what the lock's last holder committed.
      await this.writer.query('SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED');
      await this.writer.query('SET SESSION innodb_lock_wait_timeout = 5');
    }
    return this.writer;
  }

  private async dropWriter(): Promise<void> {
    const { writer } = this;
    this.writer = undefined;
    await writer?.release();
  }
}

function codeOf(error: unknown): string | undefined {
  if (error instanceof QueryFailedError) return (error.driverError as NodeJS.ErrnoException).code ?? 'CONNECTION_LOST';
  const { code, fatal } = error as NodeJS.ErrnoException & { fatal?: boolean };
  return fatal || code?.startsWith('ER_') ? (code ?? 'CONNECTION_LOST') : undefined;
}

/** A fault that would strike each job alike, so that trying them apart only wastes time. */
function isOutage(code: string | undefined): boolean {
  return code !== undefined && /CONN|TIMEDOUT|SHUTDOWN|SQLITE_(FULL|IOERR|BUSY)/.test(code);
}

function translate(error: unknown): unknown {
  const code = codeOf(error);
  if (code === undefined) return error;
  return /DUP_ENTRY|CONSTRAINT_(UNIQUE|PRIMARYKEY)/.test(code)
    ? new Conflict('A row was written twice.')
    : new StoreError(code);
}

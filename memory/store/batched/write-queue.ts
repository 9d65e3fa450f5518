import { DelegateBackoff, handleWhen, retry } from 'cockatiel';
import { groupBy } from '../../../shop/group-by.js';
import { newId } from '../../ids.js';
import type { Connection } from '../connection.js';
import { codeOf, isOutage, isRace, StoreError, translate } from '../faults.js';
import { Session, SILENCE_SECONDS } from './session.js';
import type { Sql } from './sql.js';

export type Pace = 'now' | 'lazily';

export interface WriteOptions {
  readonly pace?: Pace;
  /** Nothing depends on it until some later write is on disk, so it need not wait for the disk itself. */
  readonly isUnsynced?: boolean;
}

/** Does one kind of write for several callers at once, and gives their results in order. */
export type BulkWrite<Input, Output> = (sql: Sql, inputs: readonly Input[]) => Promise<readonly Output[]>;

interface Job {
  readonly write: BulkWrite<never, unknown>;
  readonly input: unknown;
  readonly isUnsynced: boolean;
  readonly resolve: (output: never) => void;
  readonly reject: (error: unknown) => void;
}

const JOBS_PER_TRANSACTION = 256;
const afterRaces = retry(
  handleWhen((error) => isRace(codeOf(error) ?? '')),
  { maxAttempts: 5, backoff: new DelegateBackoff(() => Math.random() * 10) },
);
/** How long a write that nobody waits for may wait for company. */
const LAZY_MS = 20;

/**
 * Writes that wait together share a transaction, and so one sync to disk. If that fails they run again apart, so
 * that one's failure is not another's.
 */
export class WriteQueue {
  private jobs: Job[] = [];
  private queue: Promise<unknown> = Promise.resolve();
  private flushPlanned = false;
  private lazyFlush: NodeJS.Timeout | undefined;
  private writer: Session | undefined;
  private writingSince: number | undefined;
  private closed = false;
  private struckByOutage = false;
  private readonly keepAlive: NodeJS.Timeout | undefined;

  constructor(private readonly connection: Connection) {
    if (connection.dialect === 'sqlite') return;
    this.keepAlive = setInterval(() => this.writer && void this.probe(), (SILENCE_SECONDS * 1000) / 2).unref();
  }

  get stalledMs(): number {
    return this.writingSince === undefined ? 0 : performance.now() - this.writingSince;
  }

  get backlog(): number {
    return this.jobs.length;
  }

  submit<Input, Output>(
    write: BulkWrite<Input, Output>,
    input: Input,
    { pace = 'now', isUnsynced = false }: WriteOptions = {},
  ): Promise<Output> {
    return new Promise((resolve, reject) => {
      if (this.closed) throw new StoreError('CLOSED');
      this.jobs.push({ write, input, isUnsynced, resolve, reject });
      if (pace === 'now') this.planFlush();
      else this.lazyFlush ??= setTimeout(() => this.planFlush(), LAZY_MS);
    });
  }

  /** A full disk still answers, so after an outage only a real write shows that it is over. */
  probe(): Promise<boolean> {
    return this.submit(this.struckByOutage ? takesWrites : answers, undefined).catch(() => false);
  }

  /** Runs `work` between transactions. */
  inTurn<Output>(work: () => Promise<Output>): Promise<Output> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  close(): void {
    this.closed = true;
    clearInterval(this.keepAlive);
    clearTimeout(this.lazyFlush);
    this.dropWriter();
  }

  /** Waits for the end of this pass of the event loop, so that requests which arrived together are written together. */
  planFlush(): void {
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
    if (jobs.length === 0) return;
    this.writingSince = performance.now();
    await this.settle(jobs);
    this.writingSince = undefined;
  }

  private async settle(jobs: readonly Job[]): Promise<void> {
    try {
      const outputs = await (jobs.length > 1 ? this.transact(jobs) : afterRaces.execute(() => this.transact(jobs)));
      this.struckByOutage = false;
      this.answer(outputs);
    } catch (error) {
      const code = codeOf(error) ?? '';
      this.struckByOutage = isOutage(code);
      // An outage would strike each job alike, so trying them apart only wastes time.
      if (jobs.length > 1 && !isOutage(code)) {
        const half = jobs.length >> 1;
        await this.settle(jobs.slice(0, half));
        await this.settle(jobs.slice(half));
      } else {
        for (const job of jobs) job.reject(translate(error));
      }
    }
  }

  /** The next transaction does not wait for the sync. */
  private answer(outputs: ReadonlyMap<Job, unknown>): void {
    let synced: Promise<void> | undefined;
    for (const [{ isUnsynced, resolve, reject }, output] of outputs) {
      const onDisk = isUnsynced ? undefined : (synced ??= this.connection.log?.sync());
      if (onDisk) onDisk.then(() => resolve(output as never), reject);
      else resolve(output as never);
    }
  }

  private async transact(jobs: readonly Job[]): Promise<Map<Job, unknown>> {
    if (this.closed) throw new StoreError('CLOSED');
    const reused = this.writer !== undefined;
    const writer = (this.writer ??= new Session(this.connection, 'queued writes'));
    let committing = false;
    try {
      const outputs = await writer.inTime(runJobs(writer, jobs));
      committing = true;
      await writer.inTime(writer.sql.run('COMMIT'));
      return outputs;
    } catch (error) {
      const isLost = writer.sql.dialect === 'mysql' && isOutage(codeOf(error) ?? '');
      if (isLost) this.dropWriter();
      else await writer.rollBack().catch(() => this.dropWriter());
      // The connection may have died while it was idle, which says nothing of the database now.
      if (isLost && reused && !committing) return this.transact(jobs);
      throw error;
    }
  }

  private dropWriter(): void {
    this.writer?.abandon();
    this.writer = undefined;
  }
}

async function answers(sql: Sql, probes: readonly unknown[]): Promise<boolean[]> {
  await sql.query('SELECT 1');
  return probes.map(() => true);
}

async function takesWrites(sql: Sql, probes: readonly unknown[]): Promise<boolean[]> {
  const id = newId();
  await sql.insert('parcel', [{ id, threadId: id, attempts: 0, createdAt: 0 }]);
  await sql.remove('parcel', 'WHERE id = ?', id);
  return probes.map(() => true);
}

async function runJobs(writer: Session, jobs: readonly Job[]): Promise<Map<Job, unknown>> {
  await writer.beginWriting();
  const outputs = new Map<Job, unknown>();
  for (const [write, group] of groupBy(jobs, ({ write }) => write)) {
    const results = await write(writer.sql, group.map(({ input }) => input) as never[]);
    group.forEach((job, index) => outputs.set(job, results[index]));
  }
  return outputs;
}

import type { QueryRunner } from 'typeorm';
import { within } from '../../deadline.js';
import type { Connection } from '../connection.js';
import { StoreError } from '../faults.js';
import { Pipeline } from './pipeline.js';
import { Sql } from './sql.js';
import { runnerWire } from './wire.js';
import { whenUnlocked } from '../sqlite-lock.js';

/** A database that has not answered in this long is taken to be down. */
const PATIENCE_MS = 10_000;
/** MySQL hangs up on a writer that is silent this long, so a frozen replica cannot keep its locks. */
export const SILENCE_SECONDS = 5;

/** One connection: on MySQL, one from the pool; on SQLite, the only one. */
export class Session {
  readonly sql: Sql;
  private readonly runner: QueryRunner;
  private readonly pipeline: Pipeline | undefined;
  private prepared = false;

  constructor({ source, dialect, wire }: Connection, purpose?: 'queued writes') {
    this.runner = source.createQueryRunner();
    this.pipeline = purpose && dialect === 'mysql' ? new Pipeline(this.runner) : undefined;
    this.sql = new Sql(this.pipeline ?? wire ?? runnerWire(this.runner), dialect);
  }

  /** Rejects if MySQL hangs, after which the Session must be abandoned. */
  inTime<Output>(work: Promise<Output>): Promise<Output> {
    if (this.sql.dialect === 'sqlite') return work;
    return within(PATIENCE_MS, work, () => {
      throw new StoreError('TIMED_OUT');
    });
  }

  async beginWriting(): Promise<void> {
    const { sql } = this;
    if (sql.dialect === 'sqlite') return whenUnlocked(() => sql.tell('BEGIN IMMEDIATE'), PATIENCE_MS);
    if (!this.prepared) {
      // A check made after taking a lock must see what the lock's last holder committed.
      await sql.run('SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED');
      await sql.run(`SET SESSION innodb_lock_wait_timeout = 2, wait_timeout = ${SILENCE_SECONDS}`);
      this.prepared = true;
    }
    await sql.tell('BEGIN');
  }

  async rollBack(): Promise<void> {
    this.pipeline?.clear();
    await this.inTime(this.sql.run('ROLLBACK'));
  }

  async release(): Promise<void> {
    if (this.sql.dialect === 'mysql') await this.runner.release();
  }

  /** Hangs up, which rolls back, so that the pool never hands out a connection in an unknown state. */
  abandon(): void {
    if (this.sql.dialect === 'sqlite') return;
    void this.runner
      .connect()
      .then((connection: { destroy(): void }) => connection.destroy())
      .catch(() => undefined)
      .then(() => this.runner.release());
  }
}

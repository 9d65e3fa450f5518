import { within } from '../../deadline.js';
import type { Connection } from '../connection.js';
import { StoreError, translate } from '../faults.js';
import { Session } from './session.js';
import type { Sql } from './sql.js';
import { WriteQueue, type BulkWrite, type WriteOptions } from './write-queue.js';

const CLOSING_MS = 1000;

/** All access to the database. Writes go through a queue; on SQLite, with its one connection, reads do too. */
export class Database {
  /** For messages coming in. On MySQL it has its own connection, so that the bot and the server work side by side. */
  readonly intake: WriteQueue;
  /** MySQL skips the numbers of a transaction that rolls back, so there a draw shares none with a turn's commit. */
  readonly numbers: WriteQueue;
  private readonly main: WriteQueue;
  private readonly queues: readonly WriteQueue[];
  private closed = false;

  constructor(readonly connection: Connection) {
    this.main = new WriteQueue(connection);
    const ownQueue = (): WriteQueue => (connection.dialect === 'mysql' ? new WriteQueue(connection) : this.main);
    [this.intake, this.numbers] = [ownQueue(), ownQueue()];
    this.queues = [...new Set([this.intake, this.numbers, this.main])];
  }

  /** How long the writes in hand have been under way. */
  get stalledMs(): number {
    return Math.max(this.intake.stalledMs, this.main.stalledMs, this.connection.log?.stalledMs ?? 0);
  }

  /** Writes that have not started yet. */
  get backlog(): number {
    return this.queues.reduce((sum, { backlog }) => sum + backlog, 0);
  }

  /** Resolves after the commit. */
  submit<Input, Output>(write: BulkWrite<Input, Output>, input: Input, options?: WriteOptions): Promise<Output> {
    return this.main.submit(write, input, options);
  }

  /** Resolves once all that has been committed is on disk. */
  async sync(): Promise<void> {
    await this.connection.log?.sync();
  }

  /** `work` may run more than once, and must not wait for the network. */
  write<Output>(work: (sql: Sql) => Promise<Output>): Promise<Output> {
    return this.submit(async (sql) => [await work(sql)], undefined);
  }

  /** Starts the writes that were waiting for company. */
  hurry(): void {
    if (this.main.backlog > 0) this.main.planFlush();
  }

  /** Whether a transaction can be made now. It resolves after all the writes that were submitted before it. */
  async probe(): Promise<boolean> {
    return (await Promise.all(this.queues.map((queue) => queue.probe()))).every(Boolean);
  }

  /** Outside any transaction, so it sees only what is committed. */
  read<Output>(work: (sql: Sql) => Promise<Output>): Promise<Output> {
    return this.apart((session) => session.inTime(work(session.sql)));
  }

  /**
   * One transaction that may take as long as it needs, and runs once. One that is `reading` sees a single moment,
   * and holds up no other process.
   */
  atLength<Output>(mode: 'reading' | 'writing', work: (sql: Sql) => Promise<Output>): Promise<Output> {
    return this.apart(async ({ sql }) => {
      if (sql.dialect === 'mysql') await sql.run('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ');
      await sql.run(sql.dialect === 'sqlite' && mode === 'writing' ? 'BEGIN IMMEDIATE' : 'BEGIN');
      try {
        const output = await work(sql);
        await sql.run('COMMIT');
        if (mode === 'writing') await this.sync();
        return output;
      } catch (error) {
        await sql.run('ROLLBACK').catch(() => undefined);
        throw error;
      }
    });
  }

  /**
   * Leaves no deleted text in SQLite's log; `secure_delete` has already cleared the main file (P11). A long reader
   * or a full disk can stop it, so retention tries again on each pass.
   */
  async scrub(): Promise<void> {
    if (this.connection.dialect === 'mysql') return;
    await this.read((sql) => sql.query('PRAGMA wal_checkpoint(TRUNCATE)')).catch(() => undefined);
  }

  /** Finishes the writes in hand, unless the database is hung. */
  async close(): Promise<void> {
    if (this.backlog > 0 || this.stalledMs > 0) await within(CLOSING_MS, this.probe(), () => false);
    this.closed = true;
    for (const queue of this.queues) queue.close();
    const { log, source } = this.connection;
    const closed = this.main.inTurn(async () => {
      await log?.close();
      await source.destroy();
    });
    await within(CLOSING_MS, closed, () => undefined).catch(() => undefined);
  }

  private async apart<Output>(work: (session: Session) => Promise<Output>): Promise<Output> {
    if (this.closed) throw new StoreError('CLOSED');
    const session = new Session(this.connection);
    try {
      // SQLite has one connection, on which a read during a transaction would see that transaction's rows.
      const output = await (session.sql.dialect === 'sqlite' ? this.main.inTurn(() => work(session)) : work(session));
      await session.release();
      return output;
    } catch (error) {
      session.abandon();
      throw translate(error);
    }
  }
}

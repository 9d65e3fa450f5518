import { open, type FileHandle } from 'node:fs/promises';
import type { DataSource } from 'typeorm';
import { StoreError } from './faults.js';

/**
 * SQLite's write-ahead log. With `synchronous = FULL`, SQLite syncs it to disk after each commit, while the event loop
 * stands still. We make that same sync from a background thread, so a slow disk stalls nobody and commits can share one.
 */
export class SqliteLog {
  private current: { readonly done: Promise<void>; readonly since: number } | undefined;
  private next: Promise<void> | undefined;

  private constructor(private readonly file: FileHandle) {}

  /** From now on, a commit is on disk only once `sync` has resolved. Undefined for a database with no such log. */
  static async takeOver(source: DataSource): Promise<SqliteLog | undefined> {
    const [{ journal_mode: mode }] = await source.query<[{ journal_mode: string }]>('PRAGMA journal_mode');
    if (mode !== 'wal') return undefined;
    const [{ file }] = await source.query<[{ file: string }]>('PRAGMA database_list');
    const log = new SqliteLog(await open(`${file}-wal`, 'r+'));
    await source.query('PRAGMA synchronous = NORMAL');
    return log;
  }

  /** How long the sync in hand has been under way. */
  get stalledMs(): number {
    return this.current ? performance.now() - this.current.since : 0;
  }

  /** Resolves once all that has been committed so far is on disk. */
  sync(): Promise<void> {
    if (!this.current) return this.start();
    // The one under way may have begun before the caller's commit.
    const again = (): Promise<void> => {
      this.next = undefined;
      return this.sync();
    };
    return (this.next ??= this.current.done.then(again, again));
  }

  close(): Promise<void> {
    return this.file.close();
  }

  private start(): Promise<void> {
    const done = this.file
      .datasync()
      .catch(() => Promise.reject(new StoreError('SQLITE_IOERR_FSYNC')))
      .finally(() => (this.current = undefined));
    this.current = { done, since: performance.now() };
    return done;
  }
}

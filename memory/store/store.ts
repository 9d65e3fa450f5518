import type { Shop } from '../../shop/shop.js';
import { Conflict, type CommitOperation } from '../commit.js';
import { startAfresh } from './afresh.js';
import { applyCommits } from './batched/apply.js';
import { claimThreads } from './batched/claims.js';
import type { Claim, ClaimResult } from '../claim.js';
import { connect } from './connection.js';

import { Database } from './batched/database.js';
import { drawNumbers } from './batched/draw-numbers.js';
import { receive, type Arrival, type Receipt } from './batched/intake.js';
import type { DatabaseLocation } from './location.js';
import { clearOutbox, type Dispatched } from './batched/outbox.js';
import type { Allowance } from './repositories/counters.js';
import type { Repositories } from './repositories/index.js';
import { prune } from './retention.js';
import type { ParcelRow } from './rows.js';
import { ShopStateCache, type ShopState } from './shop-state.js';
import type { Sql } from './batched/sql.js';
import { followStockCells } from './batched/stock.js';
import type { Pace } from './batched/write-queue.js';

/** What gates and Resolvers may do with the store. A reservation is spent even if its turn never commits. */
export interface StoreReader {
  read<Output>(work: (db: Repositories) => Promise<Output>): Promise<Output>;
  reserve(allowances: readonly Allowance[], amount?: number): Promise<boolean>;
  drawNumber(): Promise<number>;
}

export interface Admitted extends Receipt {
  readonly claim?: ClaimResult;
}

export interface AcceptOptions {
  readonly claim: boolean;
  /** The caller will not acknowledge it before its turn's commit, or a `sync`. */
  readonly isUnsynced?: boolean;
}

/** A power cut may undo these: a lease or a number is then lost with its turn, and a reply is sent again. */
const UNSYNCED = { isUnsynced: true };

type Intake = { readonly now: number } & (
  { readonly arrival: Arrival; readonly claim: boolean } | { readonly threadId: string }
);

export class Store implements StoreReader {
  private readonly cache = new ShopStateCache();

  /** `database` is for the store's own files. The linter keeps others to `read` and `write`. */
  private constructor(readonly database: Database) {}

  static async open(location: DatabaseLocation): Promise<Store> {
    return new Store(new Database(await connect(location)));
  }

  /** How long the writes in hand have been under way. */
  get stalledMs(): number {
    return this.database.stalledMs;
  }

  /** Writes that have not started yet. */
  get backlog(): number {
    return this.database.backlog;
  }

  /** Stores a message; undefined for a duplicate. With `claim`, leases its Thread in the same commit. */
  accept(arrival: Arrival, { claim, isUnsynced }: AcceptOptions): Promise<Admitted | undefined> {
    return this.database.intake.submit(this.takeIn, { arrival, claim, now: arrival.now }, { isUnsynced });
  }

  /** Resolves once all that has been committed is on disk. */
  sync(): Promise<void> {
    return this.database.sync();
  }

  async claim(threadId: string, now: number): Promise<ClaimResult> {
    return (await this.database.intake.submit(this.takeIn, { threadId, now }, UNSYNCED))?.claim ?? 'idle';
  }

  /** Also ends the lease. Rejects with a Conflict when the turn must run again. */
  async commit(operation: CommitOperation, pace?: Pace): Promise<void> {
    await this.database.submit(applyCommits, operation, { pace }).catch(async (error: unknown) => {
      const { receipts } = operation;
      if (error instanceof Conflict && receipts.length > 0)
        await this.database.write((sql) => sql.insert('parcel', receipts));
      throw error;
    });
    if (operation.effects.some(({ kind }) => kind === 'erase' || kind === 'unsend')) await this.database.scrub();
  }

  /** Ends a lease without a commit, and counts an attempt against the Parcels that `failed`. */
  async release({ thread }: Claim, failed: readonly ParcelRow[] = []): Promise<void> {
    await this.database.write(async (sql) => {
      const free = { lease: undefined, leaseUntil: undefined };
      const held = await sql.update('thread', free, 'WHERE id = ? AND lease = ?', thread.id, thread.lease ?? '');
      if (held === 0 || failed.length === 0) return;
      await sql.run(
        'UPDATE continuum_parcel SET attempts = attempts + 1 WHERE id IN (?)',
        failed.map(({ id }) => id),
      );
    });
  }

  /** Forgets a reply that has left. `lazily`, it waits for other writes to share a commit with. */
  async clearSent(sent: Dispatched, pace: Pace): Promise<void> {
    await this.database.submit(clearOutbox, sent, { ...UNSYNCED, pace });
    if (sent.row.urgency === 'farewell') await this.database.scrub();
  }

  neglected(now: number, arrivedBy: number): Promise<string[]> {
    return this.read((db) => db.parcels.neglectedThreads(now, arrivedBy));
  }

  nextDue(): Promise<number | undefined> {
    return this.read((db) => db.parcels.nextDue());
  }

  shopState(): Promise<ShopState> {
    return this.database.read((sql) => this.cache.read(sql));
  }

  read<Output>(work: (db: Repositories) => Promise<Output>): Promise<Output> {
    return this.database.read(work);
  }

  /** One transaction, outside any turn. `work` may run more than once, and must not wait for the network. */
  write<Output>(work: (db: Repositories) => Promise<Output>): Promise<Output> {
    return this.database.write(work);
  }

  reserve(allowances: readonly Allowance[], amount = 1): Promise<boolean> {
    return this.write((db) => db.counters.reserve(allowances, amount));
  }

  drawNumber(): Promise<number> {
    return this.database.numbers.submit(drawNumbers, undefined, UNSYNCED);
  }

  followStockCells(shop: Shop, before: Shop | undefined, now: number): Promise<void> {
    return this.database.write((sql) => followStockCells(sql, shop, before, now));
  }

  /** See `afresh.ts`. No bot may be running on the database. */
  startAfresh(): Promise<void> {
    return this.database.write(startAfresh);
  }

  /** Deletes a little of what is past its time. Gives true while there is more. */
  async prune(now: number): Promise<boolean> {
    const more = await this.database.write((sql) => prune(sql, now));
    if (!more) await this.database.scrub();
    return more;
  }

  /** Starts the writes that were waiting for company. */
  hurry(): void {
    this.database.hurry();
  }

  /** Whether a transaction can be made now. It resolves after all the writes that were submitted before it. */
  probe(): Promise<boolean> {
    return this.database.probe();
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private readonly takeIn = async (sql: Sql, intakes: readonly Intake[]): Promise<(Admitted | undefined)[]> => {
    const arrivals = intakes.flatMap((intake) => ('arrival' in intake ? [intake.arrival] : []));
    const receipts = arrivals.length > 0 ? await receive(sql, arrivals) : [];
    const threadIds = intakes.map((intake) => ('arrival' in intake ? receipts.shift()?.threadId : intake.threadId));
    const claiming = intakes.map((intake, index) =>
      'arrival' in intake && !intake.claim ? undefined : threadIds[index],
    );
    const now = Math.max(...intakes.map((intake) => intake.now));
    const claims = await claimThreads(
      sql,
      this.cache,
      claiming.filter((id) => id !== undefined),
      now,
    );
    return threadIds.map((threadId, index) =>
      threadId === undefined
        ? undefined
        : { threadId, claim: claiming[index] === undefined ? undefined : claims.shift() },
    );
  };
}

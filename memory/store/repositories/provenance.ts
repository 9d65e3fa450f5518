import { In, MoreThan, MoreThanOrEqual, type SelectQueryBuilder } from 'typeorm';
import { hashOf } from '../../chain.js';
import type { CommitRecord } from '../entities/record.js';
import type { ThreadRow } from '../entities/thread.js';
import { Repository } from './repository.js';

/** `detail` stays text, since that is what was hashed, and an edit may have left it unreadable. */
export type StoredRecord = Omit<CommitRecord, 'detail'> & { readonly detail: string };

export type WorkDone = Readonly<Record<'messages' | 'needingPerson' | 'llmCalls' | 'microUsd', number>>;

export class ProvenanceRepository extends Repository<'record'> {
  protected readonly name = 'record';

  /** Outside any turn. The caller moves the Thread's head to the record that this gives. */
  async append(thread: ThreadRow, entry: Pick<CommitRecord, 'at' | 'kind' | 'detail'>): Promise<CommitRecord> {
    const fields = {
      ...entry,
      threadId: thread.id,
      seq: thread.headSeq + 1,
      llmCalls: 0,
      microUsd: 0,
      resolver: 'code',
    } as const;
    const record = { ...fields, hash: hashOf({ ...fields, detail: JSON.stringify(entry.detail) }, thread.headHash) };
    await this.insert([record]);
    return record;
  }

  /** The end of a Thread's chain, newest first. */
  latest(threadId: string, { since = 0, limit }: { since?: number; limit?: number }): Promise<CommitRecord[]> {
    return this.table.find({ where: { threadId, at: MoreThanOrEqual(since) }, order: { seq: 'DESC' }, take: limit });
  }

  /** Of all Threads, in the order in which they were written. */
  after(id: number): Promise<CommitRecord[]> {
    return this.table.find({ where: { id: MoreThan(id) }, order: { id: 'ASC' } });
  }

  /** The start of a Thread's chain from just after `seq`, as it is stored. */
  storedAfter(threadId: string, seq: number, limit: number): Promise<StoredRecord[]> {
    return this.stored()
      .where({ threadId, seq: MoreThan(seq) })
      .limit(limit)
      .getRawMany();
  }

  /** Whole chains, as they are stored. */
  storedIn(threadIds: readonly string[]): Promise<StoredRecord[]> {
    return this.stored()
      .where({ threadId: In(threadIds) })
      .getRawMany();
  }

  /** Those whose Thread is gone, or does not reach as far as they do. */
  strays(limit: number): Promise<StoredRecord[]> {
    return this.stored()
      .leftJoin('record.thread', 'thread')
      .where('thread.id IS NULL OR record.seq > thread.headSeq')
      .limit(limit)
      .getRawMany();
  }

  async workSince(since: number): Promise<WorkDone> {
    const sums = await this.table
      .createQueryBuilder('record')
      .select("SUM(record.kind = 'message')", 'messages')
      .addSelect("SUM(record.kind IN ('message', 'proposal') AND record.resolver = 'person')", 'needingPerson')
      .addSelect('SUM(record.llmCalls)', 'llmCalls')
      .addSelect('SUM(record.microUsd)', 'microUsd')
      .where({ at: MoreThanOrEqual(since) })
      .getRawOne<Record<keyof WorkDone, number | null>>();
    return {
      messages: sums?.messages ?? 0,
      needingPerson: sums?.needingPerson ?? 0,
      llmCalls: sums?.llmCalls ?? 0,
      microUsd: sums?.microUsd ?? 0,
    };
  }

  private stored(): SelectQueryBuilder<CommitRecord> {
    return this.table
      .createQueryBuilder('record')
      .select('record.*')
      .orderBy('record.threadId')
      .addOrderBy('record.seq');
  }
}

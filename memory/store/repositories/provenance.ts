import { MoreThan, MoreThanOrEqual } from 'typeorm';
import type { CommitRecord } from '../entities/record.js';
import { Repository } from './repository.js';

export type WorkDone = Readonly<Record<'messages' | 'needingPerson' | 'llmCalls' | 'microUsd', number>>;

export class ProvenanceRepository extends Repository<'record'> {
  protected readonly name = 'record';

  /** The end of a Thread's chain, newest first. */
  latest(threadId: string, { since = 0, limit }: { since?: number; limit?: number }): Promise<CommitRecord[]> {
    return this.table.find({ where: { threadId, at: MoreThanOrEqual(since) }, order: { seq: 'DESC' }, take: limit });
  }

  /** Of all Threads, in the order in which they were written. */
  after(id: number): Promise<CommitRecord[]> {
    return this.table.find({ where: { id: MoreThan(id) }, order: { id: 'ASC' } });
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
}

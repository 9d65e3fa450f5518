import { In, MoreThanOrEqual } from 'typeorm';
import type { EvidenceKind } from '../../tiers/evidence-weights.js';
import type { Evidence } from '../entities/evidence.js';
import type { Memory } from '../entities/memory.js';
import { Repository } from './repository.js';

export class EvidenceRepository extends Repository<'evidence'> {
  protected readonly name = 'evidence';

  about(personId: string): Promise<Evidence[]> {
    return this.table.findBy({ personId });
  }

  behind({ id, personId }: Memory): Promise<Evidence[]> {
    return this.table.findBy({ personId, memoryId: id });
  }

  /** How often each option was filled in from memory and left standing, and how often it was undone. */
  async defaultsSince(since: number): Promise<{ subject: string; kind: EvidenceKind; count: number }[]> {
    return this.table
      .createQueryBuilder('evidence')
      .select(['memory.subject AS subject', 'evidence.kind AS kind', 'COUNT(*) AS count'])
      .innerJoin('evidence.memory', 'memory')
      .where({ at: MoreThanOrEqual(since), kind: In(['not_reverted', 'reverted']) })
      .groupBy('memory.subject')
      .addGroupBy('evidence.kind')
      .getRawMany();
  }
}

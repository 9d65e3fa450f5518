import { In, IsNull, Not } from 'typeorm';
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

  /** The newest evidence of these kinds that put a memory's confidence in an option to the test. */
  trialsOfOptions(
    kinds: readonly EvidenceKind[],
    limit: number,
  ): Promise<Required<Pick<Evidence, 'kind' | 'weight' | 'confidence' | 'idleDays'>>[]> {
    return this.table
      .createQueryBuilder('evidence')
      .select(['kind', 'weight', 'confidence', 'idleDays'].map((name) => `evidence.${name} AS ${name}`))
      .innerJoin('evidence.memory', 'memory', "memory.subject LIKE 'option:%'")
      .where({ confidence: Not(IsNull()), kind: In(kinds) })
      .orderBy('evidence.id', 'DESC')
      .limit(limit)
      .getRawMany();
  }
}

import { In, MoreThanOrEqual } from 'typeorm';
import type { UnansweredRow } from '../entities/unanswered.js';
import { Repository } from './repository.js';

export class UnansweredRepository extends Repository<'unanswered'> {
  protected readonly name = 'unanswered';

  /** Newest first. */
  since(at: number, limit: number): Promise<UnansweredRow[]> {
    return this.table.find({ where: { at: MoreThanOrEqual(at) }, order: { at: 'DESC', id: 'ASC' }, take: limit });
  }

  async remove(ids: readonly string[]): Promise<void> {
    await this.table.delete({ id: In(ids) });
  }
}

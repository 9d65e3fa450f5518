import type { LessonRow } from '../entities/lesson.js';
import { Repository } from './repository.js';

export class LessonRepository extends Repository<'lesson'> {
  protected readonly name = 'lesson';

  /** Newest first. */
  quoting(personId: string, limit: number): Promise<LessonRow[]> {
    return this.table.find({ where: { personId }, order: { at: 'DESC' }, take: limit });
  }
}

import type { NoticeRow } from '../entities/notice.js';
import { Repository } from './repository.js';

export class NoticeRepository extends Repository<'notice'> {
  protected readonly name = 'notice';

  add(notice: NoticeRow): Promise<void> {
    return this.insert([notice]);
  }

  /** Newest first. */
  latestFor(role: 'owner' | 'staff', limit: number): Promise<NoticeRow[]> {
    const where = role === 'owner' ? {} : { ownerOnly: false };
    return this.table.find({ where, order: { at: 'DESC', id: 'DESC' }, take: limit });
  }

  about(personId: string): Promise<NoticeRow[]> {
    return this.table.findBy({ personId });
  }
}

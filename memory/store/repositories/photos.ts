import { In, MoreThan } from 'typeorm';
import type { PhotoRow } from '../entities/photo.js';
import { Repository } from './repository.js';

export class PhotoRepository extends Repository<'photo'> {
  protected readonly name = 'photo';

  byId(id: string, { after = 0 } = {}): Promise<PhotoRow | undefined> {
    return this.first({ where: { id, at: MoreThan(after) } });
  }

  /** Without their bytes. Each order's are oldest first. */
  slipsFor(orderNumbers: readonly number[]): Promise<Pick<PhotoRow, 'id' | 'orderNumber' | 'seenBefore'>[]> {
    const select = { id: true, orderNumber: true, seenBefore: true };
    return this.inParts(orderNumbers, (some) =>
      this.table.find({ select, where: { orderNumber: In(some) }, order: { at: 'ASC' } }),
    );
  }

  hasSlip(personId: string, orderNumber: number): Promise<boolean> {
    return this.table.existsBy({ personId, orderNumber });
  }
}

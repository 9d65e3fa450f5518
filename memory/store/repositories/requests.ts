import { IsNull, MoreThanOrEqual, Not } from 'typeorm';
import type { RequestRow } from '../entities/request.js';
import { Repository } from './repository.js';

export class RequestRepository extends Repository<'request'> {
  protected readonly name = 'request';

  byNumber(number: number): Promise<RequestRow | undefined> {
    return this.first({ where: { number } });
  }

  openByNumber(number: number): Promise<RequestRow | undefined> {
    return this.first({ where: { number, isOpen: true } });
  }

  /** Oldest first, however many there are (P12). */
  open(): Promise<RequestRow[]> {
    return this.table.find({ where: { isOpen: true }, order: { number: 'ASC' } });
  }

  answeredSince(at: number): Promise<RequestRow[]> {
    return this.table.find({ where: { isOpen: false, openedAt: MoreThanOrEqual(at), answer: Not(IsNull()) } });
  }

  lastAnswered(): Promise<RequestRow | undefined> {
    return this.first({ where: { answer: Not(IsNull()) }, order: { number: 'DESC' } });
  }
}

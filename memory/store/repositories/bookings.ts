import { In, LessThan, MoreThan } from 'typeorm';
import type { Sitting } from '../../../shop/booking.js';
import { awaitsOwner, isAccepted, statusesWhere } from '../../../shop/order/index.js';
import type { BookingRow } from '../entities/booking.js';
import { Repository } from './repository.js';

export class BookingRepository extends Repository<'booking'> {
  protected readonly name = 'booking';

  byNumber(number: number): Promise<BookingRow | undefined> {
    return this.first({ where: { number } });
  }

  /** Those whose sitting is not over, and any that still await the owner. Earliest first, however many (P12). */
  open(now: number): Promise<BookingRow[]> {
    const where = [
      { status: In(statusesWhere(isAccepted)), endsAt: MoreThan(now) },
      { status: In(statusesWhere(awaitsOwner)) },
    ];
    return this.table.find({ where, order: { at: 'ASC', number: 'ASC' } });
  }

  /** Those that hold seats during the sitting. */
  overlapping({ at, endsAt }: Sitting): Promise<BookingRow[]> {
    return this.table.findBy({ endsAt: MoreThan(at), at: LessThan(endsAt), status: In(statusesWhere(isAccepted)) });
  }

  /** Oldest first. */
  ofPerson(personId: string): Promise<BookingRow[]> {
    return this.table.find({ where: { personId }, order: { number: 'ASC' } });
  }

  /** Of any status, those whose sitting is not over, and any that still await the owner. Newest first. */
  comingFor(personId: string, now: number): Promise<BookingRow[]> {
    const where = [
      { personId, endsAt: MoreThan(now) },
      { personId, status: In(statusesWhere(awaitsOwner)) },
    ];
    return this.table.find({ where, order: { number: 'DESC' } });
  }
}

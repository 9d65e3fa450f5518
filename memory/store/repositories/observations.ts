import { In, IsNull, MoreThan, Not } from 'typeorm';
import type { ObservationRow } from '../entities/observation.js';
import { Repository } from './repository.js';

interface Conversation {
  readonly personId: string;
  readonly threadId: string;
}

const NEWEST_FIRST = { at: 'DESC' } as const;

export class ObservationRepository extends Repository<'observation'> {
  protected readonly name = 'observation';

  byId(id: string, personId: string): Promise<ObservationRow | undefined> {
    return this.first({ where: { id, personId } });
  }

  newestOf(ids: readonly string[]): Promise<ObservationRow | undefined> {
    return this.first({ where: { id: In(ids) }, order: NEWEST_FIRST });
  }

  /** The last version of a message that the customer sent. */
  sentAs({ personId, threadId }: Conversation, messageId: string): Promise<ObservationRow | undefined> {
    return this.first({ where: { personId, threadId, messageId, author: 'customer' }, order: NEWEST_FIRST });
  }

  /** Only the sender's own conversation is searched (P11). In it, one of the team quotes what is about somebody else. */
  quoted(
    { personId, threadId }: Conversation,
    messageId: string,
    by: 'customer' | 'team',
  ): Promise<ObservationRow | undefined> {
    const about = by === 'customer' ? personId : Not(personId);
    return this.first({ where: { personId: about, threadId, messageId }, order: NEWEST_FIRST });
  }

  /** Newest first. */
  writtenBy(personId: string, limit: number): Promise<ObservationRow[]> {
    return this.table.find({ where: { personId, author: 'customer' }, order: NEWEST_FIRST, take: limit });
  }

  /** Newest first. */
  fromCustomers({ after = 0, limit }: { after?: number; limit: number }): Promise<ObservationRow[]> {
    return this.table.find({
      where: { at: MoreThan(after), author: 'customer' },
      order: { at: 'DESC', id: 'DESC' },
      take: limit,
    });
  }

  /** What the customer and the owner wrote, newest first. */
  byPeopleIn({ personId, threadId }: Conversation, after: number, limit: number): Promise<ObservationRow[]> {
    const where = { personId, threadId, at: MoreThan(after), author: Not('bot' as const) };
    return this.table.find({ where, order: NEWEST_FIRST, take: limit });
  }

  /** The end of a conversation, oldest first. */
  async transcript({ personId, threadId }: Conversation, limit: number): Promise<ObservationRow[]> {
    // The bot's rows with a message id are copies, kept for quoting. Within a turn, it speaks after the customer.
    const where = [
      { personId, threadId, author: Not('bot' as const) },
      { personId, threadId, messageId: IsNull() },
    ];
    return (await this.table.find({ where, order: { at: 'DESC', author: 'ASC' }, take: limit })).reverse();
  }

  anyAfter(moment: number): Promise<boolean> {
    return this.table.existsBy({ at: MoreThan(moment) });
  }
}

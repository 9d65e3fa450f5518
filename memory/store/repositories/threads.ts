import { In, MoreThan } from 'typeorm';
import type { ThreadRow } from '../entities/thread.js';
import { Repository } from './repository.js';

export class ThreadRepository extends Repository<'thread'> {
  protected readonly name = 'thread';

  byId(id: string): Promise<ThreadRow | undefined> {
    return this.first({ where: { id } });
  }

  /** The most recently active first. */
  ofPeople(personIds: readonly string[]): Promise<ThreadRow[]> {
    return this.table.find({ where: { personId: In(personIds) }, order: { activeAt: 'DESC' } });
  }

  /** Where decisions about the person are carried out: their private Thread, if they have one. */
  async mainIdOf(personId: string): Promise<string | undefined> {
    return (await this.first({ where: { personId }, order: { isGroup: 'ASC', activeAt: 'DESC' } }))?.id;
  }

  /** Those in which a person answers, and the bot is silent. */
  held(now: number): Promise<ThreadRow[]> {
    return this.table.find({ where: { heldUntil: MoreThan(now) }, order: { heldUntil: 'DESC' } });
  }
}

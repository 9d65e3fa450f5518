import { In, MoreThan, Raw, type FindOperator } from 'typeorm';
import type { Address } from '../../messages.js';
import { newThread } from '../../thread.js';
import type { ThreadRow } from '../entities/thread.js';
import { TABLE_PREFIX } from '../entity.js';
import { Repository } from './repository.js';

const containing = (text: string): FindOperator<never> =>
  Raw((column) => `INSTR(${column}, :text) > 0`, { text }) as FindOperator<never>;

export class ThreadRepository extends Repository<'thread'> {
  protected readonly name = 'thread';

  byId(id: string): Promise<ThreadRow | undefined> {
    return this.first({ where: { id } });
  }

  /** A Thread that nobody writes to, for the records of what the bot does by itself. */
  async ownChain(id: string): Promise<ThreadRow> {
    return (await this.byId(id)) ?? newThread({ id, channel: '', route: {}, isGroup: true, activeAt: 0 });
  }

  /** Stores such a Thread, with the record as the last in its chain. */
  endWith(thread: ThreadRow, { seq, hash }: { seq: number; hash: string }): Promise<void> {
    return this.upsert([{ ...thread, headSeq: seq, headHash: hash }]);
  }

  /** The turn that holds the Thread then commits nothing, and runs again later. */
  async breakLease(id: string): Promise<void> {
    await this.update({ id }, { lease: undefined, leaseUntil: undefined });
  }

  /** The most recently active first. */
  ofPeople(personIds: readonly string[]): Promise<ThreadRow[]> {
    return this.table.find({ where: { personId: In(personIds) }, order: { activeAt: 'DESC' } });
  }

  /** By person: where decisions about them are carried out, which is their private Thread if they have one. */
  async mainOf(personIds: readonly string[]): Promise<Map<string | undefined, ThreadRow>> {
    const bestLast = await this.inParts(personIds, (some) =>
      this.table.find({ where: { personId: In(some) }, order: { isGroup: 'DESC', activeAt: 'ASC' } }),
    );
    return new Map(bestLast.map((thread) => [thread.personId, thread]));
  }

  async mainIdOf(personId: string): Promise<string | undefined> {
    return (await this.mainOf([personId])).get(personId)?.id;
  }

  /** A page of all Threads, in the order of their ids. */
  after(id: string, count: number): Promise<ThreadRow[]> {
    return this.table.find({ where: { id: MoreThan(id) }, order: { id: 'ASC' }, take: count });
  }

  /** Those in which a person answers, and the bot is silent. */
  held(now: number): Promise<ThreadRow[]> {
    return this.table.find({ where: { heldUntil: MoreThan(now) }, order: { heldUntil: 'DESC' } });
  }

  /** Those that nobody holds, whose customer wrote while the bot kept quiet and has had no word since. */
  async idsWithMissedMessages(now: number): Promise<string[]> {
    const where = { state: containing('"missed":[') };
    const threads = await this.table.find({ select: { id: true, heldUntil: true }, where });
    return threads.flatMap(({ id, heldUntil = 0 }) => (heldUntil > now ? [] : id));
  }

  /** The other members' Threads in the same group that may hold something of a message, or have yet to read it. */
  async othersHolding({ threadId, channel, route }: Address, messageId: string): Promise<string[]> {
    const traces = ['observation', 'notice', 'request', 'photo', 'lesson', 'faq'].map(
      (table) => `thread.personId IN (SELECT personId FROM ${TABLE_PREFIX}${table} WHERE messageId = :messageId)`,
    );
    const waiting = `EXISTS (SELECT 1 FROM ${TABLE_PREFIX}parcel p WHERE p.threadId = thread.id AND p.dueAt = 0)`;
    const threads = await this.table
      .createQueryBuilder('thread')
      .where({ isGroup: true, channel })
      .andWhere('thread.id <> :threadId', { threadId })
      .andWhere(`(${[...traces, waiting, 'INSTR(thread.state, :quoted) > 0'].join(' OR ')})`, {
        messageId,
        quoted: JSON.stringify(messageId),
      })
      .getMany();
    // Members' Routes differ in all but the group's `id`. A Channel whose Routes have none always names its senders.
    return threads.flatMap((thread) => (route.id !== undefined && thread.route.id === route.id ? thread.id : []));
  }
}

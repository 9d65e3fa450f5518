import { And, In, IsNull, LessThanOrEqual, Like, MoreThan, Not, Raw, type FindOptionsWhere } from 'typeorm';
import { entities, type Entity } from '../entities.js';
import type { Memory } from '../entities/memory.js';
import { Repository } from './repository.js';

const MAX_DOUBTS = 200;
const PAGE = 1000;

function bindingOf(tool: string, meaning: string): FindOptionsWhere<Entity<'memory'>> {
  const binding = JSON.stringify({ [tool]: meaning }).slice(1, -1);
  return {
    trusted: true,
    subject: Like('option:%'),
    tools: Raw((column) => `INSTR(${column}, :binding) > 0`, { binding }),
  };
}

export class MemoryRepository extends Repository<'memory'> {
  protected readonly name = 'memory';

  byId(id: string): Promise<Memory | undefined> {
    return this.first({ where: { id } });
  }

  /** Oldest first. */
  of(personId: string): Promise<Memory[]> {
    return this.table.find({ where: { personId }, order: { createdAt: 'ASC', id: 'ASC' } });
  }

  ofPeople(personIds: readonly string[]): Promise<Memory[]> {
    return this.inParts(personIds, (some) => this.table.findBy({ personId: In(some) }));
  }

  /** Those that hold choices, of the customers who used one last. The latest first. */
  async withChoices(customers: number): Promise<Memory[]> {
    const choices = Not(IsNull());
    const latest = await this.table
      .createQueryBuilder('memory')
      .select('memory.personId', 'personId')
      .where({ choices })
      .groupBy('memory.personId')
      .orderBy('MAX(memory.usedAt)', 'DESC')
      .limit(customers)
      .getRawMany<{ personId: string }>();
    const personId = In(latest.map((row) => row.personId));
    return this.table.find({ where: { personId, choices }, order: { usedAt: 'DESC' } });
  }

  allergiesOf(personIds: readonly string[]): Promise<Memory[]> {
    return this.inParts(personIds, (some) => this.table.findBy({ personId: In(some), subject: Like('allergen:%') }));
  }

  /** Those that came into doubt between `since` and `now`, of customers who have written since. Newest first. */
  inDoubt(since: number, now: number): Promise<Memory[]> {
    const query = this.table.createQueryBuilder('memory');
    const stillComes = query
      .subQuery()
      .select('1')
      .from(entities.thread.options.name, 'thread')
      .where('thread.personId = memory.personId AND thread.activeAt > :since');
    return query
      .where({ doubtAt: And(MoreThan(since), LessThanOrEqual(now)) })
      .andWhere(`EXISTS ${stillComes.getQuery()}`, { since })
      .orderBy('memory.doubtAt', 'DESC')
      .limit(MAX_DOUBTS)
      .getMany();
  }

  /** Those that the owner would be asked about if this tool stopped meaning this. */
  boundTo(tool: string, meaning: string): Promise<Memory[]> {
    return this.table.findBy(bindingOf(tool, meaning));
  }

  async doubtBoundTo(tool: string, meaning: string, now: number): Promise<void> {
    await this.update(bindingOf(tool, meaning), { doubtAt: now });
  }

  /** Of all customers, a page at a time. */
  async *trusted(): AsyncGenerator<Memory> {
    for (let after: string | undefined = ''; after !== undefined;) {
      const page: Memory[] = await this.table.find({
        where: { id: MoreThan(after), trusted: true },
        order: { id: 'ASC' },
        take: PAGE,
      });
      after = page.at(-1)?.id;
      yield* page;
    }
  }
}

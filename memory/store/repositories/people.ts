import { In, IsNull, Not, Raw, type SelectQueryBuilder } from 'typeorm';
import { TELEPHONE_CHANNEL, type Route } from '../../messages.js';
import { personLookup } from '../../person.js';
import type { PersonRow } from '../entities/person.js';
import { TABLE_PREFIX } from '../entity.js';
import { fromDatabase, type Raw as RawRow } from '../stored-rows.js';
import { Repository } from './repository.js';

const MAX_FOUND = 200;

export class PersonRepository extends Repository<'person'> {
  protected readonly name = 'person';

  byId(id: string): Promise<PersonRow | undefined> {
    return this.first({ where: { id } });
  }

  onChannel(channel: string, userId: string): Promise<PersonRow | undefined> {
    return this.first({ where: { lookup: personLookup(channel, userId) } });
  }

  /** Everybody whom the rows name, by id, in the order in which they are named. */
  async namedBy(rows: readonly { readonly personId?: string }[]): Promise<Map<string, PersonRow>> {
    const ids = [...new Set(rows.flatMap(({ personId }) => personId ?? []))];
    const found = new Map(
      (await this.inParts(ids, (some) => this.table.findBy({ id: In(some) }))).map((one) => [one.id, one]),
    );
    return new Map(ids.flatMap((id) => found.get(id) ?? []).map((person) => [person.id, person]));
  }

  /** Whoever wrote last comes first. `partOfName` is in lower case. */
  async latestCustomers(limit: number, partOfName = ''): Promise<(PersonRow & { readonly activeAt: number })[]> {
    const latest = this.customers().addSelect('MAX(thread.activeAt)', 'lastActive').groupBy('person.id');
    if (partOfName) latest.andWhere('INSTR(LOWER(person.name), :partOfName) > 0', { partOfName });
    // Each order at the counter makes a customer of its own, and they would crowd out those who write.
    else latest.andWhere({ channel: Not(TELEPHONE_CHANNEL) });
    const rows = await latest.orderBy('lastActive', 'DESC').limit(limit).getRawMany<RawRow>();
    return rows.map((row) => ({ ...fromDatabase('person', row), activeAt: Number(row.lastActive) }));
  }

  /** The latest customers whose names have never been asked for, each with a way to ask. Not those who opted out. */
  async unnamed(limit: number): Promise<(PersonRow & { readonly route: Route })[]> {
    const rows = await this.customers()
      .addSelect('thread.route', 'route')
      .andWhere({ name: IsNull() })
      .andWhere(`INSTR(person.profile, '"optedOut":true') = 0`)
      .andWhere('thread.channel = person.channel AND thread.lookup IS NOT NULL')
      .orderBy('thread.activeAt', 'DESC')
      .limit(limit)
      .getRawMany<RawRow>();
    return rows.map((row) => ({ ...fromDatabase('person', row), route: JSON.parse(row.route as string) as Route }));
  }

  async setNames(names: ReadonlyMap<string, string>): Promise<void> {
    for (const [id, name] of names) await this.update({ id }, { name });
  }

  /** Every channel on which somebody is known. */
  async channels(): Promise<string[]> {
    const query = this.table.createQueryBuilder('one').select('one.channel', 'channel').distinct();
    return (await query.getRawMany<{ channel: string }>()).map(({ channel }) => channel);
  }

  blocked(limit: number): Promise<PersonRow[]> {
    return this.table.find({ where: { blocked: true }, take: limit });
  }

  /** Those who match any of these. `partOfName` is in lower case. */
  search({ id, userId, partOfName }: Record<'id' | 'userId' | 'partOfName', string>): Promise<PersonRow[]> {
    const name = Raw((column) => `INSTR(LOWER(${column}), :partOfName) > 0`, { partOfName });
    return this.table.find({ where: [{ id }, { userId }, { name }], take: MAX_FOUND });
  }

  private customers(): SelectQueryBuilder<PersonRow> {
    return this.table
      .createQueryBuilder('person')
      .select('person.*')
      .innerJoin('person.threads', 'thread')
      .where(`person.id NOT IN (SELECT personId FROM ${TABLE_PREFIX}pairing)`);
  }
}

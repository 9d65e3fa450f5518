import { In, Raw } from 'typeorm';
import { personLookup } from '../../person.js';
import type { PersonRow } from '../entities/person.js';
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

  blocked(limit: number): Promise<PersonRow[]> {
    return this.table.find({ where: { blocked: true }, take: limit });
  }

  /** Those who match any of these. `partOfName` is in lower case. */
  search({ id, userId, partOfName }: Record<'id' | 'userId' | 'partOfName', string>): Promise<PersonRow[]> {
    const name = Raw((column) => `INSTR(LOWER(${column}), :partOfName) > 0`, { partOfName });
    return this.table.find({ where: [{ id }, { userId }, { name }], take: MAX_FOUND });
  }
}

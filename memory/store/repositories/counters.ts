import { In } from 'typeorm';
import type { CounterRow } from '../entities/counter.js';
import { PreparedQuery } from './prepared-query.js';
import { Repository } from './repository.js';

export interface Allowance {
  /** Ends in `:PERSON` when it is one person's, so that erasure finds it. */
  readonly id: string;
  readonly limit: number;
  readonly expiresAt?: number;
}

const BY_ID = new PreparedQuery<'counter', 'id'>('counter', (all) => all.where('one.id = :id'));

export class CounterRepository extends Repository<'counter'> {
  protected readonly name = 'counter';

  async countOf(id: string): Promise<number> {
    return (await BY_ID.run(this.runner, { id }))[0]?.value ?? 0;
  }

  set(counter: CounterRow): Promise<void> {
    return this.upsert([counter]);
  }

  /** Takes `amount` from every allowance or from none, across replicas. */
  async reserve(allowances: readonly Allowance[], amount: number): Promise<boolean> {
    for (const { id, limit, expiresAt } of allowances) {
      // Writing the row locks it until the commit.
      await this.upsert([{ id, value: 0, expiresAt }], ['expiresAt']);
      if ((await this.countOf(id)) + amount > limit) return false;
    }
    await this.table.increment({ id: In(allowances.map(({ id }) => id)) }, 'value', amount);
    return true;
  }
}

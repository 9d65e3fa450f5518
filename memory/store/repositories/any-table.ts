import { In, type FindOptionsWhere, type QueryRunner } from 'typeorm';
import { keyOf, type Entity, type Rows, type TableName } from '../entities.js';
import { Repositories } from './index.js';
import { Repository, type Table } from './repository.js';

export type Where<Name extends TableName> = FindOptionsWhere<Entity<Name>>;

/** One table, for the store's own work that goes across them all: erasure, retention and verification. */
export class AnyTable<Name extends TableName> extends Repository<Name> {
  constructor(
    runner: QueryRunner,
    protected readonly name: Name,
  ) {
    super(runner);
  }

  get rows(): Table<Name> {
    return this.table;
  }

  override insert(rows: readonly Rows[Name][]): Promise<void> {
    return super.insert(rows);
  }

  override upsert(rows: readonly Rows[Name][]): Promise<void> {
    return super.upsert(rows);
  }

  override update(where: Where<Name>, set: Partial<Rows[Name]>): Promise<number> {
    return super.update(where, set);
  }

  /** Gives the number of rows. */
  async delete(where: Where<Name>): Promise<number> {
    return (await this.table.delete(where)).affected ?? 0;
  }

  /** At most `limit` of them, so that no step holds the database for long. */
  async deleteSome(where: Where<Name>, limit: number): Promise<number> {
    const key = keyOf(this.name);
    const found = await this.table
      .createQueryBuilder('one')
      .select(`one.${key}`, 'value')
      .where(where)
      .limit(limit)
      .getRawMany<{ value: unknown }>();
    return found.length > 0 ? this.delete({ ...where, [key]: In(found.map(({ value }) => value)) }) : 0;
  }
}

export class AllTables extends Repositories {
  table<Name extends TableName>(name: Name): AnyTable<Name> {
    return new AnyTable(this.runner, name);
  }
}

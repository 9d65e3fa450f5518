import type { FindManyOptions, FindOptionsWhere, QueryRunner, Repository as TypeOrmRepository } from 'typeorm';
import { dialectOf } from '../dialect.js';
import { entities, type Entity, type Rows, type TableName } from '../entities.js';

const KEYS_PER_QUERY = 1000;

/** Left out: `save`, `remove` and `manager`, which start transactions. On SQLite's one connection those lose data. */
export type Table<Name extends TableName> = Pick<
  TypeOrmRepository<Entity<Name>>,
  'find' | 'findBy' | 'countBy' | 'existsBy' | 'delete' | 'increment' | 'createQueryBuilder'
>;

/** The named queries on one table. It lives for one `store.read` or `store.write`, which owns the transaction. */
export abstract class Repository<Name extends TableName> {
  protected abstract readonly name: Name;

  constructor(protected readonly runner: QueryRunner) {}

  protected get table(): Table<Name> {
    return this.runner.manager.getRepository(entities[this.name]);
  }

  protected async first(options: FindManyOptions<Entity<Name>>): Promise<Entity<Name> | undefined> {
    return (await this.table.find({ ...options, take: 1 }))[0];
  }

  /** Locks what it finds until the commit. SQLite's one writer needs no lock. */
  protected findForUpdate(options: FindManyOptions<Entity<Name>>): Promise<Entity<Name>[]> {
    const locks = dialectOf(this.runner.dataSource) === 'mysql';
    return this.table.find({ ...options, lock: locks ? { mode: 'pessimistic_write' } : undefined });
  }

  /** A statement takes only so many values, so a long list is asked about in parts. */
  protected async inParts<Key, Found>(keys: readonly Key[], find: (some: Key[]) => Promise<Found[]>): Promise<Found[]> {
    const found: Found[][] = [];
    for (let start = 0; start < keys.length; start += KEYS_PER_QUERY)
      found.push(await find(keys.slice(start, start + KEYS_PER_QUERY)));
    return found.flat();
  }

  protected async insert(rows: readonly Rows[Name][]): Promise<void> {
    if (rows.length === 0) return;
    await this.table
      .createQueryBuilder()
      .insert()
      .values(rows as never)
      .updateEntity(false)
      .execute();
  }

  /** Where a row is already there, replaces its `replaced` columns: all of them, unless named. */
  protected async upsert(rows: readonly Rows[Name][], replaced?: (keyof Rows[Name] & string)[]): Promise<void> {
    if (rows.length === 0) return;
    const { columns, primaryColumns } = this.runner.dataSource.getMetadata(entities[this.name]);
    const [all = [], keys] = [columns, primaryColumns].map((some) => some.map(({ databaseName }) => databaseName));
    await this.table
      .createQueryBuilder()
      .insert()
      .values(rows as never)
      .orUpdate(replaced ?? all, keys)
      .updateEntity(false)
      .execute();
  }

  /** A field set to undefined becomes NULL. Gives the number of rows that matched. */
  protected async update(where: FindOptionsWhere<Entity<Name>>, set: Partial<Rows[Name]>): Promise<number> {
    const values = Object.fromEntries(Object.entries(set).map(([name, value]) => [name, value ?? null]));
    return (
      (
        await this.table
          .createQueryBuilder()
          .update()
          .set(values as never)
          .where(where)
          .execute()
      ).affected ?? 0
    );
  }
}

import type { DataSource, QueryRunner, SelectQueryBuilder } from 'typeorm';
import { entities, type Entity, type Rows, type TableName } from '../entities.js';
import { fromDatabase, type Raw } from '../stored-rows.js';

type Builder<Name extends TableName> = SelectQueryBuilder<Entity<Name>>;

/** For a read that most orders make. TypeORM builds its SQL once, since building costs several times what running does. */
export class PreparedQuery<Name extends TableName, Parameter extends string> {
  private readonly built = new WeakMap<DataSource, { statement: string; names: Parameter[] }>();

  /** In `narrow` the table goes by `one`, and `:name` stands for a parameter. */
  constructor(
    private readonly table: Name,
    private readonly narrow: (all: Builder<Name>) => Builder<Name>,
  ) {}

  async run(runner: QueryRunner, parameters: Readonly<Record<Parameter, string | number>>): Promise<Rows[Name][]> {
    const { statement, names } = this.built.get(runner.dataSource) ?? this.build(runner.dataSource);
    const rows: Raw[] = await runner.query(
      statement,
      names.map((name) => parameters[name]),
    );
    return rows.map((row) => fromDatabase(this.table, row));
  }

  private build(source: DataSource): { statement: string; names: Parameter[] } {
    const named = this.narrow(source.createQueryBuilder(entities[this.table], 'one').select('one.*')).getQuery();
    const names = [...named.matchAll(/:(\w+)/g)].map(([, name]) => name as Parameter);
    const built = { statement: named.replace(/:\w+/g, '?'), names };
    this.built.set(source, built);
    return built;
  }
}

import {
  EntitySchema,
  type ColumnType,
  type EntitySchemaColumnOptions,
  type EntitySchemaRelationOptions,
} from 'typeorm';
import { storable, type Column, type ColumnKind } from './columns.js';

/** Keeps our tables apart from a host's in a shared database. */
export const TABLE_PREFIX = 'continuum_';

export type Relation<Target extends string = string> = BelongsTo<Target> | HasMany<Target>;

export interface BelongsTo<Target extends string> {
  readonly one: Target;
  readonly column: string;
}

export interface HasMany<Target extends string> {
  readonly many: Target;
  readonly inverse: string;
}

/** `column` holds the key of a row in the table `one`. */
export const belongsTo = <Target extends string>(one: Target, column: string): BelongsTo<Target> => ({ one, column });

/** `inverse` is the name under which the table `many` belongs to this one. */
export const hasMany = <Target extends string>(many: Target, inverse: string): HasMany<Target> => ({ many, inverse });

/** The one description of a table. Its row type, its TypeORM entity and the batched SQL's columns all come from it. */
export interface EntityDefinition {
  readonly columns: Readonly<Record<string, Column>>;
  /** An index is its columns, after `unique` where it is: `unique threadId seq`. */
  readonly indexes?: readonly string[];
  readonly relations?: Readonly<Record<string, Relation>>;
}

export const defineEntity = <Definition extends EntityDefinition>(definition: Definition): Definition => definition;

type Fields<Columns> = { [Name in keyof Columns]: Columns[Name] extends Column<infer Value> ? Value : never };
type Absent<Row> = {
  [Name in keyof Row]: unknown extends Row[Name] ? never : undefined extends Row[Name] ? Name : never;
}[keyof Row];
type Flat<Row> = { readonly [Name in keyof Row]: Row[Name] };
type WithOptions<Row> = Flat<Omit<Row, Absent<Row>> & Partial<Pick<Row, Absent<Row>>>>;

export type RowOf<Definition extends EntityDefinition> = WithOptions<Fields<Definition['columns']>>;

export function indexOf(table: string, index: string): { name: string; columns: string[]; unique: boolean } {
  const columns = index.split(' ').filter((part) => part !== 'unique');
  return { name: TABLE_PREFIX + [table, ...columns].join('_'), columns, unique: index.startsWith('unique ') };
}

/** Types that TypeORM converts alike on both databases. The migrations choose each database's own. */
const TYPES: Readonly<Record<ColumnKind, ColumnType>> = {
  id: 'varchar',
  word: 'varchar',
  text: 'text',
  json: 'simple-json',
  bytes: 'blob',
  whole: 'bigint',
  serial: 'integer',
  real: 'double',
  flag: 'boolean',
};

function columnOptions({ kind, primary, nullable }: Column): EntitySchemaColumnOptions {
  // By default MySQL's driver gives a bigint as text.
  const read = kind === 'whole' || kind === 'serial' ? Number : (value: unknown): unknown => value;
  return {
    type: TYPES[kind],
    primary,
    nullable,
    generated: kind === 'serial' ? 'increment' : undefined,
    transformer: {
      // TypeORM converts these two itself.
      to: kind === 'json' || kind === 'flag' ? (value: unknown) => value : storable,
      from: (value: unknown) => (value === null || value === undefined ? undefined : read(value)),
    },
  };
}

function relationOptions(relation: Relation): EntitySchemaRelationOptions {
  if ('many' in relation)
    return { type: 'one-to-many', target: TABLE_PREFIX + relation.many, inverseSide: relation.inverse };
  return {
    type: 'many-to-one',
    target: TABLE_PREFIX + relation.one,
    joinColumn: { name: relation.column },
    // Erasure and retention remove rows that others still name: a chain outlives its person, and evidence its words.
    createForeignKeyConstraints: false,
  };
}

export function toEntitySchema(
  table: string,
  { columns, indexes = [], relations = {} }: EntityDefinition,
): EntitySchema {
  return new EntitySchema<Record<string, unknown>>({
    name: TABLE_PREFIX + table,
    tableName: TABLE_PREFIX + table,
    // Only migrations change a table, even in a host whose own DataSource synchronises.
    synchronize: false,
    columns: Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, columnOptions(column)])),
    indices: indexes.map((index) => indexOf(table, index)),
    relations: Object.fromEntries(Object.entries(relations).map(([name, to]) => [name, relationOptions(to)])),
  });
}

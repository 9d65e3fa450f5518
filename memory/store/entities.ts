import type { EntitySchema } from 'typeorm';
import type { Column } from './columns.js';
import { booking } from './entities/booking.js';
import { counter } from './entities/counter.js';
import { evidence } from './entities/evidence.js';
import { faq } from './entities/faq.js';
import { lesson } from './entities/lesson.js';
import { memory } from './entities/memory.js';
import { notice } from './entities/notice.js';
import { number } from './entities/number.js';
import { observation } from './entities/observation.js';
import { order } from './entities/order.js';
import { outbox } from './entities/outbox.js';
import { pairing } from './entities/pairing.js';
import { parcel } from './entities/parcel.js';
import { person } from './entities/person.js';
import { photo } from './entities/photo.js';
import { record } from './entities/record.js';
import { request } from './entities/request.js';
import { setting } from './entities/setting.js';
import { stock } from './entities/stock.js';
import { thread } from './entities/thread.js';
import { token } from './entities/token.js';
import { unanswered } from './entities/unanswered.js';
import { toEntitySchema, type BelongsTo, type EntityDefinition, type HasMany, type RowOf } from './entity.js';

const DEFINITIONS = {
  booking,
  counter,
  evidence,
  faq,
  lesson,
  memory,
  notice,
  number,
  observation,
  order,
  outbox,
  pairing,
  parcel,
  person,
  photo,
  record,
  request,
  setting,
  stock,
  thread,
  token,
  unanswered,
} satisfies Record<string, EntityDefinition>;

type Definitions = typeof DEFINITIONS;

export type TableName = keyof Definitions;

export type Rows = { [Table in TableName]: RowOf<Definitions[Table]> };

type RelationsOf<Table extends TableName> = Definitions[Table] extends { relations: infer Relations }
  ? Relations
  : unknown;

type Related<Relation> =
  Relation extends BelongsTo<infer One extends TableName>
    ? Entity<One> | null
    : Relation extends HasMany<infer Many extends TableName>
      ? Entity<Many>[]
      : never;

/** A row, with whichever of its relations a query loaded. */
export type Entity<Table extends TableName> = Rows[Table] & {
  readonly [Name in keyof RelationsOf<Table>]?: Related<RelationsOf<Table>[Name]>;
};

export const TABLE_NAMES = Object.keys(DEFINITIONS) as TableName[];

export function definitionOf(table: TableName): EntityDefinition {
  return DEFINITIONS[table];
}

export function columnsOf(table: TableName): Readonly<Record<string, Column>> {
  return DEFINITIONS[table].columns;
}

export function keyOf(table: TableName): string {
  return Object.entries(columnsOf(table)).find(([, { primary }]) => primary)?.[0] ?? '';
}

/** Continuum's TypeORM entities, by table. */
export const entities = Object.fromEntries(
  TABLE_NAMES.map((table) => [table, toEntitySchema(table, DEFINITIONS[table])]),
) as { readonly [Table in TableName]: EntitySchema<Entity<Table>> };

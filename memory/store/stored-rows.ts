import { storable, type Column, type ColumnKind } from './columns.js';
import { columnsOf, TABLE_NAMES, type Rows, type TableName } from './entities.js';

/** A row as the driver gives it. */
export type Raw = Record<string, unknown>;

const LAYOUTS = new Map(TABLE_NAMES.map((table) => [table, Object.entries(columnsOf(table))]));

export function layoutOf(table: TableName): [string, Column][] {
  return LAYOUTS.get(table) ?? [];
}

export function toDatabase(kind: ColumnKind | undefined, value: unknown): unknown {
  if (value === undefined) return null;
  return kind === 'json' ? JSON.stringify(value) : storable(value);
}

export function fromDatabase<Table extends TableName>(table: Table, raw: Raw): Rows[Table] {
  const row: Raw = {};
  for (const [name, { kind }] of layoutOf(table)) {
    const value = raw[name];
    if (value === null) row[name] = undefined;
    else if (kind === 'json') row[name] = JSON.parse(value as string);
    else row[name] = kind === 'flag' ? value === 1 : value;
  }
  return row as unknown as Rows[Table];
}

import { z } from 'zod';
import { columnsOf, TABLE_NAMES } from '../../memory/store/entities.js';
import type { TableName } from '../../memory/store/rows.js';
import type { Raw } from '../../memory/store/sql.js';

/** A backup is gzipped JSON Lines: a header, pages of rows as they are stored, and a count. It suits either database. */
export const FORMAT = 'continuum-backup';

export const headerSchema = z.object({ format: z.literal(FORMAT), migrations: z.array(z.string()) });

export const bodySchema = z.union([
  z.object({
    table: z.enum(TABLE_NAMES),
    rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))),
  }),
  z.object({ total: z.int() }),
]);

export interface Page {
  readonly table: TableName;
  readonly rows: readonly Raw[];
}

export type Line = z.infer<typeof headerSchema> | Page | { readonly total: number };

/** JSON has no bytes, so those columns travel as base64. */
export function convertBytes(table: TableName, rows: readonly Raw[], convert: (value: unknown) => unknown): Raw[] {
  const binary = Object.entries(columnsOf(table)).flatMap(([name, { type }]) => (type === 'blob' ? name : []));
  return rows.map((row) => ({
    ...row,
    ...Object.fromEntries(binary.map((name) => [name, row[name] === null ? null : convert(row[name])])),
  }));
}

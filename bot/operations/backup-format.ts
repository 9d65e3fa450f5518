import { z } from 'zod';
import { columnsOf } from '../../memory/store/entities.js';
import { isTableName, type StoredPage } from '../../memory/store/tables.js';

/** A backup is gzipped JSON Lines: a header, pages of rows as they are stored, and a count. It suits either database. */
export const FORMAT = 'continuum-backup';

export const headerSchema = z.object({ format: z.literal(FORMAT), migrations: z.array(z.string()).min(1) });

export const bodySchema = z.union([
  z.object({
    table: z.string(),
    rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))),
  }),
  z.object({ total: z.int() }),
]);

export type Line = z.infer<typeof headerSchema> | StoredPage | { readonly total: number };

/** JSON has no bytes, so those columns travel as base64. */
export const encodePage = (page: StoredPage): StoredPage =>
  convertBytes(page, (bytes) => (bytes as Buffer).toString('base64'));

export const decodePage = (page: StoredPage): StoredPage =>
  convertBytes(page, (text) => Buffer.from(String(text), 'base64'));

function convertBytes({ table, rows }: StoredPage, convert: (value: unknown) => unknown): StoredPage {
  const columns = isTableName(table) ? columnsOf(table) : {};
  if (Object.values(columns).every(({ kind }) => kind !== 'bytes')) return { table, rows };
  const converted = ([name, value]: [string, unknown]): [string, unknown] => [
    name,
    columns[name]?.kind === 'bytes' && value !== null ? convert(value) : value,
  ];
  return { table, rows: rows.map((row) => Object.fromEntries(Object.entries(row).map(converted))) };
}

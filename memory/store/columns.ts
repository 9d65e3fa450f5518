export type ColumnKind = 'id' | 'word' | 'text' | 'json' | 'bytes' | 'whole' | 'serial' | 'real' | 'flag';

/** How one field of a row is stored. */
export interface Column<Value = unknown> {
  readonly kind: ColumnKind;
  readonly primary?: boolean;
  readonly nullable?: boolean;
  /** Never set: it carries the field's type. */
  readonly value?: readonly [Value];
}

/** One of our own ids or digests: at most 48 characters. */
export const id = (): Column<string> => ({ kind: 'id' });
/** At most 255 characters, so that it can be indexed. */
export const word = <Value extends string = string>(): Column<NoInfer<Value>> => ({ kind: 'word' });
export const text = (): Column<string> => ({ kind: 'text' });
export const json = <Value>(): Column<NoInfer<Value>> => ({ kind: 'json' });
export const bytes = (): Column<Uint8Array> => ({ kind: 'bytes' });
export const whole = (): Column<number> => ({ kind: 'whole' });
/** Epoch milliseconds. */
export const time = whole;
export const real = (): Column<number> => ({ kind: 'real' });
export const flag = (): Column<boolean> => ({ kind: 'flag' });
/** A key that the database counts up, and so is absent from a new row. */
export const serial = (): Column<number | undefined> => ({ kind: 'serial', primary: true });

export const primary = <Value>(column: Column<Value>): Column<Value> => ({ ...column, primary: true });
/** An absent field is NULL in the database. */
export const optional = <Value>(column: Column<Value>): Column<Value | undefined> => ({ ...column, nullable: true });

/** Rows that may hold a customer's words name the customer and the message, for erasure and unsend. */
export const traceable = { personId: optional(id()), messageId: optional(word()) };

/** Orders, bookings and requests share one series of numbers, by which the owner names them. */
export const numbered = { number: primary(whole()), threadId: id(), personId: optional(id()) };

/** Makes text, flags and bytes into what both drivers store alike. */
export function storable(value: unknown): unknown {
  // Half of a surrogate pair has no UTF-8, and the drivers differ in what they make of it.
  if (typeof value === 'string') return value.toWellFormed();
  if (typeof value === 'boolean') return Number(value);
  return value instanceof Uint8Array ? Buffer.from(value.buffer, value.byteOffset, value.byteLength) : value;
}

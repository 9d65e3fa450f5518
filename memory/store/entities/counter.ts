import { optional, primary, time, whole, word } from '../columns.js';
import { defineEntity, type RowOf } from '../entity.js';

/** A count that all replicas share, such as how much of a budget is spent. */
export const counter = defineEntity({
  columns: {
    id: primary(word()),
    value: whole(),
    expiresAt: optional(time()),
  },
  indexes: ['expiresAt'],
});

export type CounterRow = RowOf<typeof counter>;

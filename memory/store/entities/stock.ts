import { flag, optional, primary, real, time, word } from '../columns.js';
import { defineEntity, type RowOf } from '../entity.js';

/** A `StockCount`, as shop/stock-counts.ts describes it. */
export const stock = defineEntity({
  columns: {
    id: primary(word()),
    counted: optional(real()),
    countedAt: time(),
    taken: real(),
    soldOut: flag(),
    cell: optional(real()),
    cellSavedAt: time(),
    isDaily: flag(),
  },
});

export type StockRow = RowOf<typeof stock>;

import { flag, optional, primary, whole, word } from '../columns.js';
import { defineEntity, type RowOf } from '../entity.js';

export const stock = defineEntity({
  columns: {
    id: primary(word()),
    remaining: optional(whole()),
    soldOut: flag(),
    /** The count in the menu file when this row last followed it. */
    cell: optional(whole()),
  },
});

export type StockRow = RowOf<typeof stock>;

import { json, primary, word } from '../columns.js';
import { defineEntity, type RowOf } from '../entity.js';

/** A value that is set at run time, for the whole shop. */
export const setting = defineEntity({
  columns: {
    id: primary(word()),
    value: json<unknown>(),
  },
});

export type SettingRow = RowOf<typeof setting>;

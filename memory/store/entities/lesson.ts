import { id, primary, text, time, traceable } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** A message whose meaning somebody confirmed, from which the judge adapts. */
export const lesson = defineEntity({
  columns: {
    id: primary(id()),
    text: text(),
    label: text(),
    at: time(),
    ...traceable,
  },
  indexes: ['at'],
  relations: { person: belongsTo('person', 'personId') },
});

export type LessonRow = RowOf<typeof lesson>;

import { id, optional, primary, text, time, traceable } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** A message that the bot passed to the owner for want of an answer, until the owner teaches it one. */
export const unanswered = defineEntity({
  columns: {
    id: primary(id()),
    text: text(),
    /** The part of it that was ordered and is not on the menu. */
    dish: optional(text()),
    at: time(),
    ...traceable,
  },
  indexes: ['at', 'personId'],
  relations: { person: belongsTo('person', 'personId') },
});

export type UnansweredRow = RowOf<typeof unanswered>;

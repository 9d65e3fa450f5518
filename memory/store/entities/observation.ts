import { id, primary, text, time, traceable, word } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** Memory tier L1: the words as they were written. */
export const observation = defineEntity({
  columns: {
    id: primary(id()),
    threadId: id(),
    author: word<'customer' | 'owner' | 'bot'>(),
    text: text(),
    at: time(),
    ...traceable,
  },
  indexes: ['personId', 'at'],
  relations: { person: belongsTo('person', 'personId'), thread: belongsTo('thread', 'threadId') },
});

export type ObservationRow = RowOf<typeof observation>;

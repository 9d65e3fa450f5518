import { id, numbered, time, whole, word } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

export type Status = 'awaiting_owner' | 'placed' | 'ready' | 'rejected' | 'cancelled';

export const booking = defineEntity({
  columns: {
    ...numbered,
    draftId: id(),
    status: word<Status>(),
    at: time(),
    endsAt: time(),
    people: whole(),
    placedAt: time(),
  },
  indexes: ['unique draftId', 'personId', 'endsAt'],
  relations: { person: belongsTo('person', 'personId'), thread: belongsTo('thread', 'threadId') },
});

export type BookingRow = RowOf<typeof booking>;

import type { Status } from '../../../shop/order/index.js';
import { id, json, numbered, optional, time, whole, word } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

export const booking = defineEntity({
  columns: {
    ...numbered,
    draftId: id(),
    status: word<Status>(),
    at: time(),
    endsAt: time(),
    people: whole(),
    placedAt: time(),
    /** Of anybody in the party. */
    allergies: optional(json<readonly string[]>()),
  },
  indexes: ['unique draftId', 'personId', 'endsAt', 'status endsAt'],
  relations: { person: belongsTo('person', 'personId'), thread: belongsTo('thread', 'threadId') },
});

export type BookingRow = RowOf<typeof booking>;

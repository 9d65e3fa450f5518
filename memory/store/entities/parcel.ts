import { bytes, id, optional, serial, time, whole } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** A unit of work. A finished Parcel loses `form` and `dueAt`. Its id stays for a while, to turn away a redelivery. */
export const parcel = defineEntity({
  columns: {
    seq: serial(),
    id: id(),
    threadId: id(),
    form: optional(bytes()),
    dueAt: optional(time()),
    attempts: whole(),
    createdAt: time(),
  },
  indexes: ['unique id', 'threadId dueAt', 'dueAt createdAt'],
  relations: { thread: belongsTo('thread', 'threadId') },
});

export type ParcelRow = RowOf<typeof parcel>;

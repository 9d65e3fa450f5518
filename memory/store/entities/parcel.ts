import { bytes, id, json, optional, serial, time, whole } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';
import type { CommitRecord } from './record.js';

/** A unit of work. */
export const parcel = defineEntity({
  columns: {
    seq: serial(),
    id: id(),
    threadId: id(),
    form: optional(bytes()),
    /** For a child, such as a decision or a learning step: the records of the Parcels that it came from, oldest first. */
    provenance: optional(json<readonly CommitRecord[]>()),
    dueAt: optional(time()),
    attempts: whole(),
    createdAt: time(),
  },
  indexes: ['unique id', 'threadId dueAt', 'dueAt createdAt'],
  relations: { thread: belongsTo('thread', 'threadId') },
});

/** What a finished Parcel loses. Its id stays for a while, to turn away a redelivery. */
export const FINISHED = { form: undefined, provenance: undefined, dueAt: undefined };

export type ParcelRow = RowOf<typeof parcel>;

import type { Route } from '../../messages.js';
import type { ThreadState } from '../../thread-state.js';
import { flag, id, json, optional, primary, text, time, whole } from '../columns.js';
import { belongsTo, defineEntity, hasMany, type RowOf } from '../entity.js';

/** One sender's messages in one conversation. `lookup` and `personId` go when its person is erased; the chain stays. */
export const thread = defineEntity({
  columns: {
    id: primary(id()),
    lookup: optional(id()),
    personId: optional(id()),
    channel: text(),
    route: json<Route>(),
    isGroup: flag(),
    state: json<ThreadState>(),
    heldUntil: optional(time()),
    activeAt: time(),
    lease: optional(id()),
    leaseUntil: optional(time()),
    /** Its chain of records runs from just after `baseSeq` to `headSeq`; retention moves the base. */
    baseSeq: whole(),
    baseHash: id(),
    headSeq: whole(),
    headHash: id(),
  },
  indexes: ['unique lookup', 'personId', 'heldUntil'],
  relations: {
    person: belongsTo('person', 'personId'),
    parcels: hasMany('parcel', 'thread'),
    provenance: hasMany('record', 'thread'),
  },
});

export type ThreadRow = RowOf<typeof thread>;

import type { Detail, RecordKind, ResolvedBy } from '../../provenance.js';
import { id, json, serial, time, whole, word } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** Provenance: what was committed for one Parcel. Append-only, and hash-chained within its Thread (P5). */
export const record = defineEntity({
  columns: {
    id: serial(),
    threadId: id(),
    /** Counts from 1 within the Thread. */
    seq: whole(),
    at: time(),
    kind: word<RecordKind>(),
    resolver: word<ResolvedBy>(),
    llmCalls: whole(),
    microUsd: whole(),
    detail: json<Detail>(),
    hash: id(),
  },
  indexes: ['unique threadId seq', 'at'],
  relations: { thread: belongsTo('thread', 'threadId') },
});

export type CommitRecord = RowOf<typeof record>;

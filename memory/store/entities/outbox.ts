import type { FreeReply, Reply, Route } from '../../messages.js';
import type { Urgency } from '../../urgency.js';
import { id, json, optional, primary, text, time, traceable, whole, word } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** Replies that are committed and have not left yet. */
export const outbox = defineEntity({
  columns: {
    id: primary(id()),
    threadId: id(),
    recipientId: optional(id()),
    channel: text(),
    route: json<Route>(),
    freeReply: optional(json<FreeReply>()),
    replies: json<readonly Reply[]>(),
    urgency: word<Urgency>(),
    /** The Parcel whose sender may still be waiting on the line for this. */
    answers: optional(id()),
    attempts: whole(),
    /** When another worker may take it over. Absent once it is undelivered, and waits for the next reply. */
    dueAt: optional(time()),
    createdAt: time(),
    ...traceable,
  },
  indexes: ['threadId dueAt', 'dueAt createdAt'],
  relations: { thread: belongsTo('thread', 'threadId'), recipient: belongsTo('person', 'recipientId') },
});

export type OutboxRow = RowOf<typeof outbox>;

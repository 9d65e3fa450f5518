import type { Draft } from '../../../shop/draft.js';
import type { Quote } from '../../../shop/quote.js';
import type { LedgerEntry, Mark, Status } from '../../../shop/order/index.js';
import { flag, id, json, numbered, optional, text, time, word } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** An `Order`, as shop/order/order.ts describes it, with whose it is. */
export const order = defineEntity({
  columns: {
    ...numbered,
    /** Unique: a draft becomes one order at most. */
    draftId: id(),
    status: word<Status>(),
    isOpen: flag(),
    /** As they were then, so that the books read the same after the shop's files change. */
    currency: word(),
    timezone: word(),
    description: text(),
    draft: json<Draft>(),
    quote: json<Quote>(),
    /** For the kitchen. */
    allergies: json<readonly string[]>(),
    ledger: json<readonly LedgerEntry[]>(),
    marks: json<readonly Mark[]>(),
    readyNote: optional(text()),
    dueAt: time(),
    placedAt: time(),
    updatedAt: time(),
  },
  indexes: ['unique draftId', 'personId', 'threadId', 'dueAt', 'isOpen updatedAt'],
  relations: { person: belongsTo('person', 'personId'), thread: belongsTo('thread', 'threadId') },
});

export type OrderRow = RowOf<typeof order>;

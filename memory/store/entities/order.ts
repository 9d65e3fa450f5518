import type { Draft } from '../../../shop/draft.js';
import type { Quote } from '../../../shop/quote.js';
import type { Portions } from '../../../shop/stock.js';
import type { Status } from './booking.js';
import { flag, id, json, numbered, text, time, whole, word } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

export const order = defineEntity({
  columns: {
    ...numbered,
    /** Unique: a draft becomes one order at most. */
    draftId: id(),
    status: word<Status>(),
    paid: flag(),
    refunded: whole(),
    /** As they were then, so that the books read the same after the shop's files change. */
    currency: word(),
    timezone: word(),
    description: text(),
    draft: json<Draft>(),
    quote: json<Quote>(),
    /** For the kitchen. */
    allergies: json<readonly string[]>(),
    /** What it took from stock, and gives back if cancelled. */
    held: json<Portions>(),
    /** The draft's time, or else when it was placed. */
    dueAt: time(),
    placedAt: time(),
  },
  indexes: ['unique draftId', 'personId', 'threadId', 'dueAt'],
  relations: { person: belongsTo('person', 'personId'), thread: belongsTo('thread', 'threadId') },
});

export type OrderRow = RowOf<typeof order>;

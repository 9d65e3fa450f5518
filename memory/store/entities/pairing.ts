import type { Language } from '../../../judge/vocabulary.js';
import type { Route } from '../../messages.js';
import { id, json, primary, text, time, word } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** One of the team, and where to reach them. */
export const pairing = defineEntity({
  columns: {
    personId: primary(id()),
    threadId: id(),
    channel: text(),
    route: json<Route>(),
    role: word<'owner' | 'staff'>(),
    name: text(),
    language: word<Language>(),
    pairedAt: time(),
  },
  relations: { person: belongsTo('person', 'personId'), thread: belongsTo('thread', 'threadId') },
});

export type PairingRow = RowOf<typeof pairing>;

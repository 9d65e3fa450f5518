import type { Reply } from '../../messages.js';
import { flag, id, json, primary, time, traceable } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** What the bot told the owner, for the desk. */
export const notice = defineEntity({
  columns: {
    id: primary(id()),
    reply: json<Reply>(),
    urgent: flag(),
    ownerOnly: flag(),
    at: time(),
    ...traceable,
  },
  indexes: ['at', 'personId'],
  relations: { person: belongsTo('person', 'personId') },
});

export type NoticeRow = RowOf<typeof notice>;

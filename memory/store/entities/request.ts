import type { Matter } from '../../matter.js';
import { flag, json, numbered, optional, text, time, traceable } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** Something that the owner is asked to decide or answer. */
export const request = defineEntity({
  columns: {
    ...numbered,
    ...traceable,
    matter: json<Matter>(),
    /** The customer's words. */
    text: text(),
    /** The owner's latest reply, which may be kept as an FAQ. */
    answer: optional(text()),
    isOpen: flag(),
    openedAt: time(),
  },
  indexes: ['isOpen openedAt', 'personId'],
  relations: { person: belongsTo('person', 'personId'), thread: belongsTo('thread', 'threadId') },
});

export type RequestRow = RowOf<typeof request>;

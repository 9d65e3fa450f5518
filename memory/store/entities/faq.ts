import { id, primary, text, traceable } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** An owner's answer, kept with one tap. */
export const faq = defineEntity({
  columns: {
    id: primary(id()),
    question: text(),
    answer: text(),
    ...traceable,
  },
  relations: { person: belongsTo('person', 'personId') },
});

export type FaqRow = RowOf<typeof faq>;

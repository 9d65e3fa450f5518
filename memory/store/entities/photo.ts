import { bytes, flag, id, optional, primary, time, traceable, whole } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** A customer's picture, such as a payment slip. */
export const photo = defineEntity({
  columns: {
    id: primary(id()),
    orderNumber: optional(whole()),
    seenBefore: flag(),
    jpeg: bytes(),
    at: time(),
    ...traceable,
  },
  indexes: ['orderNumber', 'personId', 'at'],
  relations: { person: belongsTo('person', 'personId'), order: belongsTo('order', 'orderNumber') },
});

export type PhotoRow = RowOf<typeof photo>;

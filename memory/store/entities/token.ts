import { id, optional, primary, time, word } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** A pairing code, a sign-in link or a desk session. Only its digest is stored. */
export const token = defineEntity({
  columns: {
    id: primary(id()),
    purpose: word<'pair_owner' | 'pair_staff' | 'link' | 'session'>(),
    personId: optional(id()),
    expiresAt: time(),
  },
  indexes: ['expiresAt'],
  relations: { person: belongsTo('person', 'personId') },
});

export type TokenRow = RowOf<typeof token>;

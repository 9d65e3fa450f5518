import type { BrowserSubscription } from '../../browser-subscription.js';
import { id, json, optional, primary, time, word } from '../columns.js';
import { belongsTo, defineEntity, type RowOf } from '../entity.js';

/** A pairing code, a sign-in link or a desk session. Only its digest is stored. */
export const token = defineEntity({
  columns: {
    id: primary(id()),
    purpose: word<'pair_owner' | 'pair_staff' | 'link' | 'session'>(),
    personId: optional(id()),
    expiresAt: time(),
    /** Of a session whose browser has turned alerts on. */
    subscription: optional(json<BrowserSubscription>()),
  },
  indexes: ['expiresAt'],
  relations: { person: belongsTo('person', 'personId') },
});

export type TokenRow = RowOf<typeof token>;

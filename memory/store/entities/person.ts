import { flag, id, json, optional, primary, text, whole } from '../columns.js';
import { defineEntity, hasMany, type RowOf } from '../entity.js';

export interface Profile {
  /** The notice is given again once text starts going to outside models. */
  readonly toldOfPrivacy?: 'plain' | 'with_models';
  /** Asked not to be remembered. Allergies are kept all the same (P9). */
  readonly optedOut?: boolean;
  /** False while they have blocked the shop's account. `at` is when the channel said so. */
  readonly following?: { readonly is: boolean; readonly at: number };
  readonly address?: string;
  readonly phone?: string;
}

/** A customer, or one of the team, on one channel. */
export const person = defineEntity({
  columns: {
    id: primary(id()),
    lookup: id(),
    channel: text(),
    userId: text(),
    name: optional(text()),
    /** Keys this person's digests in provenance. Erasure deletes it, and they then prove nothing about anyone. */
    secret: id(),
    blocked: flag(),
    profile: json<Profile>(),
    /** Rises with every change to the person's orders or memories, since two of their Threads may run at once. */
    version: whole(),
  },
  indexes: ['unique lookup'],
  relations: {
    threads: hasMany('thread', 'person'),
    orders: hasMany('order', 'person'),
    bookings: hasMany('booking', 'person'),
    observations: hasMany('observation', 'person'),
    memories: hasMany('memory', 'person'),
  },
});

export type PersonRow = RowOf<typeof person>;

import type { Tuned } from '../../tiers/prior.js';
import { json, primary, word } from '../columns.js';
import { defineEntity, type RowOf } from '../entity.js';

/** What is set at run time, each under its own key so that two people's changes never overwrite each other. */
export interface Switches {
  readonly paused: boolean;
  readonly closedUntil: number;
  readonly busy: { readonly minutes: number; readonly until: number };
  /** The last version seen of each remote judge. */
  readonly judges: Readonly<Record<string, string>>;
  /** From an imported taste package: how far customers in general lean to each subject, from -1 to 1. */
  readonly taste: Readonly<Record<string, number>>;
  /** What memory has learnt from the shop's own outcomes, and when. */
  readonly tuning: (Tuned & { readonly at: number }) | undefined;
}

/** A new value under one of these keys tells every replica to read that part again. */
export type Stamp = 'stamp:state' | 'stamp:teachings' | `stamp:stock:${number}`;

/** A value that is set at run time, for the whole shop. */
export const setting = defineEntity({
  columns: {
    id: primary(word()),
    value: json<unknown>(),
  },
});

export type SettingRow = RowOf<typeof setting>;

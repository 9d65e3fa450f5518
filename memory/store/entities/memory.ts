import { flag, id, json, optional, primary, real, text, time, whole, word } from '../columns.js';
import { belongsTo, defineEntity, hasMany, type RowOf } from '../entity.js';

export type Polarity = 'prefer' | 'avoid';

/** One time that an option was had, or was vouched for. */
export interface Choice {
  readonly at: number;
  /** Undefined when it is about every item. */
  readonly item?: string;
  /** `corrected`: chosen in place of a default. `stood`: a default left alone. `vouched`: somebody's word for it. */
  readonly how: 'chose' | 'corrected' | 'stood' | 'vouched';
  /** The order went without the option, and had the shop's default or nothing. */
  readonly without?: true;
}

/** Memory tiers L2 and L3. A row carries the sums of its evidence, so nothing rereads the log. */
export const memory = defineEntity({
  columns: {
    id: primary(id()),
    personId: id(),
    /** `option:ID`, `item:ID` or `allergen:NAME`. */
    subject: text(),
    polarity: word<Polarity>(),
    tier: word<'L2' | 'L3'>(),
    positive: real(),
    negative: real(),
    /** How much evidence has come from defaults left standing. */
    unopposed: real(),
    /** The customer's own statements and choices since it was last contradicted. */
    streak: whole(),
    streakSince: time(),
    judged: real(),
    /** How much the judge had to go on: 1 for a statement, 0 for a bare choice. */
    strength: real(),
    /** It reached the certainty for use, and holds until it falls to the lower one for review. */
    trusted: flag(),
    flag: optional(word<'conflicted' | 'blamed' | 'retired'>()),
    /** What it was learnt through, and what each of those meant at the time. */
    tools: json<Readonly<Record<string, string>>>(),
    /** The latest, oldest first. A gap is filled from these. */
    choices: optional(json<readonly Choice[]>()),
    /** How often the owner has confirmed or retired it, by which an old button is known. */
    answers: whole(),
    wording: optional(text()),
    /** For an allergy: when the customer agreed to its being kept. */
    agreedAt: optional(time()),
    /** From when it waits for the owner's review. */
    doubtAt: optional(time()),
    usedAt: time(),
    createdAt: time(),
  },
  indexes: ['personId', 'doubtAt'],
  relations: { person: belongsTo('person', 'personId'), evidence: hasMany('evidence', 'memory') },
});

export type Memory = RowOf<typeof memory>;

import type { Modifier } from '../line.js';
import type { Span } from '../text/normalise.js';
import type { Passage } from '../text/passage.js';
import { singular } from '../text/tokens.js';
import { FOODS, type Mark, MARKS, type Role } from './language.js';
import type { Entry } from './lexicon/entry.js';
import type { Lexicon } from './lexicon/lexicon.js';
import type { Menu } from './menu.js';

/** `menu` and `number` await a meaning. A `remark` is about the whole order, and a `person` says whose dish it is. */
export type Kind = Role | 'menu' | 'number' | 'ordinal' | 'unknown' | 'item' | 'option' | 'count' | 'remark' | 'person';

/** A word or a set phrase on its way to a meaning. Each stage of the reader rewrites a list of these. */
export interface Term extends Span {
  readonly kind: Kind;
  /** The place of its first token in the passage. */
  readonly token: number;
  readonly text: string;
  readonly spaced: boolean;
  readonly thai: boolean;
  readonly plural: boolean;
  readonly entry?: Entry;
  readonly value?: number;
  /** It was misspelt. A weak guess stands only among other words of an order. */
  readonly guess?: 'weak' | 'firm';
  /** The items or options that it may name. An item with none is not on the menu. */
  readonly ids: readonly string[];
  /** Where the words of that name start. */
  readonly named: readonly number[];
  /** It is a whole name, not a part of one. */
  readonly whole?: boolean;
  readonly modifier?: Modifier;
  /** The option says which line is meant, not what to change: "the hot one". */
  readonly selects?: boolean;
  /** It was said with more than an id can hold, so its words go on the line too. */
  readonly noted?: boolean;
  /** How many of the add-on go on each item. */
  readonly portions?: number;
  /** How a count was said: "a", "2", "2 cups" or "x2", "one of them" and "double". */
  readonly manner?: 'article' | 'bare' | 'closed' | 'share' | 'factor';
  /** What a number stands for when it is not simply so many items. */
  readonly measures?: 'people' | 'perPerson' | 'perKind' | 'times' | 'money' | 'kilos' | 'portions' | 'table';
  /** The count may be this instead: "two or three". */
  readonly upTo?: number;
  /** The count is "of each". */
  readonly each?: boolean;
  /** The counting word. */
  readonly unit?: Entry;
  /** Of words that were set aside: how sure the model was that they are only talk. */
  readonly talk?: number;
}

/** The message, and what the conversation makes likely. */
export interface Setting {
  readonly menu: Menu;
  readonly lexicon: Lexicon;
  readonly passage: Passage;
  /** The items and options in the draft. */
  readonly drafted: readonly string[];
  readonly chosen: readonly string[];
  /** How many the draft has, if it is a single line. */
  readonly quantity?: number;
  /** Items that the bot has just spoken of. */
  readonly topic: readonly string[];
  /** The option group that the bot has just asked about. */
  readonly askedGroup?: string;
}

export const MODIFYING: readonly Kind[] = ['no', 'extra', 'light', 'remove', 'apart', 'more'];
// prettier-ignore
export const CORRECTING: readonly Kind[] = [
  'oops', 'instead', 'insteadOf', 'swap', 'change', 'becomes', 'only', 'remove', 'away',
];
/** What a line is made of. */
export const CONTENT: readonly Kind[] = ['item', 'option', 'count', 'ordinal'];
/** Words that have no part in the grammar of an order. */
export const UNREAD: readonly Kind[] = ['unknown', 'ordinary', 'chatter', 'question', 'request'];

type Said = Pick<Term, 'kind' | 'token' | 'start' | 'end' | 'text' | 'spaced' | 'thai'>;

/** Every field is set from the start: objects of one shape are several times faster to copy. */
export function termOf(said: Said & Partial<Pick<Term, 'plural' | 'entry' | 'value' | 'guess' | 'measures'>>): Term {
  const { kind, token, start, end, text, spaced, thai, plural = false, entry, value, guess, measures } = said;
  const [ids, named, unset] = [[], [start], undefined];
  // prettier-ignore
  return {
    kind, token, start, end, text, spaced, thai, plural, entry, value, guess, measures, ids, named, whole: false,
    modifier: unset, selects: false, noted: false, portions: unset, manner: unset, upTo: unset, each: false,
    unit: unset, talk: unset,
  };
}

export function is(term: Term | undefined, ...kinds: Kind[]): boolean {
  return term !== undefined && kinds.includes(term.kind);
}

export function marked(word: { readonly text: string } | undefined, mark: Mark): boolean {
  return word !== undefined && (MARKS.get(mark)?.has(word.text) ?? false);
}

/** Whether words that the reader did not place name something to eat or drink. A Thai name may lie in two terms. */
export function namesFood(words: readonly Term[]): boolean {
  return words.some((word, at) => {
    const keys = [singular(word.text), word.text + words[at + 1]?.text];
    return is(word, 'unknown', 'request', 'ordinary', 'unit') && keys.some((key) => key.length > 2 && FOODS.has(key));
  });
}

/** `term`, stretched to cover `other` as well. */
export function spanning(term: Term, other: Term | undefined): Term {
  if (!other) return term;
  const { start, spaced, token } = other.start < term.start ? other : term;
  return { ...term, start, spaced, token, end: Math.max(term.end, other.end) };
}

/** The customer's own words for these terms. */
export function quote(text: string, terms: readonly Term[]): string {
  const words = terms.filter((term) => !is(term, 'stop'));
  const [start, end] = [Math.min(...words.map((term) => term.start)), Math.max(...words.map((term) => term.end))];
  return text.slice(start, end).replace(/\s+/g, ' ').trim();
}

// No rule needs to see further, and a bound keeps every stage linear in the message.
const REACH = 12;

/** The index of the nearest term before (-1) or after (1) `at` that is none of `skipped`. It may be out of range. */
export function seek(terms: readonly Term[], at: number, direction: 1 | -1, ...skipped: Kind[]): number {
  let index = at + direction;
  while (index >= 0 && index < terms.length && skipped.includes(terms[index]!.kind) && Math.abs(index - at) < REACH)
    index += direction;
  return index;
}

export function before(terms: readonly Term[], at: number, ...skipped: Kind[]): Term | undefined {
  return terms[seek(terms, at, -1, ...skipped)];
}

export function after(terms: readonly Term[], at: number, ...skipped: Kind[]): Term | undefined {
  return terms[seek(terms, at, 1, ...skipped)];
}

/** In Thai a space does what a comma does in English. */
export function opensClause(term: Term | undefined): boolean {
  return term !== undefined && (is(term, 'stop', 'and', 'but') || (term.thai && term.spaced));
}

/** What takes the place of one term, or of the next `used` terms. */
export type Rewritten = Term | { readonly terms: readonly Term[]; readonly used: number };

export type Stage = (terms: readonly Term[], setting: Setting) => readonly Term[];

export function inTurn(stages: readonly Stage[], terms: readonly Term[], setting: Setting): readonly Term[] {
  return stages.reduce((result, stage) => stage(result, setting), terms);
}

/** Applies a rule at each term. `done` holds what has been rewritten so far. */
export function rewrite(
  terms: readonly Term[],
  rule: (term: Term, at: number, done: readonly Term[]) => Rewritten | undefined,
): Term[] {
  const done: Term[] = [];
  for (let at = 0; at < terms.length;) {
    const result = rule(terms[at]!, at, done);
    if (result && 'used' in result) done.push(...result.terms);
    else done.push(result ?? terms[at]!);
    at += result && 'used' in result ? result.used : 1;
  }
  return done;
}

/** `used` terms from `at`, as one. */
export function joined(terms: readonly Term[], at: number, used: number, changes: Partial<Term>): Rewritten {
  return { terms: [{ ...spanning(terms[at]!, terms[at + used - 1]), ...changes }], used };
}

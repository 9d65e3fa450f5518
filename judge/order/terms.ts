import type { Modifier } from '../line.js';
import type { Lexicon } from './lexicon/lexicon.js';
import { LANGUAGES } from './lexicon/variants.js';
import type { Menu } from './menu.js';
import type { Token } from './tokens.js';
import type { Mark } from './words/roles.js';

export type Kind = Token['kind'] | 'item' | 'option' | 'count';

/** A token on its way to a meaning. The stages from counts to strangers each rewrite a list of these. */
export interface Term extends Omit<Token, 'kind' | 'doubtful'> {
  readonly kind: Kind;
  /** The items or options that it may name. An item with none is not on the menu. */
  readonly ids: readonly string[];
  /** Where the tokens of that name start. */
  readonly named: readonly number[];
  /** It is a whole name, not a part of one. */
  readonly whole?: boolean;
  readonly modifier?: Modifier;
  /** The option says which line is meant, not what to change: "the hot one". */
  readonly selects?: boolean;
  /** The option was said with more than an id can hold, so its words go to the kitchen too. */
  readonly noted?: boolean;
  /** How a count was said: "a", "2", "2 cups" or "x2", "one of them" and "double". */
  readonly form?: 'article' | 'bare' | 'closed' | 'share' | 'factor';
  /** What a number stands for when it is not simply so many items. */
  readonly measures?: 'people' | 'perPerson' | 'perKind' | 'times' | 'money' | 'kilos';
  /** The count may be this instead: "two or three". */
  readonly upTo?: number;
  /** The count is "of each". */
  readonly each?: boolean;
  /** The counting word. */
  readonly unit?: string;
}

/** What the conversation makes likely. */
export interface Setting {
  readonly menu: Menu;
  readonly lexicon: Lexicon;
  /** Items in the draft. */
  readonly drafted: readonly string[];
  /** Options in the draft. */
  readonly chosen: readonly string[];
  /** How many the draft has, if it is a single line. */
  readonly quantity?: number;
  /** Items that the bot has just spoken of. */
  readonly topic: readonly string[];
  /** The option group that the bot has just asked about. */
  readonly askedGroup?: string;
}

export const MODIFYING: readonly Kind[] = ['no', 'extra', 'light', 'remove', 'apart', 'more'];

/** Every field is set from the start: objects of one shape are several times faster to copy. */
export function termOf({ kind, start, end, text, spaced, thai, entry, value }: Token): Term {
  return {
    kind,
    start,
    end,
    text,
    spaced,
    thai,
    entry,
    value,
    ids: [],
    named: [start],
    whole: false,
    modifier: undefined,
    selects: false,
    noted: false,
    form: undefined,
    each: false,
    unit: undefined,
    measures: undefined,
    upTo: undefined,
  };
}

export function is(term: Term | undefined, ...kinds: Kind[]): boolean {
  return term !== undefined && kinds.includes(term.kind);
}

const MARKED = new Map<string, Set<string>>();
for (const [mark, words] of LANGUAGES.flatMap(({ marks }) => Object.entries(marks))) {
  MARKED.set(mark, new Set([...(MARKED.get(mark) ?? []), ...words]));
}

export function marked(term: Term | undefined, mark: Mark): boolean {
  return term !== undefined && (MARKED.get(mark)?.has(term.text) ?? false);
}

/** `term`, stretched to cover `other` as well. */
export function spanning(term: Term, other: Term | undefined): Term {
  if (!other) return term;
  const first = other.start < term.start ? other : term;
  return { ...term, start: first.start, spaced: first.spaced, end: Math.max(term.end, other.end) };
}

// No rule needs to see further, and a bound keeps every stage linear in the message.
const REACH = 16;

/** The index of the nearest term before (-1) or after (1) `at` that is none of `skipped`. It may be out of range. */
export function seek(terms: readonly Term[], at: number, direction: 1 | -1, ...skipped: Kind[]): number {
  let index = at + direction;
  while (is(terms[index], ...skipped) && Math.abs(index - at) < REACH) index += direction;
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

export function inTurn(stages: readonly Stage[], terms: readonly Term[], setting: Setting): Term[] {
  return [...stages.reduce((result, stage) => stage(result, setting), terms)];
}

/** Applies a rule at each term. */
export function rewrite(
  terms: readonly Term[],
  rule: (term: Term, at: number, done: readonly Term[]) => Rewritten | undefined,
): Term[] {
  const done: Term[] = [];
  for (let at = 0, term = terms[0]; term; term = terms[at]) {
    const result = rule(term, at, done) ?? term;
    if ('used' in result) {
      done.push(...result.terms);
      at += result.used;
    } else {
      done.push(result);
      at++;
    }
  }
  return done;
}

import { after, is, type Kind, marked, type Term } from './terms.js';

const MOST_OPTIONS = 40;

/** A stretch of the message about one line of the order. */
export interface Phrase {
  readonly terms: readonly Term[];
  readonly item: Term | undefined;
  readonly count: Term | undefined;
  readonly ordinal: number | undefined;
  /** What the line should have. */
  readonly options: readonly Term[];
  /** What the line has now, said in order to point at it. */
  readonly selectors: readonly Term[];
  /** What its "all" leaves out. */
  readonly exception?: Phrase;
}

export function has(phrase: Phrase, ...kinds: Kind[]): boolean {
  return phrase.terms.some((term) => kinds.includes(term.kind));
}

/** It opens with "and", so it goes on with the order rather than correcting it. */
export function isJoinedOn({ terms }: Phrase): boolean {
  const first = terms.find((term) => !is(term, 'filler', 'stop'));
  return is(first, 'and');
}

export function isRemoval(phrase: Phrase): boolean {
  if (phrase.count?.value === 0) return true;
  if (has(phrase, 'remove', 'away')) return !has(phrase, 'becomes');
  // A "no" that no option has claimed, just before the item: "I don't want the brownie".
  const target = phrase.terms.findIndex(
    (term) => is(term, 'item', 'ordinal') || term.selects || (is(term, 'all') && term.thai),
  );
  const lead = phrase.terms.slice(0, Math.max(0, target));
  const no = lead.findLastIndex((term) => is(term, 'no'));
  return no >= 0 && lead.slice(no + 1).every((term) => is(term, 'want', 'the', 'filler', 'option', 'it', 'count'));
}

export function phraseOf(terms: readonly Term[]): Phrase {
  // An option that is said again adds nothing, and the edits compare each option with every other.
  const said = terms.filter((term) => is(term, 'option', 'person'));
  const options = [
    ...new Map(said.map((term) => [[term.ids, term.modifier, term.selects].join(), term])).values(),
  ].slice(0, MOST_OPTIONS);
  // In "a thin crust on that pizza", the article is the crust's.
  const points = terms.some(
    (term, at) => is(term, 'item') && is(terms[at - 1], 'the', 'it') && is(terms[at - 2], 'in'),
  );
  const counts = terms.filter((term) => is(term, 'count') && !(points && term.manner === 'article'));
  return {
    terms,
    item: terms.find((term) => is(term, 'item')),
    count: counts.find(({ manner }) => manner !== 'article') ?? counts[0],
    ordinal: terms.find((term) => is(term, 'ordinal'))?.value,
    options: options.filter(({ selects }) => !selects),
    selectors: options.filter(({ selects }) => selects),
  };
}

/** "…except the mocha". */
export function isException(terms: readonly Term[], at: number): boolean {
  const object = after(terms, at, 'the', 'it', 'filler');
  return marked(terms[at], 'excepts') && (is(object, 'item') || object?.selects === true);
}

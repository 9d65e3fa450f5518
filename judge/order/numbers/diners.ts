import {
  after,
  before,
  CONTENT,
  inTurn,
  is,
  marked,
  opensClause,
  seek,
  type Setting,
  type Term,
  UNREAD,
} from '../terms.js';

/** The words from `from` up to `to` say whom something is for: "for me", "for my wife", ของแฟน. */
interface Diner {
  readonly from: number;
  readonly to: number;
}

/** In terms: "my friend will have the same". */
const LONGEST_ECHO = 5;

/** Counts that are given person by person add up. */
export function readDiners(terms: readonly Term[], setting: Setting): readonly Term[] {
  return inTurn([readEcho, sumHelpings], terms, setting);
}

function dinersIn(terms: readonly Term[]): Diner[] {
  return terms.flatMap((term, from) => {
    if (marked(term, 'forSomebody')) return { from, to: from + 1 };
    const person = from + (marked(terms[from + 1], 'whose') && marked(terms[from + 2], 'diner') ? 2 : 1);
    return marked(term, 'benefits') && marked(terms[person], 'diner') ? { from, to: person + 1 } : [];
  });
}

/** "One for me, one for her" is two, and so is "a waffle for me, a waffle for him". */
function sumHelpings(terms: readonly Term[]): readonly Term[] {
  const diners = dinersIn(terms);
  const [first] = diners;
  if (!first || diners.length < 2) return terms;
  const helpings = diners.map((diner) => bareCountOf(diner, terms));
  const counts = [...new Set(helpings)].filter((count) => count !== undefined);
  const [opener] = helpings;
  if (!opener) {
    const items = terms.flatMap((term) => (is(term, 'item') ? term.ids.slice(0, 1) : []));
    if (counts.length === 0 && new Set(items).size === items.length) return terms;
    return withItemsCounted(terms.flatMap((term) => (counts.includes(term) ? asFurther(term) : term)));
  }
  if (counts.length < diners.length) return terms;

  const value = counts.reduce((sum, count) => sum + (count.value ?? 1), 0);
  const stated = terms.slice(0, terms.indexOf(opener)).findLast((term) => is(term, 'count'));
  const isOnlyShared = (stated?.value ?? 0) >= value;
  return terms.flatMap((term, at) => {
    if (term === opener && !isOnlyShared) return { ...term, value };
    return counts.includes(term) || diners.some(({ from, to }) => at >= from && at < to) ? [] : term;
  });
}

/** A diner's count, where no name says what it is of. In Thai it follows the diner. */
function bareCountOf({ from, to }: Diner, terms: readonly Term[]): Term | undefined {
  const [earlier, later] = [seek(terms, from, -1, 'unit'), seek(terms, to - 1, 1, 'filler', 'want', 'also')];
  const at = !terms[from]?.thai && is(terms[earlier], 'count') ? earlier : later;
  const isNamed =
    is(after(terms, Math.max(at, to - 1), 'filler', 'with', 'no'), 'option') ||
    (!terms[from]?.thai && (is(terms[at - 1], 'item', 'option') || is(terms[at + 1], 'item')));
  return is(terms[at], 'count') && !isNamed ? terms[at] : undefined;
}

/** "My wife will have the same", "same for my son", แฟนเอาด้วย: one more of what came before. */
function readEcho(terms: readonly Term[], { drafted }: Setting): readonly Term[] {
  const person = terms.findLastIndex((term) => marked(term, 'companion'));
  const subject = terms[person];
  if (!subject) return terms;
  const inClause = (term?: Term): boolean => term !== undefined && !opensClause(term) && !is(term, ...CONTENT);
  let [from, to] = [person, person + 1];
  while (person - from < LONGEST_ECHO && inClause(terms[from]) && inClause(terms[from - 1])) from--;
  while (to - person < LONGEST_ECHO && (inClause(terms[to]) || is(terms[to], 'count'))) to++;
  const words = terms.slice(from, to);
  const has = (...kinds: Term['kind'][]): boolean => words.some((word) => is(word, ...kinds));
  const isEcho =
    has('same') ||
    (has('want') &&
      is(
        words.findLast((word) => !is(word, 'filler')),
        'also',
      ));
  const earlier = terms.slice(0, from);
  const hasSubject = drafted.length > 0 || earlier.some((term) => is(term, 'item'));
  const namesDish = is(terms[to], 'item') || is(after(terms, to - 1, 'option'), 'item');
  if (
    !isEcho ||
    !hasSubject ||
    has('no', 'question') ||
    terms.slice(from).some((term) => is(term, 'another')) ||
    (namesDish && !opensClause(terms[to]))
  )
    return terms;

  // In "make it two, my wife wants one too", she only explains the count.
  const isExplanation =
    earlier.some((term) => is(term, 'count') && (term.value ?? 1) > 1) && dinersIn(earlier).length === 0;
  const count = words.find((word) => is(word, 'count')) ?? one(subject);
  const echo = isExplanation ? [] : [{ ...subject, kind: 'same' } as const, ...asFurther(count)];
  return [...(isExplanation ? earlier : withItemsCounted(earlier)), ...echo, ...terms.slice(to)];
}

function one(term: Term): Term {
  return {
    ...term,
    kind: 'count',
    value: 1,
    manner: term.thai ? 'closed' : 'bare',
    entry: undefined,
    ids: [],
    named: [],
  };
}

function asFurther(count: Term): Term[] {
  return [{ ...count, kind: 'another', value: undefined, manner: undefined }, count];
}

/** Somebody's dish is one dish. Said so, a later count adds to it and does not take its place. */
function withItemsCounted(terms: readonly Term[]): Term[] {
  return terms.flatMap((term, at) => {
    if (!is(term, 'item') || term.plural) return term;
    const lead = term.thai ? undefined : before(terms, at, 'option', 'unit', 'filler', 'unknown', 'request');
    const follower = after(terms, at, 'option', 'filler', 'no', 'with', ...UNREAD);
    return is(lead, 'count') || is(follower, 'count') ? term : [term, { ...one(term), manner: 'closed' } as const];
  });
}

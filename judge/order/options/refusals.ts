import { after, before, is, marked, opensClause, rewrite, type Rewritten, type Term } from '../terms.js';

/** A "no" may refuse what follows, take back what came before, or just open a correction. */
export function settleRefusals(said: readonly Term[]): Term[] {
  // The Thai for "it" is also "fat".
  const terms = rewrite(said, (term, at) =>
    marked(term, 'inDishes') && is(said[at - 1], 'no') && !term.spaced ? { ...term, kind: 'request' } : undefined,
  );
  return rewrite(
    terms,
    (term, at) =>
      asRefusal(terms, term, at) ??
      asWithout(terms, term, at) ??
      asLessening(terms, term, at) ??
      asOwnWish(terms, term, at) ??
      asCorrection(terms, term, at) ??
      asTakingBack(terms, term, at),
  );
}

/** Words that refuse only in some company. */
function asRefusal(terms: readonly Term[], term: Term, at: number): Rewritten | undefined {
  const next = terms[at + 1];
  if (is(term, 'instead') && term.thai && is(next, 'item', 'option') && !next?.spaced)
    return { ...term, kind: 'insteadOf' };
  if (is(term, 'oops') && marked(term, 'denies') && is(next, 'option') && !next?.spaced) return { ...term, kind: 'no' };
  // "Two mochas, except one with soy" refuses nothing.
  if (is(term, 'no') && marked(term, 'excepts') && is(next, 'count')) return { ...term, kind: 'but' };
  // "-onion", but not as the bullet of a list or between two words.
  if (
    term.text === '-' &&
    term.spaced &&
    is(terms[at - 1], 'item', 'option') &&
    is(next, 'option') &&
    !next?.spaced &&
    !next?.thai
  )
    return { ...term, kind: 'no' };
  // "Nothing purple", but not "nothing else".
  if (marked(term, 'nothing') && is(next, 'unknown', 'option', 'request')) return { ...term, kind: 'no' };
  const excepts = is(term, 'but') && marked(terms[at - 1], 'everything') && is(after(terms, at, 'the'), 'option');
  return excepts ? { ...term, kind: 'no' } : undefined;
}

/** "One with egg, the other without" leaves the egg unsaid. */
function asWithout(terms: readonly Term[], term: Term, at: number): Rewritten | undefined {
  if (!marked(term, 'without') || !is(before(terms, at, 'filler', 'want'), 'count', 'rest')) return undefined;
  const next = after(terms, at, 'filler');
  const option = terms.slice(0, at).findLast((earlier) => is(earlier, 'option', 'item'));
  if (!option || !is(option, 'option') || (next && !opensClause(next))) return undefined;
  const { start, end, token } = term;
  return { terms: [term, { ...option, start, end, token, spaced: false, named: [] }], used: 1 };
}

/** "Cut the sugar", "minus one", "one less". */
function asLessening(terms: readonly Term[], term: Term, at: number): Term | undefined {
  if (marked(term, 'lessens') && is(after(terms, at, 'the'), 'option')) return { ...term, kind: 'light' };
  if (!marked(term, 'subtracts')) return undefined;
  const next = terms[at + 1];
  if (is(next, 'count') && !is(terms[at + 2], 'option')) return { ...term, kind: 'remove' };
  const followsCount = terms[at - 1]?.manner === 'bare' && !is(next, 'option', 'unknown', 'request');
  return followsCount ? { ...term, kind: 'away' } : undefined;
}

/** "Take the bones out" removes no line. */
function asOwnWish(terms: readonly Term[], term: Term, at: number): Term | undefined {
  if (is(term, 'away') && term.entry?.role === 'away') {
    const subject = before(terms, at, 'filler', 'want', 'change');
    if (is(subject, 'item', 'option', 'count', 'it', 'ordinal', 'all', 'the')) return undefined;
    return { ...term, kind: is(terms[at - 1], 'unknown', 'request', 'ordinary') ? 'request' : 'filler' };
  }
  const isOwnWish =
    is(term, 'remove') &&
    is(after(terms, at, 'the', 'filler'), 'unknown', 'request', 'ordinary') &&
    !terms[at + 1]?.spaced === term.thai &&
    !is(after(terms, at, 'the', 'filler', 'unknown'), 'item', 'option');
  return isOwnWish ? { ...term, kind: 'request' } : undefined;
}

/** "No, make it hot". */
function asCorrection(terms: readonly Term[], term: Term, at: number): Term | undefined {
  const next = terms[at + 1];
  if (at === 0 && is(term, 'no') && marked(term, 'answers') && next?.text === '-') return { ...term, kind: 'oops' };
  // "Two, no three".
  if (marked(term, 'answers') && is(term, 'no') && is(next, 'count') && is(before(terms, at, 'stop'), 'count'))
    return { ...term, kind: 'oops' };
  const goesOn = is(next, 'change', 'swap', 'want', 'only', 'stop', 'oops', 'becomes', 'it') || marked(next, 'speaker');
  return is(term, 'no') && marked(term, 'answers') && goesOn ? { ...term, kind: 'oops' } : undefined;
}

/** The refusal follows what it is about, as it may in Thai. */
function asTakingBack(terms: readonly Term[], term: Term, at: number): Term | undefined {
  if (!is(term, 'no', 'remove')) return undefined;
  const subject = before(terms, at, 'filler', 'want');
  if (
    !is(subject, 'item', 'option', 'count', 'ordinal', 'it') ||
    (!term.thai && (is(term, 'no') || is(subject, 'option')))
  )
    return undefined;
  if (is(subject, 'count') && is(term, 'no') && !is(before(terms, at, 'filler', 'want', 'count'), 'item'))
    return undefined;
  const object = after(terms, at, 'filler');
  const ends =
    !object ||
    is(object, 'stop', 'and', 'but', 'instead', 'away') ||
    (term.thai && is(object, 'want', 'becomes', 'only', 'to'));
  const standsApart =
    term.thai && object?.spaced && (!term.spaced || is(term, 'remove')) && !is(object, 'option', 'unknown');
  const takesCount = is(term, 'remove') && is(object, 'count') && term.thai;
  return ends || standsApart || takesCount ? { ...term, kind: 'away' } : undefined;
}

import {
  after,
  before,
  is,
  joined,
  marked,
  namesFood,
  opensClause,
  rewrite,
  seek,
  type Setting,
  type Term,
} from '../terms.js';

/**
 * Finds what is ordered but not on the menu, and makes it an item without ids, so that it keeps its own
 * count and options. Part of a name beside an unknown word is such a stranger: "orange juice" is no orange coffee.
 */
export function findStrangers(terms: readonly Term[], { drafted, topic }: Setting): Term[] {
  const namesNothing = drafted.length + topic.length === 0 && !terms.some((term) => is(term, 'item') && term.whole);
  return rewrite(terms, (term, at, done) => {
    if (!isStrange(term) && !(is(term, 'option') && term.thai && isStrange(terms[at + 1]))) return undefined;
    let to = at;
    while (to - at < 8 && continuesName(terms[to + 1])) to++;
    const [words, next] = [terms.slice(at, to + 1), terms[to + 1]];
    const unknown = words.filter((word) => is(word, 'unknown', 'ordinary', 'filler'));
    if (unknown.length === 0 || (is(next, 'item', 'request', 'chatter') && !opensClause(next) && !next?.measures))
      return undefined;
    const parts = words.filter((word) => is(word, 'item'));
    const isVague = unknown.every(({ entry }) => entry?.vague);
    if (
      parts.some(({ entry }) => entry!.words > 1) ||
      (isVague && words.length > unknown.length && (!term.thai || parts.length === 0))
    )
      return undefined;
    if (parts.length === 0 && is(term, 'option') && done.length > 0 && !is(done.at(-1), 'count', 'stop', 'want', 'and'))
      return undefined;

    const isCounted = term.thai ? isCountedInThai(terms, at, to, done) : isCountedInEnglish(terms, to, done);
    const isWanted =
      namesNothing && is(before(done, done.length, 'filler'), 'want') && unknown.some(({ entry }) => !entry?.role);
    // "A croissant and soda".
    const isListed =
      is(done.at(-1), 'and') &&
      is(done.at(-2), 'item', 'count') &&
      (!next || is(next, 'filler', 'stop')) &&
      namesFood(words);
    const isGeneral = words.every((word) => marked(word, 'food'));
    return (parts.length > 0 || isCounted || isWanted || isListed) && !isGeneral
      ? joined(terms, at, words.length, { kind: 'item', ids: [], whole: false })
      : undefined;
  });
}

/** A short Thai part of a name that touches an unknown word is a syllable of something else. */
export function withoutAccidents(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    if (!is(term, 'item', 'option') || !term.thai || term.text.length > (term.whole ? 3 : 5)) return undefined;
    const touches =
      (is(terms[at - 1], 'unknown', 'ordinary') && !term.spaced && !term.whole) ||
      (is(terms[at + 1], 'unknown') && !terms[at + 1]?.spaced);
    return touches && !is(terms[at - 1], 'item') ? { ...term, kind: 'unknown' } : undefined;
  });
}

function isStrange(term: Term | undefined): boolean {
  return is(term, 'unknown', 'ordinary') || (is(term, 'item') && !term?.whole && term?.named.length === 1);
}

function continuesName(term: Term | undefined): boolean {
  if (!term || opensClause(term)) return false;
  return isStrange(term) || (term.thai && ((is(term, 'option') && !term.modifier) || marked(term, 'inDishes')));
}

/** "And 2 sushi": a count, and nothing on the menu that it could be counting. */
function isCountedInEnglish(terms: readonly Term[], to: number, done: readonly Term[]): boolean {
  if (is(after(terms, to, 'option', 'unknown', 'filler', 'sideOf'), 'item')) return false;
  if (terms[to + 1]?.manner === 'closed') return done.length === 0 || opensClause(done.at(-1));
  const at = seek(done, done.length, -1, 'option', 'unit', 'filler');
  if (!is(done[at], 'count') || (is(terms[to + 1], 'option') && done[at]?.manner === 'article')) return false;
  const opener = before(done, at, 'also', 'only');
  return !opener || is(opener, 'and', 'stop', 'want', 'add', 'another', 'becomes') || marked(opener, 'speaker');
}

/** Words that open a clause, with a count after them. */
function isCountedInThai(terms: readonly Term[], at: number, to: number, done: readonly Term[]): boolean {
  const opens =
    done.length === 0 || terms[at]!.spaced || is(done.at(-1), 'and', 'stop', 'want', 'count', 'more', 'add');
  const count = after(terms, to, 'option', 'another', 'filler');
  // The count may be the one that the item before still lacks, or with an "only" the draft's new one.
  const isOwed =
    is(before(done, done.length, 'option'), 'item') || (count && is(terms[terms.indexOf(count) + 1], 'only'));
  return (
    opens && (is(count, 'count') || count?.measures === 'kilos') && !isOwed && terms[to]!.end - terms[at]!.start > 2
  );
}

import { after, before, is, marked, opensClause, rewrite, seek, type Setting, spanning, type Term } from '../terms.js';

/**
 * Finds what is ordered but not on the menu, and makes it an item without ids, so that it keeps its own
 * count and options. Part of a name beside an unknown word is such a stranger: "orange juice" is no orange coffee.
 */
export function findStrangers(terms: readonly Term[], setting: Setting): Term[] {
  const namesNothing = !terms.some((term) => is(term, 'item') && term.whole);
  return rewrite(terms, (term, at, done) => {
    if (!isStrange(term) && !(is(term, 'option') && term.thai && isStrange(terms[at + 1]))) return undefined;
    let to = at;
    while (to - at < 8 && continuesName(terms[to + 1])) to++;
    const words = terms.slice(at, to + 1);
    const unknown = words.filter((word) => is(word, 'unknown', 'ordinary', 'filler'));
    if (unknown.length === 0 || (is(terms[to + 1], 'item', 'request', 'chatter') && !opensClause(terms[to + 1])))
      return undefined;
    const hasPart = words.some((word) => is(word, 'item'));
    if (words.some((word) => is(word, 'item') && (word.entry?.words ?? 0) > 1)) return undefined;
    if (hasPart && unknown.every(({ entry, thai }) => entry?.vague && !thai)) return undefined;
    if (words.some((word) => is(word, 'option')) && unknown.every(({ entry }) => entry?.vague)) return undefined;
    const asked = term.thai ? isAskedInThai(terms, at, to, done) : isAskedInEnglish(terms, to, done);
    const wanted = namesNothing && setting.drafted.length === 0 && is(before(done, done.length, 'filler'), 'want');
    if (!hasPart && !asked && !(wanted && unknown.some(({ entry }) => !entry?.role))) return undefined;
    if (!hasPart && is(term, 'option') && !is(done.at(-1), 'count', 'stop', 'want', 'and') && done.length > 0)
      return undefined;
    return { terms: [{ ...spanning(term, terms[to]), kind: 'item', ids: [], whole: false }], used: to - at + 1 };
  });
}

/** A short Thai part of a name that touches an unknown word is a syllable of something else: ปู in ปูพื้น. */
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
function isAskedInEnglish(terms: readonly Term[], to: number, done: readonly Term[]): boolean {
  if (is(after(terms, to, 'option', 'unknown', 'filler', 'sideOf'), 'item')) return false;
  if (terms[to + 1]?.form === 'closed') return done.length === 0 || opensClause(done.at(-1));
  const at = seek(done, done.length, -1, 'option', 'unit', 'filler');
  if (!is(done[at], 'count') || (is(terms[to + 1], 'option') && done[at]?.form === 'article')) return false;
  if (is(after(terms, to, 'option', 'unknown', 'and', 'filler'), 'item') && done.length > at + 1) return false;
  const opener = before(done, at, 'also', 'only');
  return !opener || is(opener, 'and', 'stop', 'want', 'add', 'another', 'becomes') || marked(opener, 'speaker');
}

/** ส้มตำ 1 จาน: words that open a clause, with a count after them. */
function isAskedInThai(terms: readonly Term[], at: number, to: number, done: readonly Term[]): boolean {
  const previous = done.at(-1);
  const opens = !previous || terms[at]?.spaced || is(previous, 'and', 'stop', 'want', 'count', 'more', 'add');
  const count = after(terms, to, 'option', 'another', 'filler');
  // The count may be the one that the item before still lacks.
  const owed = is(before(done, done.length, 'option'), 'item');
  return Boolean(opens) && is(count, 'count') && !owed && (terms[to]?.end ?? 0) - (terms[at]?.start ?? 0) > 2;
}

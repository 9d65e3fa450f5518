import { after, is, rewrite, spanning, type Term } from './terms.js';

/** "2 shots" and ไข่ดาว 2 ฟอง count the option, which a line cannot hold, so the kitchen is told. */
export function countPortions(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const [next, third] = [terms[at + 1], terms[at + 2]];
    const isPortion = (word: Term | undefined): boolean => is(word, 'portion') || word?.entry?.role === 'portion';
    const isOwnPortion = !third?.entry?.inOptions.length || third.entry.inOptions.some((id) => term.ids.includes(id));
    if (is(term, 'option') && is(next, 'count') && is(third, 'portion') && isOwnPortion) {
      return { terms: [{ ...spanning(term, third), noted: next?.value !== 1 }], used: 3 };
    }
    // ช้อนเพิ่ม 3 ชุด counts spoons.
    const isForRequest =
      term.thai && is(term, 'request') && !term.measures && is(next, 'more', 'another') && !next?.spaced;
    if (isForRequest && is(third, 'count')) return { terms: [spanning(term, third)], used: 3 };
    if (is(term, 'portion') && term.thai && is(next, 'count') && next?.thai) return { terms: [], used: 2 };
    if (is(term, 'portion') && term.entry?.inOptions.length && !is(after(terms, at, 'filler'), 'option', 'item')) {
      return { ...term, kind: 'option', ids: term.entry.inOptions };
    }
    if (!is(term, 'count') || !next || is(after(terms, at + 1, 'filler'), 'item')) return undefined;
    if (is(next, 'option') && isPortion(next) && !is(after(terms, at + 1, 'option'), 'item')) {
      return { terms: [{ ...spanning(next, term), noted: term.value !== 1 }], used: 2 };
    }
    if (!is(next, 'portion')) return undefined;
    const named = is(after(terms, at + 1, 'filler'), 'option') ? [] : (next.entry?.inOptions ?? []);
    const portion = spanning(next, term);
    const noted = term.value !== 1;
    if (named.length > 0) return { terms: [{ ...portion, kind: 'option', ids: named, noted }], used: 2 };
    return { terms: [{ ...portion, kind: noted ? 'request' : 'filler' }], used: 2 };
  });
}

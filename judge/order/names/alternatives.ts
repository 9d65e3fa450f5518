import { is, rewrite, seek, type Setting, spanning, type Term } from '../terms.js';

/** How far back a refusal may stand that the "or" only carries on: "no onions, olives or ham". */
const LONGEST_LIST = 12;

/** "A latte or a mocha" and "oat or soy" ask for one of the two, so they become one name that fits both. */
export function joinAlternatives(terms: readonly Term[], { drafted }: Setting): Term[] {
  return rewrite(terms, (term, at, done) => {
    const link = seek(terms, at, 1, 'stop');
    if (!is(term, 'item', 'option') || !is(terms[link], 'or')) return undefined;
    const to = seek(terms, link, 1, 'filler', 'count', 'the');
    const other = terms[to];
    if (other?.kind !== term.kind) return undefined;
    const ids = [...new Set([...term.ids, ...other.ids])];
    const isRefused = [...done.slice(-LONGEST_LIST), ...terms.slice(to, to + 2)].some((near) =>
      is(near, 'no', 'remove', 'away'),
    );
    if (isRefused || ids.some((id) => drafted.includes(id))) return undefined;
    return { terms: [{ ...spanning(term, other), ids, whole: true }], used: to - at + 1 };
  });
}

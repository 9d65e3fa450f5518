import { after, is, marked, opensClause, rewrite, spanning, type Term } from '../terms.js';

/** Words after "write" or "note" are for the kitchen to copy, whatever they say. */
export function protectQuotes(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const name = terms[at + 1];
    if (marked(term, 'introduces') && is(name, 'menu') && !(name?.thai && name.spaced))
      return { terms: [{ ...spanning(term, name), kind: 'request' }], used: 2 };
    if (!is(term, 'quote')) return undefined;
    let last = at;
    let quoted = false;
    for (let next = terms[last + 1]; next && next.text !== '\n'; next = terms[last + 1]) {
      const isMark = /^["“”]$/.test(next.text);
      const returnsToOrder = opensClause(next) && isOrderAt(terms, last + 1);
      if (!quoted && last > at && returnsToOrder) break;
      last++;
      if (isMark && quoted) break;
      quoted ||= isMark;
    }
    return { terms: [{ ...spanning(term, terms[last]), kind: 'request' }], used: last - at + 1 };
  });
}

function isOrderAt(terms: readonly Term[], at: number): boolean {
  const next = after(
    terms,
    at - 1,
    'stop',
    'and',
    'but',
    'want',
    'also',
    'add',
    'more',
    'number',
    'article',
    'unit',
    'filler',
  );
  return is(next, 'menu') && (next?.entry?.items.length ?? 0) + (next?.entry?.options.length ?? 0) > 0;
}

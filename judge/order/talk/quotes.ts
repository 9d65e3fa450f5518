import { after, is, marked, opensClause, rewrite, spanning, type Term } from '../terms.js';

const LONGEST_QUOTE = 30;

/** A name, words in quotation marks and words after "write" or "note" are for the kitchen to copy, whatever they say. */
export function protectQuotes(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const name = terms[at + 1];
    if (marked(term, 'introduces') && is(name, 'menu') && !(name?.thai && name.spaced))
      return { terms: [{ ...spanning(term, name), kind: 'request' }], used: 2 };
    const closing =
      isMark(term) && !is(terms[at - 1], 'number') ? terms.slice(at + 1, at + LONGEST_QUOTE).findIndex(isMark) : -1;
    const quote = terms.slice(at + 1, at + 1 + closing);
    if (
      closing > 0 &&
      !quote.some(({ entry }) => entry?.items.length) &&
      quote.some((word) => !is(word, 'menu', 'number'))
    )
      return { terms: [{ ...spanning(term, terms[at + closing + 1]), kind: 'request' }], used: closing + 2 };
    if (!is(term, 'quote')) return undefined;
    let last = at;
    let quoted = false;
    for (let next = terms[last + 1]; next && next.text !== '\n'; next = terms[last + 1]) {
      const returnsToOrder = opensClause(next) && isOrderAt(terms, last + 1);
      if (!quoted && last > at && returnsToOrder) break;
      last++;
      if (isMark(next) && quoted) break;
      quoted ||= isMark(next);
    }
    return { terms: [{ ...spanning(term, terms[last]), kind: 'request' }], used: last - at + 1 };
  });
}

function isMark({ text }: Term): boolean {
  return /^["“”]$/.test(text);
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

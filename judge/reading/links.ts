import { after, is, marked, rewrite, type Setting, type Term } from './terms.js';

/** "To", "for", "with" and เป็น lead to a new value only when something is being changed. */
export function settleLinks(terms: readonly Term[], { drafted }: Setting): Term[] {
  let verb: Term | undefined;
  let subject: Term | undefined;
  return rewrite(terms, (term, at) => {
    const next = after(terms, at, 'filler', 'the', 'want');
    const leadsOn = is(next, 'item', 'option', 'count', 'only', 'unknown');
    // "Make the mocha a cocoa" has no word for "to".
    if (verb && term.form === 'article' && is(terms[at - 1], 'item') && is(after(terms, at, 'option'), 'item')) {
      return { terms: [{ ...term, kind: 'becomes' }, term], used: 1 };
    }
    if (is(term, 'change', 'swap')) verb = term;
    if (is(term, 'stop', 'becomes')) verb = undefined;
    if (is(term, 'item', 'option', 'count')) subject = is(term, 'option') ? (subject ?? term) : term;

    const linksChange = is(term, 'to')
      ? verb && (!marked(term, 'purpose') || is(verb, 'swap'))
      : is(term, 'with') && is(verb, 'swap');
    if (linksChange && leadsOn) {
      verb = undefined;
      return { ...term, kind: 'becomes' };
    }
    if (!is(term, 'to')) return undefined;
    if (!term.thai || !leadsOn) return { ...term, kind: 'in' };
    if (!subject) return { ...term, kind: 'oops' };
    const isDrafted = subject.selects === true || subject.ids.some((id) => drafted.includes(id));
    return { ...term, kind: isDrafted ? 'becomes' : 'filler' };
  });
}

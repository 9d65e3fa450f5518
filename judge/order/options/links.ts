import { overlap } from '../ids.js';
import { after, is, marked, rewrite, seek, type Setting, type Term } from '../terms.js';

/** "To", "for" and "with" lead to a new value only when something is being changed. */
export function settleLinks(terms: readonly Term[], { drafted }: Setting): Term[] {
  let verb: Term | undefined;
  let subject: Term | undefined;
  return rewrite(terms, (term, at) => {
    const next = after(terms, at, 'filler', 'the', 'want');
    const leadsOn = is(next, 'item', 'option', 'count', 'only', 'unknown');
    // "Make the mocha a cocoa" has no word for "to".
    if (verb && term.manner === 'article' && is(terms[at - 1], 'item') && is(after(terms, at, 'option'), 'item')) {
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
    const isDrafted = subject.selects === true || overlap(subject.ids, drafted);
    return { ...term, kind: isDrafted ? 'becomes' : 'filler' };
  });
}

/** "Swap the carrot for corn", of what comes anyway and was never asked for, refuses the carrot. */
export function swapIngredients(terms: readonly Term[], { menu, chosen }: Setting): Term[] {
  return rewrite(terms, (term, at, done) => {
    const from = seek(terms, at, 1, 'the');
    const [old, link] = [terms[from], terms[from + 1]];
    if (!old || !is(term, 'change', 'swap') || !is(old, 'option') || !is(link, 'becomes')) return undefined;
    const isAskedFor = (id: string): boolean =>
      chosen.includes(id) || done.slice(-30).some(({ ids }) => ids.includes(id));
    const comesAnyway = old.ids.every((id) => menu.comesAnyway(id) && !isAskedFor(id));
    const isSwap = comesAnyway && !old.modifier && is(after(terms, from + 1, 'the', 'filler'), 'option');
    return isSwap ? { terms: [{ ...old, modifier: 'no' }], used: from - at + 2 } : undefined;
  });
}

import { after, before, is, marked, rewrite, type Rewritten, seek, spanning, type Term } from './terms.js';

/** "One of them", "two each", "one more", "all three". */
export function joinQualifiers(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const next = terms[at + 1];
    const joined = (changes: Partial<Term>, base = term): Rewritten => ({
      terms: [{ ...spanning(spanning(base, term), next), ...changes }],
      used: 2,
    });
    if (is(term, 'each') && next && is(next, 'count')) {
      return is(terms[at + 2], 'portion')
        ? joined({ kind: 'all' })
        : joined({ each: true, measures: sharedBy(term) }, next);
    }
    if (is(term, 'all') && is(next, 'count')) {
      const hasOption = [
        before(terms, at, 'filler', 'in', 'to'),
        after(terms, at + 1, 'filler', 'with', 'ofThem', 'no'),
      ];
      return marked(term, 'repeats') || hasOption.every((near) => is(near, 'menu'))
        ? joined({})
        : { ...term, kind: 'filler' };
    }
    if (is(term, 'another') && !is(after(terms, at, 'filler'), 'count') && !term.thai) {
      return { terms: [term, { ...term, kind: 'count', value: 1, form: 'bare' }], used: 1 };
    }
    if (!is(term, 'count') || !next) return undefined;
    if (is(next, 'each') && !next.thai && !is(terms[seek(terms, at + 1, 1, 'filler')], 'with'))
      return joined({ each: true, measures: sharedBy(next) });
    if (is(terms[at - 1], 'the') && marked(terms[at - 1], 'plural') && term.form === 'bare')
      return { ...term, form: 'share' };
    // แก้วนึงเป็นมอคค่า.
    if (term.thai && term.unit && is(next, 'to') && !next.spaced && !is(terms[at - 1], 'menu', 'another'))
      return { ...term, form: 'share' };
    if (is(next, 'ofThem')) return joined({ form: 'share' });
    if (is(next, 'more') && !next.thai) return { terms: [{ ...next, kind: 'another' }, spanning(term, next)], used: 2 };
    return undefined;
  });
}

function sharedBy(each: Term): Term['measures'] {
  return marked(each, 'people') ? 'perPerson' : marked(each, 'kinds') ? 'perKind' : undefined;
}

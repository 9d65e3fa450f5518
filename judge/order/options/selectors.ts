import { after, before, is, marked, rewrite, type Setting, type Term } from '../terms.js';

/** Finds the options that say which line is meant: "the hot one", "the one with oat milk", and the Thai "cup hot". */
export function markSelectors(terms: readonly Term[], { menu }: Setting): Term[] {
  return rewrite(terms, (term, at, done) => {
    if (is(term, 'unit') && term.thai && is(terms[at + 1], 'option') && !terms[at + 1]?.spaced) {
      const describesItem = is(before(terms, at, 'option'), 'item', 'count') && !is(terms[at - 1], 'remove');
      return describesItem ? undefined : { ...term, kind: 'it' };
    }
    if (!is(term, 'option')) return undefined;
    const opener = before(terms, at, 'option', 'no');
    const closer = after(terms, at, 'option');
    const english = is(opener, 'the') && is(closer, 'it') && marked(closer, 'standsIn');
    const trailing =
      is(opener, 'with') && marked(before(terms, at, 'option', 'with'), 'standsIn') && is(terms[at - 3], 'the');
    const thai = is(before(done, done.length, 'filler', 'to', 'with'), 'it') && term.thai && !term.spaced;
    // "No onion on the rye", after a sandwich on rye.
    const aims =
      is(opener, 'the') && is(before(terms, at, 'option', 'the'), 'in') && (!closer || is(closer, 'stop', 'filler'));
    // "A beef and a pork, the beef very spicy".
    const resumes =
      is(terms[at - 1], 'the') && is(terms[at - 2], 'stop', 'and') && term.ids.some((id) => menu.isEssential(id));
    const recalls =
      (aims || (resumes && !is(closer, 'item'))) &&
      done.slice(-30).some((said) => is(said, 'option') && said.ids[0] === term.ids[0]);
    return english || trailing || thai || recalls ? { ...term, selects: true } : undefined;
  });
}

import { after, before, is, marked, rewrite, seek, type Setting, type Term } from '../terms.js';

/** Finds the options that say which line is meant: "the hot one", "the one with oat milk", and the Thai "cup hot". */
export function markSelectors(terms: readonly Term[], setting: Setting): Term[] {
  const { menu } = setting;
  return rewrite(terms, (term, at, done) => {
    if (is(term, 'unit') && term.thai && is(terms[at + 1], 'option') && !terms[at + 1]?.spaced) {
      const describesItem = is(before(terms, at, 'option'), 'item', 'count') && !is(terms[at - 1], 'remove');
      return describesItem ? undefined : { ...term, kind: 'it' };
    }
    if (!is(term, 'option')) return undefined;
    if (turnsBack(terms, at, setting))
      return {
        terms: [
          { ...term, kind: 'it', ids: [] },
          { ...term, selects: true },
        ],
        used: 1,
      };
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

/**
 * In the Thai "hot 1, iced 2 cup hot no sugar", one "cup" both closes a count and points back. That count is of the
 * iced ones, so it cannot count the hot ones too.
 */
function turnsBack(terms: readonly Term[], at: number, { menu, chosen }: Setting): boolean {
  const [unit, option] = [terms[at - 1], terms[at]!];
  if (!option.thai || option.spaced || !(is(unit, 'unit') || unit?.unit)) return false;
  const count = seek(terms, at, -1, 'unit');
  const first = seek(terms, count, -1, 'option') + 1;
  const isOfRival = terms.slice(first, count).some(({ ids }) => menu.clash(ids[0], option.ids[0]));
  // "2 cup iced 1 cup hot" has its counts first.
  const countsLead = is(terms[first - 1], 'count') && !terms[first]?.spaced && !is(terms[first - 2], 'option');
  const earlier = [...chosen, ...terms.slice(Math.max(0, first - 30), first).flatMap(({ ids }) => ids.slice(0, 1))];
  const hasOwnCount = is(after(terms, at, 'option', 'no', 'filler'), 'count');
  return is(terms[count], 'count') && isOfRival && !countsLead && !hasOwnCount && earlier.includes(option.ids[0]!);
}

import { before, is, joined, marked, rewrite, type Term } from '../terms.js';

/** "1." and "2)" that number a list, and 555, which is Thai laughter. */
export function dropListMarks(terms: readonly Term[]): Term[] {
  let expected = 1;
  return rewrite(terms, (term, at) => {
    if (!is(term, 'number')) return undefined;
    if (/^5{3,}$/.test(term.text) && !is(terms[at + 1], 'unit')) return { ...term, kind: 'filler' };
    const opens =
      at === 0 || terms[at - 1]?.text === '\n' || (term.spaced && (expected > 1 || terms[at - 1]?.text === ':'));
    const marks = /^[.)]$/.test(terms[at + 1]?.text ?? '') && terms[at + 2] && terms[at + 2]?.text !== '\n';
    if (!opens || !marks || term.text !== String(expected)) return undefined;
    expected++;
    return joined(terms, at, 2, { kind: 'stop', text: '\n' });
  });
}

/** In "the hot one" and "the second one", "one" points and does not count. "Just the one" counts. */
export function markPointingOne(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    if (!is(term, 'number') || !marked(term, 'standsIn')) return undefined;
    const [last, next] = [terms[at - 1], terms[at + 1]];
    const opener = before(terms, at, 'menu', 'no', 'light', 'extra', 'unknown');
    const isOpen = is(next, 'unit', 'more') || (is(next, 'menu') && next?.entry?.items.length);
    const isOnlyOne = is(last, 'the') && is(terms[at - 2], 'only') && !is(next, 'with');
    if (is(opener, 'the', 'ordinal', 'rest') && !isOpen && !isOnlyOne) return { ...term, kind: 'it' };
    // "Make that one" is a count, and "make that one hot" is not.
    const isNewCount = is(terms[at - 2], 'change') && (!next || is(next, 'stop', 'filler'));
    if (marked(last, 'points') && !isOpen && !isNewCount) return { ...term, kind: 'filler' };
    // "A hot one" and "another iced one" have their count already.
    const isCounted = is(opener, 'article', 'another') && is(last, 'menu') && !last?.entry?.items.length;
    return isCounted && !is(next, 'menu', 'unit', 'unknown', 'ofThem', 'more') ? { ...term, kind: 'it' } : undefined;
  });
}

/** After "plate first", Thai may say "plate two". */
export function markLaterPlaces(terms: readonly Term[]): Term[] {
  let place = NaN;
  return rewrite(terms, (term, at) => {
    if (is(term, 'ordinal')) place = term.value!;
    const goesOn = term.thai && is(term, 'unit') && is(terms[at + 1], 'number') && terms[at + 1]!.value === place + 1;
    return goesOn ? joined(terms, at, 2, { kind: 'ordinal', value: ++place }) : undefined;
  });
}

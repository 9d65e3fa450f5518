import { before, is, marked, rewrite, spanning, type Term } from '../terms.js';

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
    return { terms: [{ ...term, kind: 'stop', text: '\n' }], used: 2 };
  });
}

/** In a list for several people, "Ann:" only says whose line it is. */
export function dropOwners(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    if (at > 0 && !is(terms[at - 1], 'stop')) return undefined;
    const length = terms.slice(at, at + 5).findIndex(({ text }) => text === ':' || text === '=');
    const name = terms.slice(at, at + Math.max(0, length));
    const isName = name.every((part) => is(part, 'unknown', 'chatter', 'filler', 'unit', 'ordinary', 'article'));
    return length > 0 && isName ? { terms: [{ ...term, kind: 'stop', text: '\n' }], used: length + 1 } : undefined;
  });
}

/** In "the hot one" and "the second one", "one" points and does not count. */
export function markPointingOne(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    if (!is(term, 'number') || !marked(term, 'standsIn')) return undefined;
    const opener = before(terms, at, 'menu', 'no', 'light', 'extra', 'unknown');
    const isOpen =
      is(terms[at + 1], 'unit', 'more') || (is(terms[at + 1], 'menu') && terms[at + 1]?.entry?.items.length);
    if (is(opener, 'the', 'ordinal', 'rest') && !isOpen) return { ...term, kind: 'it' };
    // "A hot one" and "another iced one" have their count already.
    const isOnlyNumber = is(opener, 'stop') && !terms.some((other) => other !== term && is(other, 'number'));
    const counted = (is(opener, 'article', 'another') || isOnlyNumber) && is(terms[at - 1], 'menu');
    const endsThere = !is(terms[at + 1], 'menu', 'unit', 'unknown', 'ofThem', 'more');
    return counted && endsThere && !terms[at - 1]?.entry?.items.length ? { ...term, kind: 'it' } : undefined;
  });
}

/** After จานแรก, จานสอง is the second plate. */
export function markLaterPlaces(terms: readonly Term[]): Term[] {
  let place = NaN;
  return rewrite(terms, (term, at) => {
    const next = terms[at + 1];
    if (is(term, 'ordinal')) place = term.value ?? NaN;
    if (!term.thai || !is(term, 'unit') || !is(next, 'number') || next?.value !== place + 1) return undefined;
    return { terms: [{ ...spanning(term, next), kind: 'ordinal', value: ++place }], used: 2 };
  });
}

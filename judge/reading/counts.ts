import { after, before, is, marked, rewrite, seek, spanning, type Term } from './terms.js';

/** Stage 3: tells the numbers that count something from those that do not, and gives each its counting word. */
export function readCounts(terms: readonly Term[]): Term[] {
  return [dropListMarks, dropOwners, markPointingOne, markLaterPlaces, joinUnits, joinQualifiers].reduce(
    (result, rule) => rule(result),
    [...terms],
  );
}

/** "1." and "2)" that number a list, and 555, which is Thai laughter. */
function dropListMarks(terms: readonly Term[]): Term[] {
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
function dropOwners(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    if (at > 0 && !is(terms[at - 1], 'stop')) return undefined;
    const length = terms.slice(at, at + 5).findIndex(({ text }) => text === ':' || text === '=');
    const name = terms.slice(at, at + Math.max(0, length));
    const isName = name.every((part) => is(part, 'unknown', 'chatter', 'filler', 'unit', 'ordinary', 'article'));
    return length > 0 && isName ? { terms: [{ ...term, kind: 'stop', text: '\n' }], used: length + 1 } : undefined;
  });
}

/** In "the hot one" and "the second one", "one" points and does not count. */
function markPointingOne(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    if (!is(term, 'number') || !marked(term, 'standsIn')) return undefined;
    const opener = before(terms, at, 'menu', 'no', 'light', 'extra', 'unknown');
    const isOpen =
      is(terms[at + 1], 'unit', 'more') || (is(terms[at + 1], 'menu') && terms[at + 1]?.entry?.items.length);
    if (is(opener, 'the', 'ordinal', 'rest') && !isOpen) return { ...term, kind: 'it' };
    // "A hot one" and "another iced one" have their count already.
    const counted = is(opener, 'article', 'another') && is(terms[at - 1], 'menu');
    const endsThere = !is(terms[at + 1], 'menu', 'unit', 'unknown', 'ofThem', 'more');
    return counted && endsThere && !terms[at - 1]?.entry?.items.length ? { ...term, kind: 'it' } : undefined;
  });
}

/** After จานแรก, จานสอง is the second plate. */
function markLaterPlaces(terms: readonly Term[]): Term[] {
  let place = NaN;
  return rewrite(terms, (term, at) => {
    const next = terms[at + 1];
    if (is(term, 'ordinal')) place = term.value ?? NaN;
    if (!term.thai || !is(term, 'unit') || !is(next, 'number') || next?.value !== place + 1) return undefined;
    return { terms: [{ ...spanning(term, next), kind: 'ordinal', value: ++place }], used: 2 };
  });
}

function isUnit(term: Term | undefined): boolean {
  return is(term, 'unit') || (is(term, 'menu') && term?.thai === true && term.entry?.role === 'unit');
}

/** The second กระเช้า of กระเช้าดอกไม้หนึ่งกระเช้า only counts the first. */
function repeatsItem({ entry }: Term, earlier: readonly Term[]): boolean {
  const named = earlier.slice(-5).flatMap((term) => term.entry?.items ?? []);
  return entry?.options.length === 0 && entry.inItems.some((id) => named.includes(id));
}

function isPaired(term: Term): boolean {
  return marked({ ...term, text: term.text.split(' ').at(-1) ?? '' }, 'paired');
}

/** A number and its word, which count no item unless a later stage finds a use for them. */
function measured(number: Term, word: Term | undefined, measures: Term['measures']): { terms: Term[]; used: number } {
  return { terms: [{ ...spanning(number, word), kind: 'request', measures }], used: 2 };
}

function joinUnits(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at, done) => {
    const [next, third] = [terms[at + 1], terms[at + 2]];
    const count = (value: number | undefined, form: Term['form'], used: number): { terms: Term[]; used: number } => {
      const last = terms[at + used - 1];
      // A counting word may name an option too, as a cone does.
      const options = terms.slice(at, at + used).filter((part) => is(part, 'menu') && !repeatsItem(part, done));
      const unit = terms.slice(at, at + used).find(isUnit)?.entry?.key;
      return { terms: [...options, { ...spanning(term, last), kind: 'count', value, form, unit }], used };
    };
    const unread = (used: number): { terms: Term[]; used: number } => ({
      terms: [{ ...spanning(term, terms[at + used - 1]), kind: 'request' }],
      used,
    });

    if (marked(term, 'label') && is(next, 'number') && !isUnit(third)) return unread(2);
    // "+1".
    if (marked(term, 'adds') && is(next, 'number') && !is(after(terms, at + 1, 'unit', 'filler'), 'menu', 'unknown'))
      return { ...term, kind: 'another' };
    if (is(term, 'number') && is(next, 'measure') && marked(next, 'multiplies')) return measured(term, next, 'times');
    if (is(term, 'number') && is(next, 'measure', 'chatter') && marked(next, 'people'))
      return measured(term, next, 'people');
    if (is(term, 'number') && /\bpair\b/.test(term.text) && terms.slice(at + 1, at + 4).some(isPaired))
      return count(1, 'bare', 1);
    if (next && is(next, 'number') && marked(term, 'multiplies') && !is(done.at(-1), 'menu'))
      return measured(next, term, 'times');
    if (is(term, 'times') && is(next, 'number') && !is(done.at(-1), 'count')) {
      return count(next?.value, 'closed', is(third, 'unit') ? 3 : 2);
    }
    if (term.text === '-' && is(next, 'number') && !next?.spaced && isMinus(terms, at)) {
      return count(-(next?.value ?? 0), 'bare', 2);
    }
    if (is(term, 'half')) {
      if (is(next, 'unit') || marked(term, 'fraction')) return count(0.5, 'bare', is(next, 'unit') ? 2 : 1);
      return unread(is(next, 'measure') ? 2 : 1);
    }
    // แก้วนึง, แก้วเดียว; and อีกแก้ว, อย่างละแก้ว or ขอแก้ว with no number at all.
    if (isUnit(term) && term.thai) {
      if (is(next, 'number') && next?.thai && next.value === 1 && !isUnit(third)) return count(1, 'closed', 2);
      if (is(done.at(-1), 'another', 'each') || marked(done.at(-1), 'some')) return count(1, 'closed', 1);
      const closes = !next || (next.spaced && !is(next, 'number')) || is(next, 'filler', 'stop', 'and');
      if (
        is(term, 'unit') &&
        is(done.at(-1), 'want', 'no') &&
        is(next, 'also', 'filler') &&
        !is(third, 'menu', 'number')
      )
        return unread(1);
      if (
        is(term, 'unit') &&
        is(done.at(-1), 'menu') &&
        !term.spaced &&
        closes &&
        !is(next, 'number') &&
        !is(third, 'number')
      )
        return count(1, 'closed', 1);
    }
    if (is(term, 'article')) return is(next, 'number') ? { ...term, kind: 'filler' } : count(1, 'article', 1);
    if (!is(term, 'number')) return undefined;
    if (is(next, 'measure'))
      return { terms: [{ ...spanning(term, next), kind: 'request', unit: next?.entry?.key }], used: 2 };
    if (
      (is(next, 'request') && !next?.thai && !is(third, 'menu') && !is(done.at(-1), 'menu', 'times')) ||
      marked(next, 'choices')
    )
      return unread(2);
    // "A pizza for two" counts people, and หวาน 75 is a percentage.
    const isPeople =
      marked(done.at(-1), 'purpose') && is(done.at(-2), 'menu') && !is(next, 'menu', 'unit', 'ofThem', 'unknown');
    const isDegree = done.at(-1)?.entry?.vague && (term.value ?? 0) >= 20 && !isUnit(next);
    const isMoney = (term.value ?? 0) >= 20 && !isUnit(next) && done.slice(-4).some((word) => marked(word, 'money'));
    const isOfSomethingElse = (term.value ?? 0) >= 50 && is(next, 'unknown') && !is(done.at(-1), 'menu');
    if (isPeople || isDegree || isMoney || isOfSomethingElse) return unread(1);
    if (is(next, 'times') && !is(third, 'number')) return count(term.value, 'bare', 2);
    if (is(next, 'half') && marked(next, 'fraction')) return count((term.value ?? 0) + 0.5, 'bare', 2);
    const opensOwnLine = is(next, 'menu') && next?.entry?.items.length && is(third, 'no', 'number');
    return isUnit(next) && !opensOwnLine
      ? count(term.value, term.thai || next?.thai ? 'closed' : 'bare', 2)
      : count(term.value, 'bare', 1);
  });
}

/** A dash is a bullet in a list, and a separator when it touches the word before. */
function isMinus(terms: readonly Term[], at: number): boolean {
  if (at === 0) return !terms.some(({ text }) => text === '\n');
  return terms[at]?.spaced === true && terms[at - 1]?.text !== '\n';
}

function sharedBy(each: Term): Term['measures'] {
  return marked(each, 'people') ? 'perPerson' : marked(each, 'kinds') ? 'perKind' : undefined;
}

/** "One of them", "two each", "one more", "all three". */
function joinQualifiers(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const next = terms[at + 1];
    const joined = (changes: Partial<Term>, base = term): { terms: Term[]; used: number } => ({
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

import { is, marked, type Kind, opensClause, type Term } from './terms.js';

/** Words that belong to a wish when they stand next to one. */
const QUALIFYING: Kind[] = [
  ...(['no', 'remove', 'away', 'extra', 'more', 'light', 'extraAfter', 'lightAfter', 'with', 'add', 'only'] as const),
  ...(['apart', 'aside', 'unit', 'portion', 'measure', 'half', 'ordinary', 'unknown', 'request', 'sideOf'] as const),
];

/** Stage 9: the wishes that the draft does not hold, in the customer's own words (P3). */
export function notesOf(text: string, terms: readonly Term[], unplaced: ReadonlySet<Term>): string[] {
  const orderStart = terms.find((term) => is(term, 'item', 'option', 'count'))?.start ?? 0;
  const notes = clausesOf(terms).flatMap((clause) => {
    const isFirm = (term: Term): boolean => unplaced.has(term) || term.noted === true || is(term, 'request', 'apart');
    const isTalk = clause.some((term) => is(term, 'chatter', 'question'));
    const isWish = (term: Term, at: number): boolean => {
      if (isFirm(term)) return true;
      const isLoose =
        (is(term, 'light') && !is(clause[at - 1], 'count')) ||
        is(term, 'extra', 'extraAfter', 'lightAfter') ||
        (is(term, 'aside') && !is(clause[at - 1], 'item', 'filler'));
      if (isLoose) return !isTalk && clause.length > 1;
      const isQualified = [clause[at - 1], clause[at + 1]].some((near) =>
        is(near, 'no', 'extra', 'light', 'extraAfter', 'lightAfter', 'aside'),
      );
      if (is(term, 'unknown') && isQualified) return !isTalk || !term.thai;
      // Wishes follow what they are about, so what comes well before the order is small talk.
      const isPreamble = term.end < orderStart && !is(clause[at + 1], 'item', 'option');
      return !isTalk && !isPreamble && is(term, 'unknown') && term.end - term.start > 1;
    };
    let first = clause.findIndex(isWish);
    let last = clause.findLastIndex(isWish);
    if (first < 0) return [];
    const describesNext =
      is(clause[last + 1], 'option', 'item') &&
      !clause[last]?.thai &&
      is(clause[last], 'unknown', 'request', 'extra', 'light');
    const describesPrevious =
      is(clause[first - 1], 'option', 'item') &&
      !/^[a-z]/.test(clause[first]?.text ?? '') &&
      !is(clause[first], 'option');
    while (is(clause[first - 1], ...QUALIFYING) || marked(clause[first - 1], 'inDishes')) first--;
    if (
      describesPrevious ||
      (is(clause[first - 1], 'option') && clause[first]?.thai) ||
      (is(clause[first - 1], 'count') && !clause[first]?.thai)
    )
      first--;
    while (is(clause[last + 1], ...QUALIFYING)) last++;
    if (describesNext) last++;
    return [wordsOf(text, clause.slice(first, last + 1))];
  });
  return [...new Set(notes)];
}

export function wordsOf(text: string, terms: readonly Term[]): string {
  const words = terms.filter((term) => !is(term, 'stop'));
  const start = Math.min(...words.map((term) => term.start));
  const end = Math.max(...words.map((term) => term.end));
  return text.slice(start, end).replace(/\s+/g, ' ').trim();
}

function clausesOf(terms: readonly Term[]): Term[][] {
  const clauses: Term[][] = [];
  terms.forEach((term, at) => {
    const previous = terms[at - 1];
    // A space inside a wish does not end it: ขอช้อน 2 คัน, แยก น้ำแข็ง.
    const continues =
      term.thai && (is(previous, 'no', 'apart', 'with') || (is(previous, 'request') && is(term, 'request')));
    const opens = (opensClause(term) && !continues) || marked(term, 'reason');
    if (opens || at === 0) clauses.push([]);
    clauses.at(-1)?.push(term);
  });
  return clauses;
}

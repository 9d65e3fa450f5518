import { is, type Kind, marked, opensClause, type Term } from './terms.js';

const DEGREES: Kind[] = ['extra', 'light', 'extraAfter', 'lightAfter'];

/** Words that belong to a wish when they stand next to one. */
const QUALIFYING: Kind[] = [
  ...DEGREES,
  ...(['no', 'remove', 'away', 'more', 'add', 'only', 'apart', 'aside', 'sideOf'] as const),
  ...(['unit', 'portion', 'measure', 'half', 'ordinary', 'unknown', 'request'] as const),
];

const LINKING: Kind[] = ['filler', 'in', 'to', 'the', 'it', 'with'];

/** The wishes that the draft does not hold, in the customer's own words (P3). */
export function notesOf(text: string, terms: readonly Term[], unplaced: ReadonlySet<Term>): string[] {
  const orderStart = terms.find((term) => is(term, 'item', 'option', 'count'))?.start ?? 0;
  const wishes: Term[][] = [];
  for (const clause of clausesOf(terms)) {
    const isTalk = clause.some((term) => is(term, 'chatter', 'question'));
    const isWish = (term: Term, at: number): boolean =>
      unplaced.has(term) ||
      term.noted === true ||
      is(term, 'request', 'apart') ||
      isUnclaimed(clause, at, isTalk, orderStart);
    if (isTalk && asksForService(clause, orderStart)) wishes.push(clause);
    const first = wishes.at(-1) === clause ? -1 : clause.findIndex(isWish);
    if (first < 0) continue;
    const wish = widened(clause, first, clause.findLastIndex(isWish));
    const previous = wishes.at(-1);
    // Thai puts spaces inside one wish too.
    if (previous && /^ *$/.test(text.slice(previous.at(-1)?.end, wish[0]?.start))) previous.push(...wish);
    else wishes.push(wish);
  }
  return [...new Set(wishes.map((wish) => quote(text, wish)))].filter((note) => note !== '');
}

/** The customer's own words for these terms. */
export function quote(text: string, terms: readonly Term[]): string {
  const words = terms.filter((term) => !is(term, 'stop'));
  const start = Math.min(...words.map((term) => term.start));
  const end = Math.max(...words.map((term) => term.end));
  return words.length === 0 ? '' : text.slice(start, end).replace(/\s+/g, ' ').trim();
}

function clausesOf(terms: readonly Term[]): Term[][] {
  const clauses: Term[][] = [];
  terms.forEach((term, at) => {
    const continues = term.thai && is(terms[at - 1], 'no', 'apart', 'with');
    if (at === 0 || (opensClause(term) && !continues) || marked(term, 'reason')) clauses.push([]);
    clauses.at(-1)?.push(term);
  });
  return clauses;
}

/** แกะออกจากเปลือกให้ด้วย is a wish from end to end, though some of its words are those of small talk. */
function asksForService(clause: readonly Term[], orderStart: number): boolean {
  const at = clause.findLastIndex((term) => marked(term, 'favour'));
  const closing = at < 0 ? [] : clause.slice(at + 1);
  return (
    closing.length > 0 &&
    closing.every((term) => is(term, 'also', 'filler')) &&
    clause.some((term) => is(term, 'unknown')) &&
    clause.every((term) => term.start > orderStart && !is(term, 'item', 'option', 'count'))
  );
}

/** A word that no stage understood is kept, unless it is plainly small talk. */
function isUnclaimed(clause: readonly Term[], at: number, isTalk: boolean, orderStart: number): boolean {
  const [last, term, next] = [clause[at - 1], clause[at], clause[at + 1]];
  if (is(term, 'aside')) return !is(last, 'item', 'filler');
  if (is(term, ...DEGREES)) return !isTalk && clause.length > 1 && !(is(term, 'light') && is(last, 'count'));
  if (is(term, 'ordinary')) return term?.thai === true && is(last, 'no', 'want', 'with') && !isTalk;
  if (!term || !is(term, 'unknown')) return false;
  if ([last, next].some((near) => is(near, 'no', 'aside', ...DEGREES))) return !isTalk || !term.thai;
  // Wishes follow what they are about, so what comes well before the order is a greeting or a reason.
  const isPreamble = term.end < orderStart && !is(next, 'item', 'option');
  return !isTalk && !isPreamble && term.end - term.start > 1;
}

/** The wish with what qualifies it, and with the name that it describes: after it in English, before it in Thai. */
function widened(clause: readonly Term[], from: number, to: number): Term[] {
  let [first, last] = [from, to];
  const isEnglish = (at: number): boolean => /^[a-z]/.test(clause[at]?.text ?? '');
  const qualifies = (term: Term | undefined): boolean =>
    is(term, ...QUALIFYING) || (is(term, 'with') && term?.thai === true) || marked(term, 'inDishes');
  while (qualifies(clause[first - 1])) first--;
  // Little words inside a wish do not end it: หั่นเป็นชิ้นเล็ก.
  for (let at = last + 1; qualifies(clause[at]) || is(clause[at], ...LINKING); at++)
    if (qualifies(clause[at])) last = at;
  const standsAlone = is(clause[first], 'option', 'no', 'with', 'apart');
  const isSpent = is(clause[first - 2], 'item', 'option');
  if (
    isEnglish(first)
      ? is(clause[first - 1], 'count') && !isSpent
      : is(clause[first - 1], 'option', 'item') && !standsAlone
  )
    first--;
  if (isEnglish(last) && !is(clause[last], 'option', 'aside') && is(clause[last + 1], 'option', 'item')) last++;
  return clause.slice(first, last + 1);
}

import {
  after,
  before,
  is,
  marked,
  opensClause,
  rewrite,
  type Rewritten,
  seek,
  spanning,
  type Term,
} from '../terms.js';
import { dropListMarks, dropOwners, markLaterPlaces, markPointingOne } from './lists.js';
import { joinQualifiers, joinRanges, multiplyPacks } from './qualifiers.js';

/** Tells the numbers that count something from those that do not, and gives each its counting word. */
export function readCounts(terms: readonly Term[]): Term[] {
  return [
    dropListMarks,
    dropOwners,
    learnUnits,
    markPointingOne,
    markLaterPlaces,
    joinUnits,
    joinRanges,
    multiplyPacks,
    joinQualifiers,
  ].reduce((result, rule) => rule(result), [...terms]);
}

/** A word that follows a number and comes again before นึง or after อีก is a counting word, listed or not. */
function learnUnits(terms: readonly Term[]): Term[] {
  const isNew = (term: Term): boolean => term.thai && is(term, 'unknown') && !term.entry;
  const counting = new Set(
    terms.filter((term, at) => isNew(term) && is(terms[at - 1], 'number')).map(({ text }) => text),
  );
  const units = new Set(
    terms
      .filter(
        (term, at) =>
          counting.has(term.text) &&
          !is(terms[at - 1], 'number') &&
          (terms[at + 1]?.value === 1 || is(terms[at - 1], 'another')),
      )
      .map(({ text }) => text),
  );
  return terms.map((term) => (units.has(term.text) ? { ...term, kind: 'unit' } : term));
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
function measured(number: Term, word: Term | undefined, measures: Term['measures']): Rewritten {
  return { terms: [{ ...spanning(number, word), kind: 'request', measures, unit: word?.entry?.key }], used: 2 };
}

function weighed({ terms, at, term }: Spot, value: number, used: number): Rewritten {
  const words = terms.slice(at, at + used);
  const unit = words.find((word) => is(word, 'measure'))?.entry?.key;
  return { terms: [{ ...spanning(term, words.at(-1)), kind: 'request', measures: 'kilos', value, unit }], used };
}

function joinUnits(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at, done) => {
    const spot: Spot = { terms, at, done, term, last: done.at(-1), next: terms[at + 1], third: terms[at + 2] };
    if (is(term, 'number')) return measuringNumber(spot) ?? countingNumber(spot);
    return signedNumber(spot) ?? impliedNumber(spot);
  });
}

/** A term among its neighbours. `done` and `last` have been read already. */
interface Spot {
  readonly terms: readonly Term[];
  readonly at: number;
  readonly done: readonly Term[];
  readonly term: Term;
  readonly last: Term | undefined;
  readonly next: Term | undefined;
  readonly third: Term | undefined;
}

function count(
  { terms, at, done, term }: Spot,
  value: number | undefined,
  form: Term['form'],
  used: number,
): Rewritten {
  const words = terms.slice(at, at + used);
  // A counting word may name an option too, as a cone does.
  const options = words.filter((part) => is(part, 'menu') && !repeatsItem(part, done));
  const unit = words.find(isUnit)?.entry?.key;
  return { terms: [...options, { ...spanning(term, words.at(-1)), kind: 'count', value, form, unit }], used };
}

function unread({ terms, at, term }: Spot, used: number): Rewritten {
  return { terms: [{ ...spanning(term, terms[at + used - 1]), kind: 'request' }], used };
}

/** "Table 5", "+1", "x2", "-3": the word before a number says what it is. */
function signedNumber(spot: Spot): Rewritten | undefined {
  const { terms, at, term, last, next, third } = spot;
  if (!next || !is(next, 'number')) return undefined;
  if (marked(term, 'currency') && !term.thai && !next.spaced) return measured(next, term, 'money');
  if (marked(term, 'label') && !isUnit(third)) return unread(spot, 2);
  if (marked(term, 'adds') && !is(after(terms, at + 1, 'unit', 'filler'), 'menu', 'unknown'))
    return { ...term, kind: 'another' };
  if (marked(term, 'multiplies') && !is(last, 'menu')) return measured(next, term, 'times');
  if (is(term, 'times') && !is(last, 'count')) return count(spot, next.value, 'closed', is(third, 'unit') ? 3 : 2);
  const isNegative = term.text === '-' && !next.spaced && isMinus(terms, at);
  return isNegative ? count(spot, -(next.value ?? 0), 'bare', 2) : undefined;
}

/** "A", "half"; แก้วนึง and แก้วเดียว; and อีกแก้ว, อย่างละแก้ว or ขอแก้ว with no number at all. */
function impliedNumber(spot: Spot): Rewritten | undefined {
  const { term, last, next, third } = spot;
  const isKilo = (word: Term | undefined): boolean => is(word, 'measure') && marked(word, 'kilo');
  if (is(term, 'article', 'half') && isKilo(next)) return weighed(spot, is(term, 'half') ? 0.5 : 1, 2);
  if (isKilo(term) && term.thai && (next?.value === 1 || is(next, 'half')) && next?.thai)
    return weighed(spot, is(next, 'half') ? 1.5 : 1, 2);
  if (is(term, 'article'))
    return is(next, 'number') && !isKilo(third) && !marked(third, 'currency')
      ? { ...term, kind: 'filler' }
      : count(spot, 1, 'article', 1);
  if (is(term, 'half')) {
    if (is(next, 'unit') || marked(term, 'fraction')) return count(spot, 0.5, 'bare', is(next, 'unit') ? 2 : 1);
    return unread(spot, is(next, 'measure') ? 2 : 1);
  }
  if (!isUnit(term) || !term.thai) return undefined;
  if (is(next, 'number') && next?.thai && next.value === 1 && !isUnit(third)) return count(spot, 1, 'closed', 2);
  if (is(last, 'another', 'each') || marked(last, 'some')) return count(spot, 1, 'closed', 1);
  if (!is(term, 'unit') || is(third, 'number')) return undefined;
  if (is(last, 'want', 'no') && is(next, 'also', 'filler') && !is(third, 'menu')) return unread(spot, 1);
  const closes = !next || (next.spaced && !is(next, 'number')) || is(next, 'filler', 'stop', 'and');
  return is(last, 'menu') && !term.spaced && closes ? count(spot, 1, 'closed', 1) : undefined;
}

/** A number that counts no item. */
function measuringNumber(spot: Spot): Rewritten | undefined {
  const { done, term, last, next, third } = spot;
  const { value = 0 } = term;
  if (marked(next, 'currency') || (next?.text === '.' && third?.text === '-' && !third.spaced))
    return measured(term, next, 'money');
  if (is(next, 'measure') && marked(next, 'multiplies')) return measured(term, next, 'times');
  if (is(next, 'measure', 'chatter') && marked(next, 'people')) return measured(term, next, 'people');
  if (is(next, 'measure') && marked(next, 'kilo') && is(third, 'half') && !(third?.thai && third.spaced))
    return weighed(spot, value + 0.5, 3);
  if (is(next, 'measure')) return marked(next, 'kilo') ? weighed(spot, value, 2) : measured(term, next, undefined);
  const countsRequest = is(next, 'request') && !next?.thai && !is(third, 'menu') && !is(last, 'menu', 'times');
  if (countsRequest || marked(next, 'choices')) return unread(spot, 2);
  // "A pizza for two" counts people, and หวาน 75 is a percentage.
  const isPeople = marked(last, 'purpose') && is(done.at(-2), 'menu') && !is(next, 'menu', 'unit', 'ofThem', 'unknown');
  const isDegree = last?.entry?.vague && value >= 20 && !isUnit(next);
  const isMoney = value >= 20 && !isUnit(next) && done.slice(-4).some((word) => marked(word, 'money'));
  if (isMoney) return { ...term, kind: 'request', measures: 'money' };
  const isOfSomethingElse = value >= 50 && is(next, 'unknown') && !is(last, 'menu');
  if (isPeople) return { ...term, kind: 'request', measures: 'people' };
  return isDegree || isOfSomethingElse || endsOtherMatter(spot) ? unread(spot, 1) : undefined;
}

/** "…, member 1234" and โค้ด NEW50 close a clause that names nothing on the menu. */
function endsOtherMatter({ done, term, next }: Spot): boolean {
  const owner = seek(done, done.length, -1, 'filler');
  if (!is(done[owner], 'unknown', 'ordinary') || (next && !opensClause(next))) return false;
  if (done[owner]?.thai) return (term.value ?? 0) >= 100;
  const opener = before(done, owner, 'unknown', 'ordinary', 'filler', 'in', 'the');
  return is(opener, 'stop') || (is(opener, 'menu') && opener?.thai === true && !term.spaced);
}

function countingNumber(spot: Spot): Rewritten {
  const { terms, at, term, next, third } = spot;
  if (/\bpair\b/.test(term.text) && terms.slice(at + 1, at + 4).some(isPaired)) return count(spot, 1, 'bare', 1);
  if (is(next, 'times') && !is(third, 'number')) return count(spot, term.value, 'bare', 2);
  if (is(next, 'half') && marked(next, 'fraction')) return count(spot, (term.value ?? 0) + 0.5, 'bare', 2);
  const namesLine = next?.entry?.items.length
    ? is(third, 'no', 'number')
    : next?.spaced && is(third, 'number') && !third?.spaced;
  const opensOwnLine = (is(next, 'menu') && namesLine) || opensOtherItem(spot);
  return isUnit(next) && !opensOwnLine
    ? count(spot, term.value, term.thai || next?.thai ? 'closed' : 'bare', 2)
    : count(spot, term.value, 'bare', 1);
}

/** In ปีก2น่องเผ็ด1 the น่อง is no counting word but the next item, with an option and a count of its own. */
function opensOtherItem({ terms, at, done, next, third }: Spot): boolean {
  if (!next?.entry?.inItems.length || (third?.spaced && next.entry.items.length === 0)) return false;
  const to = seek(terms, at + 1, 1, 'menu', 'no', 'with', 'more');
  const options = terms.slice(at + 2, to);
  const isCounted =
    is(terms[to], 'number') &&
    options.length > 0 &&
    options.every(({ entry }) => !entry?.items.length || entry.options.length > 0);
  const earlier = done.slice(-5).flatMap(({ entry }) => (entry?.options.length ? [] : (entry?.inItems ?? [])));
  return isCounted && earlier.length > 0 && !next.entry.inItems.some((id) => earlier.includes(id));
}

/** A dash is a bullet in a list, and a separator when it touches the word before. */
function isMinus(terms: readonly Term[], at: number): boolean {
  if (at === 0) return !terms.some(({ text }) => text === '\n');
  return terms[at]?.spaced === true && terms[at - 1]?.text !== '\n';
}

import { overlap } from '../ids.js';
import {
  after,
  before,
  is,
  joined,
  marked,
  MODIFYING,
  namesFood,
  opensClause,
  rewrite,
  type Rewritten,
  seek,
  spanning,
  type Term,
} from '../terms.js';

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

const DOZEN = 12;
const WIDEST_GAP = 4;
const LONGEST_LOOK_BACK = 30;
/** Hardly anybody asks for an order in fewer. */
const FEWEST_MINUTES = 5;

/** "Two dozen", "half a dozen" and "a dozen and a half" become plain numbers. */
export function readDozens(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const from = is(term, 'number', 'half', 'article') ? at + 1 : at;
    if (!is(terms[from], 'dozen')) return undefined;
    const dozens = is(term, 'number') ? term.value! : is(term, 'half') ? 0.5 : 1;
    const tail = from + (is(terms[from + 1], 'and') && !term.thai ? 2 : 1);
    const addsHalf = is(terms[tail], 'half') && !is(terms[tail + 1], 'dozen') && !opensClause(terms[tail]);
    const isOne = from === at && terms[tail]?.value === 1 && terms[tail]?.thai && !terms[tail]?.spaced;
    const used = (addsHalf || isOne ? tail : from) - at + 1;
    return joined(terms, at, used, { kind: 'number', value: (dozens + (addsHalf ? 0.5 : 0)) * DOZEN });
  });
}

/** Tells the numbers that count something from those that do not, and gives each its counting word. */
export function joinUnits(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at, done) => {
    const spot: Spot = { terms, at, done, term, last: done.at(-1), next: terms[at + 1], third: terms[at + 2] };
    if (is(term, 'number')) return measuringNumber(spot) ?? countingNumber(spot);
    return (is(spot.next, 'number') ? signedNumber(spot) : undefined) ?? impliedNumber(spot);
  });
}

/** A counting word may be on the menu too, as a cone or a shot is. */
function isUnit(term: Term | undefined): boolean {
  const role = term?.entry?.role;
  return (
    is(term, 'unit', 'portion', 'dose') || (is(term, 'menu') && (role === 'portion' || (term!.thai && role === 'unit')))
  );
}

function count(
  { terms, at, done, term }: Spot,
  value: number | undefined,
  manner: Term['manner'],
  used: number,
): Rewritten {
  const words = terms.slice(at, at + used);
  const unit = words.find(isUnit)?.entry;
  const measures = unit?.role === 'portion' || unit?.role === 'dose' ? 'portions' : undefined;
  // The second "basket" of "flower basket, one basket" only counts the first.
  const repeatsItem = done.slice(-5).some(({ entry }) => entry && unit && overlap(entry.items, unit.inItems));
  const names = measures || (repeatsItem && !unit?.options.length) ? [] : words.filter((word) => is(word, 'menu'));
  return { terms: [...names, { ...spanning(term, words.at(-1)), kind: 'count', value, manner, unit, measures }], used };
}

/** A number and its word, which count no item unless a later stage finds a use for them. */
function measured({ terms, at, term, next }: Spot, used: number, measures?: Term['measures']): Rewritten {
  return joined(terms, at, used, { kind: 'request', measures, value: term.value ?? next?.value });
}

/** "Table 5", "+1", "x2", "-3": the word before a number says what it is. */
function signedNumber(spot: Spot): Rewritten | undefined {
  const { terms, at, term, last, next, third } = spot;
  if (marked(term, 'currency') && !term.thai && !next!.spaced) return measured(spot, 2, 'money');
  const isOfParty = isUnit(third) || marked(third, 'people') || is(last, 'want');
  if (marked(term, 'table') && !isOfParty && terms.some(({ entry }) => entry?.items.length))
    return joined(terms, at, 2, { kind: 'remark', measures: 'table', entry: undefined });
  if (marked(term, 'we') && (!third || opensClause(third))) return measured(spot, 2, 'people');
  if (marked(term, 'label') && !isUnit(third)) return measured(spot, 2);
  if (marked(term, 'adds') && !is(after(terms, at + 1, 'unit', 'filler'), 'menu', 'unknown'))
    return { ...term, kind: 'another' };
  if (is(term, 'times') && !is(last, 'count')) return count(spot, next!.value, 'closed', is(third, 'unit') ? 3 : 2);
  // A dash is a bullet in a list, and a separator when it touches the word before.
  const isMinus = at === 0 ? !terms.some(({ text }) => text === '\n') : term.spaced && last?.text !== '\n';
  return term.text === '-' && !next!.spaced && isMinus ? count(spot, -next!.value!, 'bare', 2) : undefined;
}

/** "A" and "half". In Thai, "one" may follow its counting word, or be left out. */
function impliedNumber(spot: Spot): Rewritten | undefined {
  const { term, last, next, third } = spot;
  if (is(term, 'article')) {
    if (marked(next, 'pairOf')) return count(spot, 1, 'bare', 2);
    return is(next, 'number') && !is(third, 'measure') ? { ...term, kind: 'filler' } : count(spot, 1, 'article', 1);
  }
  // Dictation writes "can I get to lattes".
  const isPluralNext = [next, third].some((near) => near?.plural && near.entry?.items.length);
  if (marked(term, 'soundsLikeTwo') && (is(last, 'want') || marked(last, 'orders')) && is(next, 'menu') && isPluralNext)
    return count(spot, 2, 'bare', 1);
  if (is(term, 'half')) {
    if (is(next, 'unit')) return count(spot, 0.5, 'bare', 2);
    // "Half pepperoni, half Hawaiian" is not two pizzas.
    const isShared =
      spot.terms.filter((one) => is(one, 'half')).length > 1 &&
      !spot.terms.some((one) => is(one, 'number') && one.value !== 1);
    const isPart = marked(term, 'fraction') || (isShared && !next?.entry?.options.length);
    return isPart && next?.entry?.items.length ? count(spot, 0.5, 'bare', 1) : measured(spot, 1);
  }
  // The Thai for "one plate" is also a kind of dish, and so the name of many a category.
  if (marked(term, 'single') && is(last, 'menu') && !term.entry?.items.length)
    return { ...term, kind: 'count', value: 1, manner: 'closed', entry: undefined };
  if (!term.thai || !isUnit(term)) return undefined;
  if (is(next, 'number') && next?.thai && next.value === 1 && !isUnit(third)) return count(spot, 1, 'closed', 2);
  if (is(last, 'another', 'each') || marked(last, 'some')) return count(spot, 1, 'closed', 1);
  const closes = !next || (next.spaced && !is(next, 'number')) || is(next, 'filler', 'stop', 'and');
  const isBare = is(term, 'unit') && is(last, 'menu') && !term.spaced && closes && !is(third, 'number');
  return isBare ? count(spot, 1, 'closed', 1) : undefined;
}

/** A number that counts no item. */
function measuringNumber(spot: Spot): Rewritten | undefined {
  const { done, term, last, next, third } = spot;
  // A time or an address stood between the two, and has been blanked.
  if (next && next.start - term.end > WIDEST_GAP && term.value! < 20) return undefined;
  const isLarge = term.value! >= 20 && !isUnit(next);
  if (marked(next, 'currency') || (next?.text === '.' && third?.text === '-')) return measured(spot, 2, 'money');
  if (is(next, 'measure') && marked(next, 'multiplies')) return measured(spot, 2, 'times');
  if (is(next, 'measure', 'chatter') && marked(next, 'people')) return measured(spot, 2, 'people');
  if (marked(next, 'thousands') && !next!.spaced) return measured(spot, 2);
  const countsRequest =
    is(next, 'request') && !next?.thai && !next?.measures && !is(third, 'menu') && !is(last, 'menu');
  if (is(next, 'measure') || marked(next, 'choices') || (countsRequest && next?.plural)) return measured(spot, 2);
  if (isLarge && done.slice(-4).some((word) => marked(word, 'money'))) return measured(spot, 1, 'money');
  // "A pizza for two" counts people, and "sweet 75" is a percentage.
  const isShare = term.value === 1 && spot.terms.some((other) => is(other, 'rest'));
  if (marked(last, 'purpose') && !isShare && is(done.at(-2), 'menu') && !is(next, 'menu', 'unit', 'ofThem', 'unknown'))
    return measured(spot, 1, 'people');
  if (isLarge && marked(last, 'gauges')) return { ...term, kind: 'chatter' };
  // "My bus leaves in ten, so…"
  if (marked(last, 'within') && !isUnit(next) && (!next || opensClause(next) || marked(next, 'concludes')))
    return is(done.at(-2), 'add', 'want', 'with') || countsDishes(spot) ? undefined : { ...term, kind: 'chatter' };
  // "Member 1234" closes a clause that names nothing on the menu.
  const isCode =
    isLarge && is(before(done, done.length, 'filler'), 'unknown', 'ordinary') && (!last?.thai || term.value! >= 100);
  return (isLarge && last?.entry?.vague && !last.entry.inItems.length) || (isCode && (!next || opensClause(next)))
    ? measured(spot, 1)
    : undefined;
}

/** "No onion in one" is no time: its clause says how a dish is made, and there are that many dishes. */
function countsDishes({ done, term, last }: Spot): boolean {
  const near = done.slice(-LONGEST_LOOK_BACK, -1);
  const isDish = ({ entry }: Term): boolean => !!entry?.items.length && entry.options.length === 0;
  const clause = near.slice(near.findLastIndex((word) => opensClause(word) || isDish(word)) + 1);
  const isWish = clause.some((word) => is(word, ...MODIFYING, 'request') || word.entry?.options.length);
  const counts = near.flatMap((word) => (is(word, 'count') ? word.value! : []));
  const most = counts.length > 0 || near.some(isDish) ? Math.max(1, ...counts) : FEWEST_MINUTES - 1;
  return is(last, 'in') && (isWish || namesFood(clause)) && term.value! <= most;
}

function countingNumber(spot: Spot): Rewritten {
  const { term, next, third } = spot;
  if (marked(next, 'pieces') && third?.text === '.' && !third.spaced) return count(spot, term.value, 'bare', 3);
  if (is(next, 'times') && !is(third, 'number')) return count(spot, term.value, 'bare', 2);
  if (is(next, 'and') && marked(third, 'fraction')) return count(spot, term.value! + 0.5, 'bare', 3);
  if (!isUnit(next) || opensLine(spot)) return count(spot, term.value, 'bare', 1);
  return count(spot, term.value, term.thai || next?.thai ? 'closed' : 'bare', 2);
}

/** In "wing 2 drumstick 1", the drumstick is no counting word but the next line, with a count of its own. */
function opensLine({ terms, at, next, third }: Spot): boolean {
  if (!is(next, 'menu')) return false;
  if (!next?.entry?.items.length) return next!.spaced && is(third, 'number') && !isUnit(terms[at + 3]);
  return is(third, 'no') || is(terms[seek(terms, at + 1, 1, 'with', 'more')], 'number');
}

import type { Menu } from '../menu.js';
import {
  after,
  before,
  is,
  joined,
  marked,
  rewrite,
  type Rewritten,
  seek,
  type Setting,
  spanning,
  type Term,
} from '../terms.js';

/** "2 shots" and "two sugars" count an add-on and not the dish. */
export function countPortions(terms: readonly Term[], { menu }: Setting): Term[] {
  return rewrite(terms, (term, at, done) => {
    const next = terms[at + 1];
    const spot = { terms, at, done, menu };
    if (is(term, 'option')) return countedAfter(term, spot);
    if (is(term, 'count')) return term.measures === 'portions' ? countedBefore(term, spot) : countedTopping(term, spot);
    if (!is(term, 'portion', 'dose')) return undefined;
    const ids = term.entry?.inOptions ?? [];
    const namesAddOn = ids.length > 0 && !is(marked(next, 'of') ? terms[at + 2] : next, 'option', 'item');
    return namesAddOn ? { ...term, kind: 'option', ids } : undefined;
  });
}

interface Spot {
  readonly terms: readonly Term[];
  readonly at: number;
  readonly done: readonly Term[];
  readonly menu: Menu;
}

/** What is measured by the spoon or the pump is charged once, and the line says how much. */
function portioned(option: Term, count: Term, menu: Menu): Term {
  const { value = 1, unit } = count;
  const isOfOther = unit?.inOptions.length && !option.ids.some((id) => unit.inOptions.includes(id));
  const isCounted = unit?.role !== 'dose' && !isOfOther && option.ids.every((id) => !menu.isExclusive(id));
  const isWhole = isCounted && Number.isInteger(value) && value > 0 && count.upTo === undefined;
  return { ...spanning(option, count), portions: isWhole ? value : undefined, noted: !isWhole && value !== 1 };
}

/** The Thai order: the add-on, then how many. Said after the count of dishes, that is a total for the edits to share out. */
function countedAfter(option: Term, { terms, at, done, menu }: Spot): Rewritten | undefined {
  const to = seek(terms, at, 1, 'more', 'to', 'want', 'also');
  const count = terms[to];
  // One person has one dish, so in "Ann - noodles, egg 2" there are two eggs.
  const isOnesOwn =
    option.spaced &&
    count?.manner === 'bare' &&
    is(before(done, done.length, 'option', 'item', 'with', 'more', 'stop'), 'person');
  if (
    !count ||
    !is(count, 'count') ||
    (count.manner !== 'closed' && !isOnesOwn) ||
    option.ids.some((id) => menu.isExclusive(id))
  )
    return undefined;
  const lead = before(done, done.length, 'option', 'with', 'more', 'add', 'filler', 'want', 'and', 'unknown');
  // "Egg 2 pieces 3 plates" has a second count for the dish.
  const isPortion =
    count.measures === 'portions' ||
    (isOnesOwn && option.ids.every((id) => menu.isAddOn(id))) ||
    (is(lead, 'item') && is(terms[to + 1], 'count'));
  const isOfOther = count.unit?.inOptions.length && !option.ids.some((id) => count.unit!.inOptions.includes(id));
  const isPerDish = is(lead, 'item') || count.each || count.unit?.role === 'dose';
  return isPortion && isPerDish && !isOfOther
    ? { terms: [portioned(option, count, menu)], used: to - at + 1 }
    : undefined;
}

/** "Two pumps of vanilla", "2 shots". A scoop may count the ice cream itself. */
function countedBefore(count: Term, { terms, at, done, menu }: Spot): Rewritten | undefined {
  const to = seek(terms, at, 1, 'filler', 'extra');
  const [last, next] = [before(done, done.length, 'more', 'another', 'to', 'want', 'also'), terms[to]];
  const own = count.unit?.inOptions ?? [];
  if (count.manner !== 'closed' && is(next, 'option'))
    return { terms: [portioned(next!, count, menu)], used: to - at + 1 };
  const isOfLast = is(last, 'option') && (own.length === 0 || last!.ids.some((id) => own.includes(id)));
  if (count.manner === 'closed' && isOfLast && !menu.isExclusive(last!.ids[0]!)) return undefined;
  const countsGoods = marked({ text: count.unit?.key ?? '' }, 'countsGoods') && is(last, 'item');
  if (countsGoods || (count.manner !== 'closed' && is(next, 'item'))) return { ...count, measures: undefined };
  const option: Term = { ...count, kind: 'option', ids: own, manner: undefined, measures: undefined, each: false };
  return own.length > 0 && !own.every((id) => menu.isExclusive(id))
    ? portioned(option, count, menu)
    : { ...count, kind: 'request' };
}

/** "A coffee with two sugars" is one coffee, but "three tacos with two beef and one pork" shares out the three. */
function countedTopping(count: Term, { terms, at, done, menu }: Spot): Rewritten | undefined {
  const to = seek(terms, at, 1, 'extra');
  const topping = terms[to];
  if (!topping || topping.thai || count.manner !== 'bare' || is(after(terms, to, 'option', 'unknown'), 'item'))
    return undefined;
  const link = seek(done, done.length, -1, 'and', 'option', 'request', 'stop');
  const goesOn = topping.plural || done.slice(link + 1).some(({ portions }) => portions);
  if (!(is(done[link], 'with', 'add') || topping.plural) || (link < done.length - 1 && !goesOn)) return undefined;
  const host = before(done, link + 1, 'with', 'item', 'option', 'unknown', 'filler');
  const isEach = is(terms[to + 1], 'each');
  if (is(host, 'count') && host!.value! > count.value! && !isEach && !topping.plural) return undefined;
  const used = to - at + 1 + Number(isEach);
  if (is(topping, 'unknown') && is(done[link], 'with')) return joined(terms, at, used, { kind: 'request' });
  if (!is(topping, 'option') || topping.ids.some((id) => menu.isExclusive(id))) return undefined;
  if (!is(done[link], 'with', 'add', 'item') && link >= 0) return undefined;
  return { terms: [marked(count, 'loose') ? spanning(topping, count) : portioned(topping, count, menu)], used };
}

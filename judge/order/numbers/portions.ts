import type { Menu } from '../menu.js';
import {
  after,
  before,
  is,
  marked,
  rewrite,
  type Rewritten,
  seek,
  type Setting,
  spanning,
  type Term,
} from '../terms.js';
import { COUNTED_THINGS } from '../words/glossary.js';

/** "2 shots" and ไข่ดาว 2 ฟอง count the option, which a line cannot hold, so the kitchen is told. */
export function countPortions(terms: readonly Term[], { menu }: Setting): Term[] {
  return rewrite(terms, (term, at, done) => {
    // Where the egg is the item, ฟอง counts it.
    if (is(term, 'count') && is(terms[at + 1], 'portion') && isCountedBy(done.at(-1), terms[at + 1]))
      return { terms: [{ ...spanning(term, terms[at + 1]), form: 'closed' }], used: 2 };
    if (is(term, 'count')) return countedBefore(terms, term, at) ?? countedTopping(terms, term, at, done, menu);
    return countedAfter(terms, term, at) ?? countedRequest(terms, term, at);
  });
}

function isCountedBy(item: Term | undefined, portion: Term | undefined): boolean {
  const thing = COUNTED_THINGS.find(([word]) => word === portion?.text)?.[1];
  return is(item, 'item') && thing !== undefined && (item?.text.startsWith(thing) ?? false);
}

function isPortion(word: Term | undefined): boolean {
  return is(word, 'portion') || word?.entry?.role === 'portion';
}

function countedAfter(terms: readonly Term[], term: Term, at: number): Rewritten | undefined {
  const [next, third] = [terms[at + 1], terms[at + 2]];
  const isOwnPortion = !third?.entry?.inOptions.length || third.entry.inOptions.some((id) => term.ids.includes(id));
  if (is(term, 'option') && is(next, 'count') && is(third, 'portion') && isOwnPortion)
    return { terms: [{ ...spanning(term, third), noted: next?.value !== 1 }], used: 3 };
  if (!is(term, 'portion')) return undefined;
  if (term.thai && is(next, 'count') && next?.thai) return { terms: [], used: 2 };
  const standsAlone = !is(after(terms, at, 'filler'), 'option', 'item');
  return term.entry?.inOptions.length && standsAlone
    ? { ...term, kind: 'option', ids: term.entry.inOptions }
    : undefined;
}

/** ช้อนเพิ่ม 3 ชุด counts spoons, and ขอน้ำจิ้ม 2 ถุง dips. */
function countedRequest(terms: readonly Term[], term: Term, at: number): Rewritten | undefined {
  if (!term.thai || !is(term, 'request') || term.measures) return undefined;
  const isMore = is(terms[at + 1], 'more', 'another') && !terms[at + 1]?.spaced;
  const isAskedFor = is(terms[at - 1], 'want', 'more', 'add') && !term.spaced && marked(term, 'handedOut');
  const used = isMore ? 3 : 2;
  const count = terms[at + used - 1];
  return (isMore || isAskedFor) && is(count, 'count') ? { terms: [spanning(term, count)], used } : undefined;
}

function countedBefore(terms: readonly Term[], count: Term, at: number): Rewritten | undefined {
  const next = terms[at + 1];
  if (!next || !isPortion(next) || is(after(terms, at + 1, 'filler'), 'item')) return undefined;
  const [portion, noted] = [spanning(next, count), count.value !== 1];
  if (is(next, 'option') && !is(after(terms, at + 1, 'option'), 'item'))
    return { terms: [{ ...portion, noted }], used: 2 };
  if (!is(next, 'portion')) return undefined;
  const named = is(after(terms, at + 1, 'filler'), 'option') ? [] : (next.entry?.inOptions ?? []);
  if (named.length > 0) return { terms: [{ ...portion, kind: 'option', ids: named, noted }], used: 2 };
  return { terms: [{ ...portion, kind: noted ? 'request' : 'filler' }], used: 2 };
}

/** "A coffee with two sugars" is one coffee, but "three tacos with two beef and one pork" shares out the three. */
function countedTopping(
  terms: readonly Term[],
  count: Term,
  at: number,
  done: readonly Term[],
  menu: Menu,
): Rewritten | undefined {
  const to = seek(terms, at, 1, 'extra');
  const topping = terms[to];
  if (!topping || topping.thai || count.form !== 'bare' || is(after(terms, to, 'option', 'unknown'), 'item'))
    return undefined;
  const link = seek(done, done.length, -1, 'and', 'option', 'request', 'stop');
  const goesOn = marked(count, 'loose') || done.slice(link + 1).some(({ value }) => value !== undefined);
  if (!is(done[link], 'with') || (link < done.length - 1 && !goesOn)) return undefined;
  const isFree = is(topping, 'option') && topping.ids.every((id) => !menu.isExclusive(id));
  const host = before(done, link, 'item', 'option', 'unknown', 'filler');
  const isShared = is(host, 'count') && (host?.value ?? 1) > (count.value ?? 1);
  const isEach = is(terms[to + 1], 'each');
  if (!(isFree || is(topping, 'unknown')) || (isShared && !isEach && !topping.text.endsWith('s'))) return undefined;
  const counted = { ...spanning(topping, count), value: count.value };
  const wish: Term = isFree ? { ...counted, noted: count.value !== 1 } : { ...counted, kind: 'request' };
  return { terms: [wish], used: to - at + 1 + Number(isEach) };
}

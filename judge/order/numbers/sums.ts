import type { Menu } from '../menu.js';
import { after, before, is, marked, rewrite, seek, type Setting, type Term } from '../terms.js';
import { askedFor, offersOf, timesIn } from './prices.js';

/** A smaller number is a count, even where it is the item's price too. */
const LEAST_BARE_PRICE = 30;

/** Finds the sums of money that say how much is wanted, and makes them counts, for the edits to work out. */
export function readSums(terms: readonly Term[], { menu, drafted }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    if (term.measures !== 'money' && !isBarePrice(terms, at, menu)) return undefined;
    const host = hostOf(terms, at);
    const items = terms[host]?.ids ?? (amendsDraft(terms, at) ? drafted : []);
    const isPayment = terms.slice(Math.max(0, at - 2), at).some((word) => marked(word, 'money'));
    const isPriced = items.length > 0 && items.every((id) => menu.item(id)?.price);
    const counts = isPriced && !isPayment && !isSurcharge(terms, at, menu) && !hasOwnCount(terms, host, at);
    return {
      ...(counts ? asCount(terms, term, at, host) : { ...term, kind: 'request', form: undefined }),
      measures: 'money',
    };
  });
}

/** Two kilos of what has no weights to choose from is two of it. The kitchen sees the words, as the menu names no unit. */
export function readKilos(terms: readonly Term[], { menu, drafted }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    if (term.measures !== 'kilos' || !is(term, 'request')) return undefined;
    const host = hostOf(terms, at);
    const [item] = terms[host]?.ids ?? (terms.some((other) => is(other, 'item', 'unknown')) ? [] : drafted.slice(-1));
    if (!item || menu.namesWeight(item) || hasOwnCount(terms, host, at)) return undefined;
    return { ...asCount(terms, term, at, host), noted: true };
  });
}

function asCount(terms: readonly Term[], term: Term, at: number, host: number): Term {
  return {
    ...term,
    kind: 'count',
    form: host > at ? 'bare' : 'closed',
    each: term.each === true || is(terms[at - 1], 'each'),
  };
}

/** กะเพราไก่ 60 is the plate that costs sixty. */
function isBarePrice(terms: readonly Term[], at: number, menu: Menu): boolean {
  const { form, unit, value = 0 } = terms[at] ?? {};
  if (form !== 'bare' || unit || value < LEAST_BARE_PRICE) return false;
  const host = seek(terms, at, -1, 'option', 'unit', 'filler', 'each');
  const items = is(terms[host], 'item') ? (terms[host]?.ids ?? []) : [];
  const chosen = askedFor(terms.slice(host, at));
  return items.some((id) => offersOf(id, chosen, menu).some(({ price }) => timesIn(value, price) === 1));
}

/** เพิ่มไข่ดาว 10 บาท says what the egg costs. */
function isSurcharge(terms: readonly Term[], at: number, menu: Menu): boolean {
  const option = before(terms, at, 'more', 'filler');
  return is(option, 'option') && (option?.ids.some((id) => menu.priceOf(id) === terms[at]?.value) ?? false);
}

/** Where the item that the sum is about stands: -1 if nowhere. */
function hostOf(terms: readonly Term[], at: number): number {
  const earlier = seek(
    terms,
    at,
    -1,
    'option',
    'unit',
    'filler',
    'in',
    'each',
    'want',
    'count',
    'becomes',
    'only',
    'more',
    'another',
  );
  const later = seek(terms, at, 1, 'option', 'filler', 'the', 'in');
  const beyondStops = seek(terms, at, -1, 'option', 'stop', 'unknown', 'filler', 'request');
  const leads =
    is(before(terms, earlier, 'option', 'filler'), 'request', 'count') &&
    is(terms[later], 'item') &&
    !terms[later]?.thai;
  return [...(leads ? [] : [earlier]), later, beyondStops].find((index) => is(terms[index], 'item')) ?? -1;
}

function hasOwnCount(terms: readonly Term[], host: number, at: number): boolean {
  if (host < 0) return false;
  const [first, last] = [Math.min(host, at), Math.max(host, at)];
  const trailing = seek(terms, last, 1, 'option', 'filler', 'want', 'stop');
  return (
    terms.slice(first + 1, last).some((term) => is(term, 'count')) ||
    (!terms[host]?.thai &&
      is(before(terms, first, 'option'), 'count') &&
      before(terms, first, 'option')?.form !== 'closed') ||
    (is(terms[trailing], 'count') && (terms[host]?.thai === true || !is(after(terms, trailing, 'option'), 'item')))
  );
}

/** เพิ่มอีก 20 บาท and เอา 50 บาทดีกว่า. Any other sum by itself may be haggling. */
function amendsDraft(terms: readonly Term[], at: number): boolean {
  return is(terms[at - 1], 'more', 'another', 'add') || is(after(terms, at, 'filler'), 'instead');
}

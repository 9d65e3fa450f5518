import { toTheGram } from '../../line.js';
import type { Menu } from '../menu.js';
import { after, before, is, marked, rewrite, type Rewritten, seek, type Setting, type Term } from '../terms.js';

// Goods that are asked for by weight or by a sum of money.

/** A smaller number is a count, even where it is the item's price too. */
const LEAST_BARE_PRICE = 30;
/** A word that fits more items than this is asked about before any of them is weighed or priced. */
const MOST_CANDIDATES = 8;

/** A weight is a count of what is sold by the kilo, and otherwise picks the size or the pack that weighs so much. */
export function readWeights(terms: readonly Term[], { menu, drafted, topic }: Setting): Term[] {
  const narrowed = new Map<Term, readonly string[]>();
  const read = rewrite(terms, (term, at) => {
    if (term.measures !== 'kilos') return undefined;
    const host = hostOf(terms, at);
    const earlier = terms.slice(0, at).findLast((other) => is(other, 'item'))?.ids;
    const ids = (terms[host]?.ids ?? earlier ?? (topic.length > 0 ? topic : drafted.slice(-1))).slice(
      0,
      MOST_CANDIDATES,
    );
    const items = ids.flatMap((id) => menu.item(id) ?? []);
    const count = asCount(terms, at, host);
    if (items.some(({ unit }) => unit === 'kg')) return hasOwnCount(terms, host, at) ? undefined : count;

    const packs = items.filter((item) => menu.weightIn(item) === term.value).map(({ id }) => id);
    if (packs.length > 0 && terms[host]) narrowed.set(terms[host], packs);
    if (packs.length > 0) return { ...term, kind: 'filler', measures: undefined };
    const sizes = menu.groupsOf(ids[0]).flatMap(({ options }) => options);
    const [size] = [...sizes, ...items.slice(0, 1)]
      .map((named) => ({ named, times: toTheGram(term.value! / (menu.weightIn(named) ?? NaN)) }))
      .filter(({ times }) => Number.isInteger(times))
      .sort((a, b) => a.times - b.times);
    const option: Term[] = sizes.some((one) => one === size?.named)
      ? [{ ...term, kind: 'option', ids: [size!.named.id], whole: true, measures: undefined }]
      : [];
    if (size?.times === 1) return { terms: option, used: 1 };
    if (items.length === 0 || hasOwnCount(terms, host, at)) return undefined;
    // With no weight on the menu, two kilos is two, and the line says so. A part of one is for a person to look at.
    const isSized = [...sizes, ...items].some((named) => menu.weightIn(named));
    const value = size?.times ?? (isSized ? NaN : term.value);
    const times: Term = { ...count, value, measures: undefined, noted: !size };
    return { terms: term.thai || host < at ? [...option, times] : [times, ...option], used: 1 };
  });
  return read.map((term) => (narrowed.has(term) ? { ...term, ids: narrowed.get(term)! } : term));
}

/** A sum buys one of whatever size costs just that, and otherwise as much as it pays for. */
export function readSums(terms: readonly Term[], { menu, drafted }: Setting): Term[] {
  return rewrite(terms, (term, at): Rewritten | undefined => {
    const isBare = term.manner === 'bare' && !term.unit && !term.measures && term.value! >= LEAST_BARE_PRICE;
    if (term.measures !== 'money' && !isBare) return undefined;
    const host = hostOf(terms, at);
    // Any other sum by itself may be haggling.
    const amends = is(terms[at - 1], 'more', 'another', 'add') || is(after(terms, at, 'filler'), 'instead');
    const [id, ...others] = terms[host]?.ids ?? (amends ? drafted.slice(-1) : []);
    const item = others.length === 0 ? menu.item(id) : undefined;
    const chosen = terms.slice(Math.max(host, 0), at).flatMap((near) => (is(near, 'option') ? near.ids : []));
    const isPayment = terms.slice(Math.max(0, at - 2), at).some((word) => marked(word, 'money'));
    const isSurcharge = before(terms, at, 'more', 'filler')?.ids.some((one) => menu.priceOf(one) === term.value);
    if (!item?.price || isPayment || isSurcharge) return undefined;

    const price = chosen.reduce((sum, option) => sum + menu.priceOf(option), item.price);
    const size = sizeAt(term.value! - price, item.id, menu);
    if (size) return { ...term, kind: 'option', ids: [size], whole: true, manner: undefined, measures: undefined };
    const times = toTheGram(term.value! / price);
    if (isBare && (times !== 1 || host > at)) return undefined;
    if (hasOwnCount(terms, host, at)) return { ...term, kind: 'filler', manner: undefined };
    const count = { ...asCount(terms, at, host), measures: item.unit && ('kilos' as const) };
    const isExact = item.unit || Number.isInteger(times) || times < 1;
    return isExact ? { ...count, value: times } : { ...count, value: Math.floor(times), upTo: Math.ceil(times) };
  });
}

function sizeAt(surcharge: number, item: string, menu: Menu): string | undefined {
  const sizes = menu.groupsOf(item).flatMap(({ choose, options }) => (choose === 'any' ? [] : options));
  const fitting = sizes.filter(({ price }) => surcharge > 0 && price === surcharge);
  return (fitting.find(({ id }) => !menu.isEssential(id)) ?? fitting[0])?.id;
}

function asCount(terms: readonly Term[], at: number, host: number): Term {
  return { ...terms[at]!, kind: 'count', manner: host > at ? 'bare' : 'closed', each: is(terms[at - 1], 'each') };
}

/** Where the item that a weight or a sum is about stands: -1 if nowhere. In English it may follow. */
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
    'to',
    'only',
    'more',
    'another',
    'unknown',
    'request',
  );
  const later = seek(terms, at, 1, 'option', 'filler', 'the', 'in', 'ofThem');
  const isTaken = terms.slice(Math.max(0, earlier), at).some(({ measures }) => measures);
  const leads = is(terms[later], 'item') && (isTaken ? !terms[later]!.thai : marked(terms[at + 1], 'of'));
  return [...(leads ? [] : [earlier]), later].find((index) => is(terms[index], 'item')) ?? -1;
}

function hasOwnCount(terms: readonly Term[], host: number, at: number): boolean {
  const [first, last] = [Math.min(host, at), Math.max(host, at)];
  if (host < 0) return false;
  if (terms.slice(first + 1, last).some((term) => is(term, 'count'))) return true;
  return is(
    terms[host]!.thai ? after(terms, last, 'option', 'filler', 'want') : before(terms, first, 'option'),
    'count',
  );
}

import { askedFor, type Offer, offersOf, timesIn } from '../numbers/prices.js';
import type { Phrase } from '../phrases.js';
import type { Term } from '../terms.js';
import type { Workbench } from './workbench.js';

/** The phrase with a plain count in place of a sum or a range. Undefined until the customer has chosen one. */
export function withPlainCount(said: Phrase, bench: Workbench): Phrase | undefined {
  const sum = [said.count, ...said.terms].find((term) => term?.measures === 'money');
  const phrase = sum ? bought(said, sum, bench) : said;
  const { count } = phrase;
  if (count?.upTo === undefined) return phrase;
  const value = bench.pick([count.value, count.upTo], [count]);
  return value === undefined ? undefined : { ...phrase, count: { ...count, value } };
}

/** A sum buys one of whatever costs just that, and otherwise as many as it pays for. */
function bought(phrase: Phrase, sum: Term, bench: Workbench): Phrase {
  const isCount = sum === phrase.count;
  const row = phrase.item || !isCount ? undefined : bench.latest();
  const chosen = [...askedFor(phrase.options), ...(row?.options ?? [])];
  const items = phrase.item?.ids ?? (row ? [row.item] : []);
  const offers = items.flatMap((item) => offersOf(item, chosen, bench.menu));
  const times = ({ price }: Offer): number => timesIn(sum.value ?? 0, price);
  const exact = offers.filter((offer) => times(offer) === 1);
  if (exact.length > 0)
    return { ...narrowedTo(exact, phrase, sum), count: isCount ? { ...sum, value: 1 } : phrase.count };
  if (!isCount) return phrase;

  const [many = 0, ...others] = new Set(offers.filter(({ option }) => !option).map(times));
  if (others.length > 0) {
    // Which item is meant must be asked first, so the sum goes to the kitchen.
    bench.unplaced.add(sum);
    return { ...phrase, count: undefined };
  }
  // Less than one is for a person to look at.
  const isWhole = Number.isInteger(many) || many < 1;
  return {
    ...phrase,
    count: { ...sum, ...(isWhole ? { value: many } : { value: Math.floor(many), upTo: Math.ceil(many) }) },
  };
}

function narrowedTo(offers: readonly Offer[], phrase: Phrase, sum: Term): Phrase {
  const plain = offers.filter(({ option }) => !option);
  const likeliest = plain.length > 0 ? plain : offers;
  const ids = [...new Set(likeliest.flatMap(({ option }) => option ?? []))];
  return {
    ...phrase,
    item: phrase.item && { ...phrase.item, ids: [...new Set(likeliest.map(({ item }) => item))] },
    options: ids.length > 0 ? [...phrase.options, { ...sum, kind: 'option', ids, whole: true }] : phrase.options,
  };
}

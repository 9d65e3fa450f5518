import { asAskedAbout, parseOption } from '../../line.js';
import { MARKS } from '../language.js';
import { isWish, wordsOfWish } from '../menu.js';
import { has, type Phrase } from '../phrases.js';
import { refusedBy } from '../refusals.js';
import { is, marked, type Term } from '../terms.js';
import { optionsAndWishesOf, type Row } from './rows.js';
import type { Workbench } from './workbench.js';

/** One line, or one for each of several options that rule each other out: "2 lattes, hot and iced". */
export function addLines(phrase: Phrase, item: string, bench: Workbench): void {
  const { menu, rows } = bench;
  const { count, options } = phrase;
  const quantity = count?.value ?? 1;
  const discussed = optionsDiscussed(phrase, item, bench);
  if (!discussed) return void (bench.adrift = true);
  const named = options.filter(({ whole, modifier }) => whole && !modifier);
  const ids = named.map((option) => option.ids.find((id) => menu.takes(item, id)));
  const first = ids.find((id) => ids.some((other) => menu.clash(id, other)));
  const rivals = first
    ? named.filter((_, at) => ids.indexOf(ids[at]) === at && (ids[at] === first || menu.clash(first, ids[at])))
    : [];
  const others = [
    ...phrase.selectors,
    ...options.filter((option) => !first || !option.ids.some((id) => menu.groupOf(id) === menu.groupOf(first))),
  ];
  // In "a shirt, black M, white L", each colour has its size.
  const rivalling = others.filter((option) => others.some((other) => menu.clash(option.ids[0], other.ids[0])));
  const partners = rivalling.length === rivals.length ? rivalling : [];
  const diners = phrase.terms.filter((term) => marked(term, 'diner') || marked(term, 'forSomebody'));
  const isListed = !count && (has(phrase, 'and') || partners.length > 0 || diners.length >= rivals.length);
  if (first && (count?.each || quantity === rivals.length || isListed)) {
    const shared = others.filter((option) => !partners.includes(option));
    for (const [at, rival] of rivals.entries())
      bench.dress(
        [rows.add(item, count?.each ? quantity : 1, discussed)],
        [...shared, ...partners.slice(at, at + 1), rival],
      );
    return;
  }
  const isLikeLast =
    (has(phrase, 'same') && has(phrase, 'but')) || phrase.terms.some((term) => marked(term, 'likewise'));
  const copied = isLikeLast
    ? bench.latest()?.options.filter((id) => menu.groupOf(id) && menu.isExclusive(id))
    : discussed;
  const row = rows.add(item, quantity, copied);
  if (!count) bench.uncounted.add(row);
  const rival = bench.pick(rivals, rivals);
  const late = others.filter((option) => isForDish(option, phrase, row, bench));
  if (late.length > 0) bench.dress([bench.focus!], late);
  bench.dress([row], [...(rival ? [rival] : []), ...others.filter((option) => !late.includes(option))]);
}

/**
 * "I'll take one" and "that latte" mean the dish as it was asked about. If that was in several ways, and the phrase
 * settles none of them, the bot asks. Undefined until it has its answer.
 */
function optionsDiscussed(phrase: Phrase, item: string, bench: Workbench): readonly string[] | undefined {
  if (phrase.item && !has(phrase, 'the', 'it', 'same')) return [];
  const isSettled = (id: string): boolean =>
    phrase.options.some(({ ids, modifier }) =>
      ids.some((said) => said === parseOption(id).id || (!modifier && bench.menu.clash(said, id)) || takesUp(said, id)),
    );
  const ways = asAskedAbout(item, bench.situation.dishes).map((dish) =>
    optionsAndWishesOf(dish).filter((id) => !isSettled(id)),
  );
  return bench.pick([...new Map(ways.map((way) => [way.join(), way])).values()], phrase.terms);
}

/** "With onion" speaks again of what "no onion" left out. */
function takesUp(wish: string, earlier: string): boolean {
  const refused = refusedBy(earlier);
  return refused !== undefined && (wordsOfWish(wish)?.toLowerCase().includes(refused) ?? false);
}

/** In "a burger and a coke, no onions", the onions are the burger's. */
function isForDish(option: Term, { item }: Phrase, row: Row, bench: Workbench): boolean {
  const { focus, menu } = bench;
  if (!focus?.fresh || !item || option.start < item.start || is(option, 'person')) return false;
  const words = wordsOfWish(option.ids[0])?.toLowerCase();
  const suitsDrink = isWish(option)
    ? menu.groupsOf(row.item).length > 0 || [...MARKS.get('drinkWish')!].some((word) => words!.includes(word))
    : bench.takes(row, option);
  return !suitsDrink && bench.takes(focus, option) && menu.isDrink(row.item) && !menu.isDrink(focus.item);
}

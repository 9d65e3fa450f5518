import { has, type Phrase } from '../phrases.js';
import { marked, type Term } from '../terms.js';
import type { Row } from './draft.js';
import type { Workbench } from './workbench.js';

/** One line, or one for each of several options that rule each other out: "2 lattes, hot and iced". */
export function addLines(phrase: Phrase, item: string, bench: Workbench): void {
  const { menu, draft } = bench;
  const { count, options } = phrase;
  const quantity = count?.value ?? 1;
  const idOf = ({ ids, modifier }: Term): string => (modifier ? '' : (ids.find((id) => menu.takes(item, id)) ?? ''));
  const named = options.filter(({ whole }) => whole).slice(0, 30);
  const first = named.find((option) => named.some((other) => menu.clash(idOf(option), idOf(other))));
  const rivals = first ? named.filter((other) => other === first || menu.clash(idOf(first), idOf(other))) : [];
  const others = [...phrase.selectors, ...options.filter((option) => !rivals.includes(option))];
  const dishes = rivals.length > 1 ? describedDishes(options, (one, other) => menu.clash(idOf(one), idOf(other))) : [];
  if (dishes.length > 1 && (!count || quantity === dishes.length)) {
    for (const dish of dishes) bench.dress([draft.add(item, 1)], dish);
    return;
  }
  const isList = has(phrase, 'and') && !count && rivals.length > 0;
  if (rivals.length > 0 && (count?.each || quantity === rivals.length || isList)) {
    for (const rival of rivals) bench.dress([draft.add(item, count?.each ? quantity : 1)], [...others, rival]);
    return;
  }
  const model =
    (has(phrase, 'same') && has(phrase, 'but')) || phrase.terms.some((term) => marked(term, 'likewise'))
      ? bench.latest()
      : undefined;
  const row = draft.add(
    item,
    quantity,
    model?.options.filter((id) => menu.groupOf(id) && menu.isExclusive(id)),
  );
  if (!count) bench.uncounted.add(row);
  const rival = bench.pick(rivals, rivals);
  const late = others.filter((option) => isForDish(option, phrase, row, bench));
  if (late.length > 0) bench.dress(bench.focus ? [bench.focus] : [], late);
  bench.dress([row], [...(rival ? [rival] : []), ...others.filter((option) => !late.includes(option))]);
}

/** In "a burger and a coke, no onions", the onions are the burger's. */
function isForDish(option: Term, { item }: Phrase, row: Row, bench: Workbench): boolean {
  const { focus, menu } = bench;
  if (!focus?.fresh || bench.takes(row, option) || !bench.takes(focus, option)) return false;
  return option.start > (item?.start ?? Infinity) && menu.isDrink(row.item) && !menu.isDrink(focus.item);
}

/** "Beef with wide noodles, pork with thin" describes two dishes. None, unless each differs in several ways. */
function describedDishes(options: readonly Term[], clash: (one: Term, other: Term) => boolean): Term[][] {
  const dishes: Term[][] = [];
  for (const option of options.slice(0, 30)) {
    const dish = dishes.at(-1);
    if (!dish || dish.some((other) => clash(option, other))) dishes.push([option]);
    else dish.push(option);
  }
  const [first = [], ...others] = dishes;
  const differs = (dish: Term[]): boolean => dish.filter((one) => first.some((other) => clash(one, other))).length > 1;
  return others.every(differs) ? dishes : [];
}

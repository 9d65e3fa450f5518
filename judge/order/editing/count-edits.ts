import { parseOption } from '../../line.js';
import { isWish } from '../menu.js';
import { has, isJoinedOn, type Phrase } from '../phrases.js';
import { is, marked, opensClause } from '../terms.js';
import type { Row } from './rows.js';
import type { Workbench } from './workbench.js';

/** A count with no item, and the row that it is about. */
interface Counted {
  readonly phrase: Phrase;
  readonly quantity: number;
  readonly row: Row;
  readonly bench: Workbench;
  /** "One more". */
  readonly adds: boolean;
  /** "Sorry, three". */
  readonly corrects: boolean;
  /** Its options are all priced add-ons, which the count may be counting. */
  readonly isAddOn: boolean;
}

/** A bare number this far above the count may be a price or a room, so the bot asks. */
const LEAST_LEAP = { to: 100, times: 20 };

/** The first rule that returns true has made the edit. */
const RULES: readonly ((counted: Counted) => boolean)[] = [
  setQuantity,
  countAddOns,
  goOnSharing,
  correctRow,
  addSibling,
  shareOut,
];

/** "Make it three", "one more", "three iced and one hot". */
export function editCounted(phrase: Phrase, quantity: number, bench: Workbench, pointed?: Row): void {
  const { options } = phrase;
  const { menu } = bench;
  const row = pointed ?? bench.askedRow ?? likeliest(phrase, quantity, bench);
  if (!row) return bench.dress([], options);
  if (pointed && options.length > 0) bench.shared = undefined;
  // "Pearls in only one" limits the pearls, not the drinks.
  const limitsRow =
    has(phrase, 'only') &&
    (options.length === 0 || (phrase.count?.manner !== 'share' && options.some((option) => bench.isEssential(option))));
  // "…and one for my wife".
  const isForAnother =
    options.length === 0 &&
    isJoinedOn(phrase) &&
    (has(phrase, 'same') || phrase.terms.some((term) => marked(term, 'purpose')));
  if (isForAnother) bench.uncounted.delete(row);
  const counted = {
    phrase,
    quantity,
    row,
    bench,
    adds:
      isForAnother ||
      has(phrase, 'another', 'more') ||
      (has(phrase, 'add') && !has(phrase, 'oops')) ||
      (!row.fresh && (options.length > 0 ? has(phrase, 'also') : wantsSomeToo(phrase))),
    corrects:
      (has(phrase, 'oops', 'instead') || limitsRow || (has(phrase, 'only', 'becomes') && givesReason(phrase))) &&
      !has(phrase, 'another'),
    isAddOn:
      phrase.count?.measures === 'portions' ||
      options.every(({ ids, modifier }) => modifier !== 'no' && ids.every((id) => menu.isAddOn(id))),
  };
  // In "make it two, my wife wants one too", the second count only explains the first.
  if (options.length > 0 || !bench.recounted.has(row) || counted.corrects) RULES.some((rule) => rule(counted));
}

/** "She wants one too". After the count, the Thai "too" is only polite. */
function wantsSomeToo(phrase: Phrase): boolean {
  const also = phrase.terms.find((term) => is(term, 'also'));
  const means = also !== undefined && (!also.thai || also.start < (phrase.count?.start ?? 0));
  return means && has(phrase, 'want') && !has(phrase, 'oops', 'becomes', 'change');
}

function takersOf({ options }: Phrase, bench: Workbench): Row[] {
  return bench.rows.live.filter((row) => options.every((option) => bench.takes(row, option)));
}

function likeliest(phrase: Phrase, quantity: number, bench: Workbench): Row | undefined {
  const { options, count } = phrase;
  const takers = takersOf(phrase, bench);
  const rows = takers.length > 0 ? takers : bench.rows.live;
  const described = rows.findLast(
    (row) => !row.fresh && options.length > 0 && options.every((option) => bench.holds(row, option)),
  );
  const { focus } = bench;
  if (focus && rows.includes(focus) && (focus.fresh || !described)) return focus;
  return (
    described ??
    rows.findLast((row) => options.length > 0 && row.quantity > quantity) ??
    rows.findLast(
      (row) =>
        count?.unit !== undefined && bench.menu.isDrink(row.item) === marked({ text: count.unit.key }, 'drinkUnit'),
    ) ??
    rows.findLast((row) => count?.measures === 'kilos' && bench.menu.item(row.item)?.unit) ??
    rows.at(-1)
  );
}

function setQuantity({ phrase, quantity, row, bench, adds, corrects }: Counted): boolean {
  if (phrase.options.length > 0 && !(corrects && !adds && givesReason(phrase))) return false;
  if (bench.shared && !corrects) return true;
  if (
    phrase.count?.manner === 'bare' &&
    !row.fresh &&
    quantity >= Math.max(LEAST_LEAP.to, row.quantity * LEAST_LEAP.times)
  ) {
    bench.attend(row).quantity = bench.pick([row.quantity, quantity], [phrase.count]) ?? row.quantity;
    return true;
  }
  // A second count with no word of correction counts something else: "and 2 bags of ice".
  const isStray = row.fresh && !bench.uncounted.has(row) && !has(phrase, 'change', 'becomes', 'no');
  if (adds && !bench.uncounted.delete(row)) bench.attend(row).quantity += quantity;
  else if (!isStray || corrects) bench.recount(row, quantity);
  else if (phrase.count && phrase.count.value !== row.quantity) bench.unfitted.add(phrase.count);
  bench.dress(phrase.options.length > 0 ? [row] : [], phrase.options);
  return true;
}

/** "Only two, Jess is off sick": words that we cannot read, in a clause of their own, single out no part of the row. */
function givesReason({ terms, options, count }: Phrase): boolean {
  const [first] = options;
  const between = terms.filter(({ start }) => count && first && start > count.start && start <= first.start);
  return count?.manner !== 'share' && options.every(isWish) && between.some(opensClause);
}

/** The "one hot" of "four teas, three iced and one hot". */
function goOnSharing({ phrase, quantity, row, bench }: Counted): boolean {
  const { shared } = bench;
  if (!shared || !bench.touched.has(row)) return false;
  const { rest, options } = shared;
  bench.dress(
    [rest.quantity >= quantity ? bench.rows.split(rest, quantity) : bench.rows.add(rest.item, quantity, options)],
    phrase.options,
  );
  return true;
}

/** "Fried egg 2" after two dishes is an egg on each, and after one dish two eggs on it. */
function countAddOns({ phrase, quantity, row, bench, adds, isAddOn }: Counted): boolean {
  const { options, count } = phrase;
  const countsPortions = count?.measures === 'portions';
  // A count that comes first, "one with egg", is of dishes.
  const isOfDishes =
    bench.shared?.rest.quantity || count?.manner === 'share' || (count && count.start < options[0]!.start);
  if (!isAddOn || (isOfDishes && !countsPortions)) return false;
  const spoken = takersOf(phrase, bench).filter((taker) => bench.touched.has(taker) || !row.fresh);
  const isAnother = has(phrase, 'another') && (countsPortions || bench.holds(row, options.at(-1)!));
  const dress = (rows: readonly Row[], each: number): void => {
    const had = isAnother ? row.options.filter((id) => options.at(-1)!.ids.includes(id)).length : 0;
    bench.dress(rows, options.with(-1, { ...options.at(-1)!, portions: each + had }));
  };
  if (!isAnother && spoken.reduce((sum, taker) => sum + taker.quantity, 0) === quantity) dress(spoken, 1);
  else if (
    countsPortions ||
    (!has(phrase, 'with') && (quantity > row.quantity || (adds && quantity === row.quantity)))
  ) {
    const [each, over] = [Math.floor(quantity / row.quantity), quantity % row.quantity];
    if (over > 0) dress([bench.rows.split(row, over)], each + 1);
    if (each > 0) dress([row], each);
  } else return false;
  return true;
}

function correctRow({ phrase, quantity, row, bench, adds, corrects }: Counted): boolean {
  const onlyPoints = !row.fresh && !adds && phrase.options.every((option) => bench.holds(row, option));
  if (!onlyPoints && !(corrects && (row.fresh || quantity >= row.quantity))) return false;
  row.quantity = quantity;
  // What follows is on top of it: "one hot, one iced" for two hot.
  if (onlyPoints) bench.shared = { rest: { ...row, quantity: 0 }, options: [...row.options] };
  bench.dress([row], phrase.options);
  return true;
}

/** "Hot 1" after "iced latte 2" is a line of its own, not one of those two. */
function addSibling(counted: Counted): boolean {
  const { phrase, quantity, row, bench, adds } = counted;
  if (!isSibling(counted)) return false;
  const isCopy = adds && !has(phrase, 'person') && (!row.fresh || has(phrase, 'same')) && !describesAfresh(counted);
  bench.dress([bench.rows.add(row.item, quantity, isCopy ? row.options : inherited(counted))], phrase.options);
  return true;
}

function isSibling(counted: Counted): boolean {
  const { phrase, quantity, row, bench, adds, isAddOn } = counted;
  const { options, count } = phrase;
  const clashes = options.some((option) => bench.clashes(row, option));
  const isPart = row.fresh && row.quantity > quantity;
  if (count?.manner === 'share' || (isPart && has(phrase, 'change')) || (bench.uncounted.has(row) && !clashes))
    return false;
  // Of two, the Thai "another cup" is the other one; asking for a third takes a verb.
  const isOther =
    count?.thai &&
    quantity === 1 &&
    row.quantity === 2 &&
    !clashes &&
    !has(phrase, 'want', 'more', 'add', 'also', 'same');
  if (isOther && count.start < (options[0]?.start ?? 0)) return false;
  if (adds && (!isAddOn || has(phrase, 'another'))) return true;
  if (clashes && bench.recounted.has(row)) return true;
  if (!row.fresh)
    return (
      !has(phrase, 'change', 'becomes') &&
      ((isJoinedOn(phrase) && clashes && !bench.touched.has(row)) || describesAfresh(counted))
    );
  // In Thai, a count before its option is "one of them".
  if (isPart && count?.thai && count.start < (options[0]?.start ?? 0)) return false;
  if (clashes || options.some((option) => option.thai && bench.refusesOwn(row, option))) return true;
  const hasToppings = row.options.some((option) => !bench.menu.isExclusive(parseOption(option).id));
  return isPart ? isJoinedOn(phrase) && hasToppings : !isAddOn || (has(phrase, 'with') && isJoinedOn(phrase));
}

/** A dish that is known by its options, such as "wide, dry, beef", is ordered by listing them. */
function describesAfresh({ phrase, row, bench }: Counted): boolean {
  const essentials = phrase.options.filter((option) => bench.isEssential(option));
  return essentials.length > 1 && essentials.some((option) => bench.clashes(row, option));
}

/** A new line keeps what was said before the option that sets it apart: "suki dry pork 1, chicken 1" is dry twice. */
function inherited({ phrase: { options }, row, bench: { menu } }: Counted): string[] {
  const apart = row.options.findIndex((chosen) => options.some(({ ids }) => ids.some((id) => menu.clash(id, chosen))));
  return row.options.filter((chosen, at) => {
    const cameFirst = options[0]?.thai === true && menu.isExclusive(chosen) && (apart < 0 || at < apart);
    return menu.groupOf(chosen) !== undefined && (cameFirst || (menu.isEssential(chosen) && options.length === 1));
  });
}

function shareOut({ phrase, quantity, row, bench }: Counted): boolean {
  row.quantity = Math.max(row.quantity, quantity);
  bench.shared = { rest: row, options: [...row.options] };
  bench.dress([bench.rows.split(row, quantity)], phrase.options);
  return true;
}

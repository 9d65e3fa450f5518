import { parseOption } from '../../line.js';
import { has, isJoinedOn, type Phrase } from '../phrases.js';
import { is, marked } from '../terms.js';
import type { Row } from './draft.js';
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
  goOnSharing,
  countAddOns,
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
    (options.length === 0 || (phrase.count?.form !== 'share' && options.some((option) => bench.isEssential(option))));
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
      isMore(phrase) ||
      (!phrase.count && has(phrase, 'same') && phrase.terms.some((term) => marked(term, 'companion'))) ||
      (!row.fresh && (options.length > 0 ? has(phrase, 'also') : wantsSomeToo(phrase))),
    corrects: (has(phrase, 'oops', 'instead') || limitsRow) && !has(phrase, 'another'),
    isAddOn: options.every(
      ({ ids, modifier }) => !modifier && ids.every((id) => !menu.isExclusive(id) && menu.isPriced(id)),
    ),
  };
  RULES.some((rule) => rule(counted));
}

/** In "two more are coming, so make it five", the "more" is not the count's. */
function isMore({ terms, count }: Phrase): boolean {
  const from = terms.findLastIndex((term) => term.measures === 'people' && term.start < (count?.start ?? 0));
  return terms.slice(from + 1).some((term) => is(term, 'another', 'more', 'add'));
}

/** "She wants one too", เพื่อนเอาด้วย 1; but the ด้วย of ขอเป็น 3 ด้วย is only polite. */
function wantsSomeToo(phrase: Phrase): boolean {
  const also = phrase.terms.find((term) => is(term, 'also'));
  const means = also !== undefined && (!also.thai || also.start < (phrase.count?.start ?? 0));
  return means && has(phrase, 'want') && !has(phrase, 'oops', 'becomes', 'change');
}

/** A wish for the kitchen stands in the same sentence as the count, which may well be the wish's. */
function countsRequest({ terms, count }: Phrase): boolean {
  const from = terms.findLastIndex((term) => is(term, 'stop') && term.start < (count?.start ?? 0));
  return terms.slice(from + 1).some((term) => is(term, 'request') && term.measures !== 'people');
}

function takersOf({ options }: Phrase, bench: Workbench): Row[] {
  return bench.draft.live.filter((row) => options.every((option) => bench.takes(row, option)));
}

function likeliest(phrase: Phrase, quantity: number, bench: Workbench): Row | undefined {
  const { options, count } = phrase;
  const takers = takersOf(phrase, bench);
  const rows = takers.length > 0 ? takers : bench.draft.live;
  const described = rows.findLast(
    (row) => !row.fresh && options.length > 0 && options.every((option) => bench.holds(row, option)),
  );
  const { focus } = bench;
  if (focus && rows.includes(focus) && (focus.fresh || !described)) return focus;
  return (
    described ??
    rows.findLast((row) => options.length > 0 && row.quantity > quantity) ??
    rows.findLast((row) => count?.unit !== undefined && bench.menu.isCountedIn(row.item, count.unit)) ??
    rows.at(-1)
  );
}

function setQuantity({ phrase, quantity, row, bench, adds, corrects }: Counted): boolean {
  if (phrase.options.length > 0) return false;
  if (bench.shared && !corrects) return true;
  if (
    phrase.count?.form === 'bare' &&
    !row.fresh &&
    quantity >= Math.max(LEAST_LEAP.to, row.quantity * LEAST_LEAP.times)
  ) {
    bench.attend(row).quantity = bench.pick([row.quantity, quantity], [phrase.count]) ?? row.quantity;
    return true;
  }
  // A second count with no word of correction counts something else: "and 2 bags of ice".
  const isStray = row.fresh
    ? !bench.uncounted.has(row) && !has(phrase, 'change', 'becomes', 'no')
    : countsRequest(phrase) || (phrase.count?.form === 'share' && has(phrase, 'unknown'));
  if (!isStray || adds || corrects)
    bench.attend(row).quantity = quantity + (adds && !bench.uncounted.has(row) ? row.quantity : 0);
  else if (phrase.count && phrase.count.form !== 'share') bench.unplaced.add(phrase.count);
  return true;
}

/** The "one hot" of "four teas, three iced and one hot". */
function goOnSharing({ phrase, quantity, row, bench, isAddOn }: Counted): boolean {
  const { draft, shared } = bench;
  if (!shared || !bench.touched.has(row) || (isAddOn && shared.rest.quantity === 0)) return false;
  const { rest, options } = shared;
  bench.dress(
    [rest.quantity >= quantity ? draft.split(rest, quantity) : draft.add(rest.item, quantity, options)],
    phrase.options,
  );
  return true;
}

/** ไข่ดาว 2 after two dishes is an egg on each. After one dish, the kitchen is told of the second egg. */
function countAddOns({ phrase, quantity, row, bench, adds, isAddOn }: Counted): boolean {
  if (!isAddOn) return false;
  const { options, count } = phrase;
  const spoken = takersOf(phrase, bench).filter((taker) => bench.touched.has(taker) || !row.fresh);
  const isOneEach = spoken.reduce((sum, taker) => sum + taker.quantity, 0) === quantity && !has(phrase, 'another');
  const isForRow = !has(phrase, 'with') && (quantity > row.quantity || (adds && quantity === row.quantity));
  if (!isOneEach && !isForRow) return false;
  if (!isOneEach && count && quantity > row.quantity) for (const term of [...options, count]) bench.unplaced.add(term);
  bench.dress(isOneEach ? spoken : [row], options);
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
  const isCopy = adds && (!row.fresh || has(phrase, 'same')) && !describesAfresh(counted);
  bench.dress([bench.draft.add(row.item, quantity, isCopy ? row.options : inherited(counted))], phrase.options);
  return true;
}

function isSibling(counted: Counted): boolean {
  const { phrase, quantity, row, bench, adds, isAddOn } = counted;
  const { options, count } = phrase;
  const clashes = options.some((option) => bench.clashes(row, option));
  const isPart = row.fresh && row.quantity > quantity;
  if (count?.form === 'share' || (isPart && has(phrase, 'change')) || (bench.uncounted.has(row) && !clashes))
    return false;
  // Of two, อีกแก้วไม่หวาน is the other one; asking for a third takes a verb.
  const isOther =
    count?.thai &&
    quantity === 1 &&
    row.quantity === 2 &&
    !clashes &&
    !has(phrase, 'want', 'more', 'add', 'also', 'same');
  if (isOther && count.start < (options[0]?.start ?? 0)) return false;
  if (adds && (!isAddOn || has(phrase, 'another'))) return true;
  if (!row.fresh)
    return (
      !has(phrase, 'change', 'becomes') &&
      ((isJoinedOn(phrase) && clashes && !bench.touched.has(row)) || describesAfresh(counted))
    );
  // แก้วนึงร้อน, with the count first, is "one of them".
  if (isPart && count?.thai && count.start < (options[0]?.start ?? 0)) return false;
  if (clashes || options.some((option) => option.thai && bench.refusesOwn(row, option))) return true;
  const hasToppings = row.options.some((option) => !bench.menu.isExclusive(parseOption(option).id));
  // แฮมชีส 2 กล้วยนูเทลล่า 1 lists two fillings.
  const isOtherFilling = isAddOn && options.length > 1 && !has(phrase, 'with', 'more');
  if (isOtherFilling && hasToppings) return true;
  return isPart ? isJoinedOn(phrase) && hasToppings : !isAddOn || (has(phrase, 'with') && isJoinedOn(phrase));
}

/** A dish that is known by its options, such as เส้นใหญ่แห้งเนื้อ, is ordered by listing them. */
function describesAfresh({ phrase, row, bench }: Counted): boolean {
  const essentials = phrase.options.filter((option) => bench.isEssential(option));
  return essentials.length > 1 && essentials.some((option) => bench.clashes(row, option));
}

/** A new line keeps what was said before the option that sets it apart: สุกี้แห้งหมู 1 ไก่ 1 is dry twice. */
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
  bench.dress([bench.draft.split(row, quantity)], phrase.options);
  return true;
}

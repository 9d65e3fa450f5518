import { parseOption } from '../../line.js';
import { common, holds } from '../ids.js';
import { isWish } from '../menu.js';
import { has, isJoinedOn, type Phrase } from '../phrases.js';
import { is, marked, type Term } from '../terms.js';
import { addLines } from './new-lines.js';
import type { Row } from './rows.js';
import { convertsSome, ordersAfresh, replacesAnother } from './substitutes.js';
import type { Workbench } from './workbench.js';

/** Narrowing looks at no more than this many items, which is far more than can be offered. */
const MOST_CANDIDATES = 100;

/** A phrase that names an item adds a line, says more about one in the draft, or replaces one. */
export function addOrRestate(phrase: Phrase, named: Term, bench: Workbench): void {
  const item = bench.pick(narrowed(phrase, named, bench), [named]);
  const shared = bench.shared?.rest;
  bench.shared = undefined;
  if (!item) {
    if (named.ids.length === 0) bench.unlisted.push([named]);
    bench.adrift = true;
    return;
  }
  // "Two mochas, one mocha with soy and the other mocha with oat".
  if (has(phrase, 'rest') && shared?.item === item && shared.quantity > 0) return bench.dress([shared], phrase.options);
  const rows = bench.pointedAt({ ...phrase, item: { ...named, ids: [item] } }, phrase.options);
  const isSomebodys = has(phrase, 'person') && !has(phrase, 'the', 'change', 'oops');
  const row = isSomebodys ? undefined : bench.latest(rows);
  if (row && wantsAnother(phrase)) {
    const copy = bench.rows.add(item, phrase.count?.value ?? 1, isSameAgain(phrase, row, bench) ? row.options : []);
    return bench.dress([copy], phrase.options);
  }
  if (row && restates(phrase, row, bench)) return restate(phrase, rows, row, bench);
  if (!convertsSome(phrase, item, bench) && !replacesAnother(phrase, item, bench)) addLines(phrase, item, bench);
}

function wantsAnother(phrase: Phrase): boolean {
  if (has(phrase, 'another') || (has(phrase, 'same') && (phrase.count !== undefined || has(phrase, 'want', 'more'))))
    return true;
  const isOfAddOn =
    phrase.options.length > 0 &&
    is(
      phrase.terms.findLast((term) => is(term, 'add', 'item')),
      'add',
    );
  const isPlace =
    isOfAddOn ||
    has(phrase, 'the', 'change', 'keep') ||
    (phrase.options.length > 0 && (!phrase.count || has(phrase, 'oops')));
  return has(phrase, 'add', 'more', 'also') && !isPlace;
}

/** "Another latte" is one like the last. "Another latte, hot" is too, but a dish described afresh is not. */
function isSameAgain(phrase: Phrase, row: Row, bench: Workbench): boolean {
  const isAnother = has(phrase, 'another', 'more');
  if (has(phrase, 'same') || (phrase.options.length === 0 && !row.fresh)) return true;
  if (phrase.options.length === 0) return isAnother && !has(phrase, 'no');
  return (
    isAnother && !row.fresh && phrase.options.every((option) => bench.holds(row, option) || !bench.isEssential(option))
  );
}

function restates(phrase: Phrase, row: Row, bench: Workbench): boolean {
  const { count, options, terms } = phrase;
  const clashing = options.filter((option) => bench.clashes(row, option));
  const isPointed =
    has(phrase, 'keep', 'all', 'ordinal', 'oops', 'instead', 'becomes') ||
    count?.manner === 'share' ||
    (has(phrase, 'change') && !ordersAfresh(phrase, bench)) ||
    (has(phrase, 'the') && !count && !(row.fresh && clashing.length > 0));
  if (isPointed) return true;
  if (row.fresh) return clashing.length === 0 && saysMoreOf(phrase, row, bench);
  // In "latte, want hot" the item is the subject, and the option is what is asked for.
  const isSubject = terms.some((term, at) => is(term, 'item') && is(terms[at + 1], 'want'));
  if (isSubject || has(phrase, 'only') || options.some((option) => bench.refusesOwn(row, option))) return true;
  const isReminder = terms.some((term) => marked(term, 'insists')) && !has(phrase, 'also');
  if (!count) return isReminder || !clashing.some((option) => bench.isEssential(option));
  if (clashing.length > 0 || isJoinedOn(phrase) || bench.touched.has(row)) return false;
  // "One pad thai without sprouts", of two, says too little to be a dish of its own.
  const lacksChoice =
    row.options.some((id) => bench.menu.isEssential(id)) && !options.some((one) => bench.isEssential(one));
  const repeatsAll = row.options.every((chosen) => options.some(({ ids }) => ids.includes(parseOption(chosen).id)));
  if (count.manner === 'article') return repeatsAll && row.quantity === 1;
  const addsNothing = options.every((one) => bench.holds(row, one) || one.ids.some((id) => bench.menu.isExclusive(id)));
  return repeatsAll || addsNothing || (lacksChoice && count.value! < row.quantity);
}

/** The same item twice in one message: "a pizza, and I want it to be a large pizza", but not two rows of a list. */
function saysMoreOf({ count, options, terms }: Phrase, row: Row, bench: Workbench): boolean {
  const lead = terms.slice(0, count ? terms.indexOf(count) : 1);
  const isForAnother =
    terms.some((term) => marked(term, 'purpose')) && is(lead[0], 'stop', 'and') && row.options.length > 0;
  if (!count)
    return (
      lead[0]?.text !== '\n' && !isForAnother && !options.some((one) => bench.isEssential(one) && bench.holds(row, one))
    );
  // "Ribs… the grilled ribs, one plate" settles on what was first only named.
  const isListed = lead.some((term) => term.text === '\n' || is(term, 'and'));
  const repeatsAll = row.options.every((id) => options.some(({ ids }) => ids.includes(id)));
  if (bench.uncounted.has(row) && !isListed && repeatsAll) return true;
  const isBare = row.options.length === 0 && options.length > 0 && !lead.some((term) => is(term, 'and', 'stop'));
  if (count.manner === 'article') return row.quantity === 1 && (isBare || lead.some((term) => is(term, 'it')));
  // "Two mochas, but one mocha with soy".
  return (
    !count.thai &&
    count.value! < row.quantity &&
    options.length > 0 &&
    lead.some((term) => is(term, 'but') || marked(term, 'excepts'))
  );
}

function restate(phrase: Phrase, rows: readonly Row[], row: Row, bench: Workbench): void {
  const { count, options, terms } = phrase;
  const quantity = count?.manner === 'article' ? undefined : count?.value;
  const changes =
    options.some((option) => !isWish(option) || count) && options.some((option) => !bench.holds(row, option));
  const leadingOnly = terms.findIndex((term) => is(term, 'only')) < terms.findIndex((term) => is(term, 'item'));
  const isAllThatIsLeft = quantity === undefined || (leadingOnly && quantity === row.quantity);
  if (has(phrase, 'only') && isAllThatIsLeft && options.every((option) => bench.holds(row, option)))
    bench.keepOnly(rows);
  if (quantity === undefined) {
    // "The latte" of "make the latte hot" is the one that is not hot yet.
    const lacking = rows.filter((other) => options.some((option) => !bench.holds(other, option)));
    if (has(phrase, 'all') || (phrase.item?.plural && !row.fresh)) return bench.dress(rows, options);
    if (phrase.ordinal && row.quantity > 1 && bench.rows.live.filter(({ item }) => item === row.item).length === 1)
      return bench.dress([bench.rows.split(row, 1)], options);
    const chosen = row.fresh || lacking.length < 2 ? row : bench.pickRow(lacking, terms);
    return chosen && bench.dress([chosen], options);
  }
  const isShare = changes && quantity < row.quantity && !has(phrase, 'oops', 'only', 'instead');
  if (isShare) bench.shared = { rest: row, options: [...row.options] };
  else bench.recount(row, quantity);
  bench.dress([isShare ? bench.rows.split(row, quantity) : row], options);
}

/** A partial name means what is in the draft or was just spoken of, or else what suits the rest of the phrase. */
function narrowed(phrase: Phrase, { ids }: Term, bench: Workbench): readonly string[] {
  if (ids.length < 2) return ids;
  const { menu, rows, situation } = bench;
  const { count, options } = phrase;
  const isNew =
    count !== undefined && count.manner !== 'share' && !has(phrase, 'the', 'change', 'another', 'only', 'more', 'oops');
  const drafted = isNew ? [] : [...new Set(rows.live.map(({ item }) => item))].filter((id) => holds(ids, id));
  // "A coffee, hot", where hot coffee is an item of its own.
  const described = phrase.terms
    .slice(0, 12)
    .filter((term) => !is(term, 'item') && term.entry && !menu.anyTakes(ids, isWish(term) ? [] : term.ids))
    .map(({ entry }) => common(ids, entry!.inItems));
  const fitting = ids
    .slice(0, MOST_CANDIDATES)
    .filter(
      (id) =>
        options.every((option) => menu.anyTakes([id], option.ids)) &&
        (count?.measures !== 'kilos' || menu.item(id)?.unit),
    );
  // After a pizza, "I meant the seafood one" is no pasta.
  const replaces = has(phrase, 'oops', 'instead', 'becomes');
  const alike = replaces ? fitting.filter((id) => rows.live.some(({ item }) => menu.likeness(item, id) > 1)) : [];
  const guesses = [
    described.find((some) => some.length === 1) ?? [],
    drafted,
    alike.length === 1 ? alike : [],
    common(situation.topic ?? [], ids),
    fitting,
  ];
  return guesses.find((some) => some.length > 0) ?? ids;
}

import { parseOption } from '../../line.js';
import { has, isJoinedOn, type Phrase } from '../phrases.js';
import { is, marked, type Term } from '../terms.js';
import type { Row } from './draft.js';
import { addLines } from './new-lines.js';
import { convertsAll, convertsSome, ordersAfresh, replacesAnother } from './substitutes.js';
import type { Workbench } from './workbench.js';

/** A phrase that names an item adds a line, says more about one in the draft, or replaces one. */
export function addOrRestate(phrase: Phrase, named: Term, bench: Workbench): void {
  const item = bench.pick(narrowed(phrase, named, bench), [named]);
  bench.shared = undefined;
  if (!item) {
    if (named.ids.length === 0) bench.unlisted.push([named]);
    if (bench.unplaced.has(named)) for (const term of phrase.terms) bench.unplaced.add(term);
    bench.adrift = true;
    return;
  }
  bench.calledAs.set(item, named.text);
  if (convertsAll(phrase, item, bench)) return;
  const asked = { ...phrase, item: { ...named, ids: [item] } };
  const rows = bench.pointedAt(asked, phrase.options);
  const row = bench.latest(rows);
  if (row && wantsAnother(phrase)) {
    const copy = bench.draft.add(item, phrase.count?.value ?? 1, isSameAgain(phrase, row, bench) ? row.options : []);
    return bench.dress([copy], phrase.options);
  }
  if (row && restates(phrase, row, bench)) return restate(phrase, rows, row, bench);
  if (!convertsSome(phrase, item, bench) && !replacesAnother(phrase, item, bench)) addLines(phrase, item, bench);
}

function wantsAnother(phrase: Phrase): boolean {
  if (has(phrase, 'another') || (has(phrase, 'same') && (phrase.count !== undefined || has(phrase, 'want', 'more'))))
    return true;
  const isPlace = has(phrase, 'the', 'change', 'keep') || (!phrase.count && phrase.options.length > 0);
  return has(phrase, 'add', 'more', 'also', 'extra') && !isPlace;
}

/** "Another latte" is one like the last. "Another latte, hot" is too, but a dish described afresh is not. */
function isSameAgain(phrase: Phrase, row: Row, bench: Workbench): boolean {
  if (has(phrase, 'same')) return true;
  if (phrase.options.length === 0) return has(phrase, 'another', 'more') || !row.fresh;
  return (
    has(phrase, 'another', 'more') &&
    !row.fresh &&
    phrase.options.every((option) => bench.holds(row, option) || !bench.isEssential(option))
  );
}

function restates(phrase: Phrase, row: Row, bench: Workbench): boolean {
  const { count, options, terms } = phrase;
  const clashing = options.filter((option) => bench.clashes(row, option));
  const isPointed =
    (has(phrase, 'change') && !ordersAfresh(phrase, bench)) ||
    has(phrase, 'keep', 'all', 'ordinal') ||
    count?.form === 'share';
  if (isPointed || (has(phrase, 'the') && !count && !(row.fresh && clashing.length > 0))) return true;
  if (has(phrase, 'oops', 'instead', 'becomes')) return true;
  if (row.fresh) return clashing.length === 0 && saysMoreOf(phrase, row, bench);
  const deniesChoice = options.some(
    (option) => bench.refusesOwn(row, option) && option.ids.some((id) => bench.menu.isExclusive(id)),
  );
  if (deniesChoice || has(phrase, 'only')) return true;
  // ลาเต้ขอร้อน: the item is the subject, and the option is what is asked for.
  const isSubject = terms.some((term, at) => is(term, 'item') && is(terms[at + 1], 'want'));
  if (isSubject) return true;
  const isReminder = terms.some((term) => marked(term, 'insists')) && !has(phrase, 'also');
  if (!count) return isReminder || !clashing.some((option) => bench.isEssential(option));
  if (clashing.length > 0 || isJoinedOn(phrase) || bench.touched.has(row)) return false;
  // "One pad thai without sprouts", of two, says too little to be a dish of its own.
  const lacksChoice =
    row.options.some((id) => bench.menu.isEssential(id)) && !options.some((option) => bench.isEssential(option));
  if (lacksChoice && count.form !== 'article' && (count.value ?? 0) < row.quantity) return true;
  const repeatsAll = row.options.every((chosen) => options.some(({ ids }) => ids.includes(parseOption(chosen).id)));
  const addsNothing = options.every((option) => bench.holds(row, option));
  const fillsGap = options.every(({ ids }) => ids.some((id) => bench.menu.isExclusive(id)));
  return count.form === 'article' ? repeatsAll && row.quantity === 1 : repeatsAll || addsNothing || fillsGap;
}

/** The same item twice in one message: "a pizza, and I want it to be a large pizza", but not two rows of a list. */
function saysMoreOf({ count, options, terms }: Phrase, row: Row, bench: Workbench): boolean {
  const lead = terms.slice(0, count ? terms.indexOf(count) : 1);
  if (count) {
    const isBare = row.options.length === 0 && options.length > 0 && !lead.some((term) => is(term, 'and', 'stop'));
    return count.form === 'article' && row.quantity === 1 && (isBare || lead.some((term) => is(term, 'it')));
  }
  const repeatsDish = options.some((option) => bench.isEssential(option) && bench.holds(row, option));
  return lead[0]?.text !== '\n' && !(repeatsDish && bench.uncounted.has(row));
}

function restate(phrase: Phrase, rows: readonly Row[], row: Row, bench: Workbench): void {
  const { count, options, terms } = phrase;
  const quantity = count?.form === 'article' ? undefined : count?.value;
  const changes = options.some((option) => !bench.holds(row, option));
  const leadingOnly = terms.findIndex((term) => is(term, 'only')) < terms.findIndex((term) => is(term, 'item'));
  if (has(phrase, 'only') && !changes && (quantity === undefined || (leadingOnly && quantity === row.quantity))) {
    bench.keepOnly(rows);
  }
  if (quantity === undefined) {
    // "The latte" of "make the latte hot" is the one that is not hot yet.
    const lacking = rows.filter((other) => options.some((option) => !bench.holds(other, option)));
    const isPlural = has(phrase, 'all') || (/s$/.test(phrase.item?.text ?? '') && !row.fresh);
    const chosen = isPlural || row.fresh || lacking.length < 2 ? undefined : bench.pickRow(lacking, terms);
    if (!isPlural && !row.fresh && lacking.length > 1 && !chosen) return;
    return bench.dress(isPlural ? rows : [chosen ?? row], options);
  }
  const isShare = changes && quantity < row.quantity && !has(phrase, 'oops', 'only', 'instead');
  if (isShare) bench.shared = { rest: row, options: [...row.options] };
  else row.quantity = quantity;
  bench.dress([isShare ? bench.draft.split(row, quantity) : row], options);
}

/** A partial name means what is in the draft or was just spoken of, or else what takes the options given. */
function narrowed(phrase: Phrase, { ids, thai, text }: Term, bench: Workbench): readonly string[] {
  if (ids.length < 2) return ids;
  const isNew = phrase.count !== undefined && !has(phrase, 'the', 'change', 'another', 'only', 'more');
  const drafted = isNew ? [] : ids.filter((id) => bench.draft.live.some((row) => row.item === id));
  const topical = ids.filter((id) => bench.situation.topic?.includes(id));
  const fitting = ids.filter((id) => phrase.options.every((option) => bench.menu.anyTakes([id], option.ids)));
  // After หมูปิ้ง 10, ไก่ 5 is the chicken of the same kind.
  const { focus } = bench;
  const akin = fitting.filter(
    (id) => thai && focus?.fresh && id !== focus.item && bench.menu.areCookedAlike(id, focus.item),
  );
  // Who has just called one of them สตรอ means the other by เบอร์รี่.
  const others = fitting.filter((id) => bench.calledAs.get(id)?.includes(text) ?? true);
  // "A coffee, hot", where hot coffee is an item of its own.
  const described = ids.filter((id) =>
    phrase.terms.some(
      (term) => !is(term, 'item') && !bench.menu.anyTakes(ids, term.ids) && term.entry?.inItems.includes(id),
    ),
  );
  return (
    [
      described.length === 1 ? described : [],
      bench.menu.namedWith(drafted, text),
      topical,
      akin.length === 1 ? akin : [],
      others.length === 1 ? others : [],
      fitting,
    ].find((some) => some.length > 0) ?? ids
  );
}

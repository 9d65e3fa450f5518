import { parseOption } from '../line.js';
import type { Row } from './draft.js';
import { addLines, keepOnly } from './item-edits.js';
import { has, type Phrase } from './phrases.js';
import { is, marked, type Term } from './terms.js';
import type { Workbench } from './workbench.js';

/** A phrase with no item is about a line in the draft, or about what the bot has just spoken of. */
export function editWithoutItem(phrase: Phrase, bench: Workbench): void {
  const { count, options } = phrase;
  if (bench.adrift && !has(phrase, 'all')) {
    if (bench.fork === undefined) for (const option of options) bench.unplaced.add(option);
    return;
  }
  if (addsUnnamed(phrase, bench)) return;
  if (has(phrase, 'all') || count?.each || (has(phrase, 'each') && !count)) return editAll(phrase, bench);
  const points = phrase.ordinal !== undefined || phrase.selectors.length > 0;
  const pointed = points ? bench.pointedAt(phrase) : [];
  if (pointed.length > 0) return editPointed(phrase, pointed, bench);
  const wished = { ...phrase, options: [...phrase.selectors, ...options] };
  const rest = bench.shared?.rest;
  if (has(phrase, 'rest') && !count) {
    const others = bench.draft.live.filter((row) => !bench.touched.has(row));
    return bench.dress(
      rest?.quantity ? [rest] : others.length > 0 ? others : bench.draft.live.slice(-1),
      wished.options,
    );
  }
  if (isCounted(wished, bench)) editCounted(wished, count?.value ?? 1, bench);
  else if (!dealOut(wished.options, bench) && !editByOption(wished, bench)) editOptions(wished, bench);
}

/** "I'll take two" after a price, and "one large with ham" where only pizza takes those. */
function addsUnnamed(phrase: Phrase, bench: Workbench): boolean {
  const { menu, situation, draft } = bench;
  const { count, options } = phrase;
  const fitting = (ids: readonly string[]): string[] =>
    ids.filter((id) => options.every((option) => menu.anyTakes([id], option.ids)));
  const topic = (situation.topic ?? []).filter((id) => menu.item(id));
  const isEdit =
    bench.focus !== undefined || has(phrase, 'change', 'becomes') || (situation.asked?.about === 'option' && !count);
  const isNewTopic = !draft.live.some((row) => topic.includes(row.item));
  const asksForIt = count !== undefined || has(phrase, 'it', 'all') || draft.live.length === 0;
  if (topic.length > 0 && isNewTopic && asksForIt && (!isEdit || draft.live.length === 0)) {
    const every = has(phrase, 'all') || count?.each;
    const candidates = fitting(topic).length > 0 ? fitting(topic) : topic;
    const ordinal = phrase.ordinal && candidates.at(phrase.ordinal > 0 ? phrase.ordinal - 1 : -1);
    for (const item of every ? topic : [ordinal || bench.pick(candidates, phrase.terms)]) {
      if (item) addLines(phrase, item, bench);
    }
    return true;
  }
  const wanted = options.filter(({ modifier }) => modifier !== 'no');
  const fitsDraft = draft.live.some((row) => options.every((option) => bench.takes(row, option)));
  if (fitsDraft || wanted.length === 0 || (!count && (draft.live.length > 0 || wanted.length < 2))) return false;
  const candidates = fitting(menu.vocabulary.items.map(({ id }) => id));
  if (candidates.length === 0 || (draft.live.length > 0 && (candidates.length > 1 || wanted.length < 2))) return false;
  const item = bench.pick(candidates, options);
  if (item) addLines(phrase, item, bench);
  bench.adrift = !item;
  return true;
}

function editAll({ count, options, terms }: Phrase, bench: Workbench): void {
  const spoken = bench.draft.live.filter((row) => bench.touched.has(row));
  const isSeveral = spoken.length > 1 || (spoken[0]?.quantity ?? 0) > 1;
  const rows = isSeveral ? spoken : bench.draft.live;
  const [row] = rows;
  const isRivalry = options.some((one) =>
    options.some((other) => bench.menu.clash(one.ids[0] ?? '', other.ids[0] ?? '')),
  );
  if (count?.each && row && isRivalry) {
    const base = bench.latest(rows.filter((some) => options.every((option) => bench.takes(some, option)))) ?? row;
    base.quantity = 0;
    for (const option of options) bench.dress([bench.draft.add(base.item, count.value ?? 1, base.options)], [option]);
    return;
  }
  const adds = terms.some((term) => is(term, 'another', 'more', 'add'));
  if (count?.each && rows.length === 1 && options.length === 0 && !adds) return;
  if (count?.each) for (const each of rows) each.quantity = (count.value ?? 1) + (adds ? each.quantity : 0);
  if (count?.each || options.length > 0) bench.dress(rows, options);
}

function editPointed(phrase: Phrase, pointed: readonly Row[], bench: Workbench): void {
  const { count, options, ordinal } = phrase;
  if (has(phrase, 'only') && !count && options.length === 0) keepOnly(pointed, bench);
  const isPlural = phrase.terms.some((term) => marked(term, 'plural')) || (options.length === 0 && !count);
  if (isPlural) return bench.dress(pointed, options);
  const row = bench.focus && pointed.includes(bench.focus) ? bench.focus : bench.pick(pointed, phrase.terms);
  if (!row) return;
  if (count && count.form !== 'article') return editCounted(phrase, count.value ?? 1, bench, row);
  // "The second one" of two lattes on one line is one of them.
  const isOneOfRow = ordinal !== undefined && row.quantity > 1 && bench.draft.live.length === 1;
  bench.dress([isOneOfRow ? bench.draft.split(row, 1) : row], options);
}

/** "With a thin crust" counts nothing, but "a large pizza and a small" does. */
function isCounted(phrase: Phrase, bench: Workbench): boolean {
  const { count, options, terms } = phrase;
  if (count?.form !== 'article')
    return count !== undefined || has(phrase, 'another') || (has(phrase, 'same') && has(phrase, 'want', 'more'));
  const row = bench.latest();
  const lead = terms.slice(0, terms.indexOf(count));
  if (!row || lead.some((term) => is(term, 'with', 'in', 'change', 'becomes', 'oops')) || has(phrase, 'instead'))
    return false;
  const isJoined = row.fresh || lead.some((term) => is(term, 'and', 'add', 'also')) || has(phrase, 'also');
  return isJoined && options.some((option) => bench.clashes(row, option) || (bench.shared && !option.modifier));
}

function editCounted(phrase: Phrase, quantity: number, bench: Workbench, pointed?: Row): void {
  const { draft, shared } = bench;
  const { options } = phrase;
  const takers = draft.live.filter((row) => options.every((option) => bench.takes(row, option)));
  const row = pointed ?? askedRow(bench) ?? likeliest(phrase, takers.length > 0 ? takers : draft.live, quantity, bench);
  if (!row) return bench.dress([], options);
  const isOnlySome = options.length > 0 && !options.some(({ ids }) => ids.some((id) => bench.menu.isEssential(id)));
  const isCorrection =
    (has(phrase, 'oops', 'instead') || (has(phrase, 'only') && !isOnlySome)) && !has(phrase, 'another');
  const adds = has(phrase, 'another', 'more', 'add') || (!row.fresh && has(phrase, 'also') && options.length > 0);
  if (options.length === 0) {
    if (shared && !isCorrection) return;
    // A second count with no word of correction is a total, or counts something else: "and 2 bags of ice".
    const isIdle = row.fresh
      ? !bench.uncounted.has(row) && !has(phrase, 'change', 'becomes', 'no')
      : has(phrase, 'request');
    if (isIdle && !adds && !isCorrection) return;
    bench.attend(row).quantity = quantity + (adds && !bench.uncounted.has(row) ? row.quantity : 0);
    return;
  }
  if (shared && !pointed) {
    const part =
      shared.rest.quantity >= quantity
        ? draft.split(shared.rest, quantity)
        : draft.add(shared.rest.item, quantity, shared.options);
    return bench.dress([part], options);
  }
  const countsOption = options.every(
    ({ ids, modifier }) => !modifier && ids.every((id) => !bench.menu.isExclusive(id) && bench.menu.isPriced(id)),
  );
  const spoken = takers.filter((taker) => bench.touched.has(taker) || !row.fresh);
  // Two dishes and then ไข่ดาว 2 is an egg on each.
  if (countsOption && spoken.reduce((sum, taker) => sum + taker.quantity, 0) === quantity && !has(phrase, 'another'))
    return bench.dress(spoken, options);
  if (countsOption && !has(phrase, 'with') && (quantity > row.quantity || (adds && quantity === row.quantity))) {
    if (quantity > row.quantity)
      for (const term of [...options, ...(phrase.count ? [phrase.count] : [])]) bench.unplaced.add(term);
    return bench.dress([row], options);
  }
  const isSelector = !row.fresh && options.every((option) => bench.holds(row, option));
  if ((isCorrection && (row.fresh || quantity >= row.quantity)) || (isSelector && !adds)) {
    row.quantity = quantity;
    return bench.dress([row], options);
  }
  const base = { rest: row, options: [...row.options] };
  if (bench.uncounted.has(row) && !options.some((option) => bench.clashes(row, option))) {
    row.quantity = quantity;
    bench.shared = base;
    return bench.dress([draft.split(row, quantity)], options);
  }
  const isShare = phrase.count?.form === 'share' || (row.fresh && row.quantity > quantity && has(phrase, 'change'));
  if (
    !isShare &&
    ((adds && !(countsOption && !has(phrase, 'another'))) || isSibling(phrase, row, quantity, countsOption, bench))
  ) {
    const inherited =
      adds && (!row.fresh || has(phrase, 'same')) && !describesAfresh(phrase, row, bench)
        ? row.options
        : inheritedFrom(row, phrase, bench);
    return bench.dress([draft.add(row.item, quantity, inherited)], options);
  }
  row.quantity = Math.max(row.quantity, quantity);
  bench.shared = base;
  bench.dress([draft.split(row, quantity)], options);
}

/** Whether "hot 1" after "iced latte 2" is a line of its own, and not one of those two. */
function isSibling(phrase: Phrase, row: Row, quantity: number, countsOption: boolean, bench: Workbench): boolean {
  const { options, count, terms } = phrase;
  const isJoined = is(
    terms.find((term) => !is(term, 'filler', 'stop')),
    'and',
  );
  const clashes = options.some((option) => bench.clashes(row, option));
  if (!row.fresh)
    return !has(phrase, 'change', 'becomes') && ((isJoined && clashes) || describesAfresh(phrase, row, bench));
  const isThaiShare = count?.thai === true && count.start < (options[0]?.start ?? 0);
  if (isThaiShare && row.quantity > quantity) return false;
  if (clashes) return true;
  const hasToppings = row.options.some((option) => !bench.menu.isExclusive(parseOption(option).id));
  return quantity >= row.quantity ? !countsOption || (has(phrase, 'with') && isJoined) : isJoined && hasToppings;
}

/** A dish that is known by its options, such as เส้นใหญ่แห้งเนื้อ, is ordered by listing them. */
function describesAfresh({ options }: Phrase, row: Row, bench: Workbench): boolean {
  const essentials = options.filter(({ ids }) => ids.some((id) => bench.menu.isEssential(id)));
  return essentials.length > 1 && essentials.some((option) => bench.clashes(row, option));
}

/** A new line keeps what was said before the option that sets it apart: สุกี้แห้งหมู 1 ไก่ 1 is dry twice. */
function inheritedFrom(row: Row, { options }: Phrase, { menu }: Workbench): string[] {
  const apart = row.options.findIndex((chosen) => options.some(({ ids }) => ids.some((id) => menu.clash(id, chosen))));
  return row.options.filter((chosen, at) => {
    const isShared = options[0]?.thai ? menu.isExclusive(chosen) && (apart < 0 || at < apart) : false;
    return menu.groupOf(chosen) !== undefined && (isShared || (menu.isEssential(chosen) && options.length === 1));
  });
}

function askedRow({ situation: { asked }, draft, focus }: Workbench): Row | undefined {
  return asked?.about === 'option' && !focus ? draft.rows[asked.line] : undefined;
}

function likeliest(phrase: Phrase, rows: readonly Row[], quantity: number, bench: Workbench): Row | undefined {
  if (bench.focus && rows.includes(bench.focus)) return bench.focus;
  const { options } = phrase;
  const described = rows.filter((row) => options.length > 0 && options.every((option) => bench.holds(row, option)));
  const divisible = rows.filter((row) => options.length > 0 && row.quantity > quantity);
  const unit = phrase.count?.unit;
  const suited = rows.filter((row) => unit !== undefined && bench.menu.isCountedIn(row.item, unit));
  return described.at(-1) ?? divisible.at(-1) ?? suited.at(-1) ?? rows.at(-1);
}

/** "Hot and iced" for two drinks is one of each, in the order said. */
function dealOut(options: readonly Term[], bench: Workbench): boolean {
  const [first] = options;
  const rivals = options.filter(
    (option) => option === first || option.ids.some((id) => first?.ids.some((other) => bench.menu.clash(id, other))),
  );
  if (!first || rivals.length < 2 || rivals.length < options.length || options.some(({ modifier }) => modifier))
    return false;
  const rows = bench.draft.live.filter(
    (row) => bench.takes(row, first) && !rivals.some((rival) => bench.clashes(row, rival)),
  );
  if (rows.reduce((sum, { quantity }) => sum + quantity, 0) !== rivals.length) return false;
  const singles = rows.flatMap((row) => Array.from({ length: row.quantity }, () => bench.draft.split(row, 1)));
  singles.forEach((row, at) => bench.dress([row], rivals.slice(at, at + 1)));
  return true;
}

/** Among lines that differ by an option, that option is the line's name: หมูขอพิเศษ, ไก่ไม่เอาแล้ว. */
function editByOption({ options: [name, ...wishes] }: Phrase, bench: Workbench): boolean {
  if (!name || !bench.isEssential(name) || bench.focus?.fresh || bench.situation.asked?.about === 'option')
    return false;
  const takers = bench.draft.live.filter((row) => bench.takes(row, name));
  const [row, ...others] = takers.filter((taker) => name.ids.some((id) => taker.options.includes(id)));
  if (!row || others.length > 0 || takers.length < 2) return false;
  if (wishes.length > 0) bench.dress([row], name.modifier ? [name, ...wishes] : wishes);
  else if (name.modifier === 'no') bench.attend(row).quantity = 0;
  return wishes.length > 0 || name.modifier === 'no';
}

/** Each option goes to the line that was asked about, that lacks it, or that was last spoken of. */
function editOptions(phrase: Phrase, bench: Workbench): void {
  const { menu, draft } = bench;
  const asked = askedRow(bench);
  const { focus } = bench;
  const isPlural = phrase.terms.some((term) => marked(term, 'plural'));
  const placements = new Map<Row, Term[]>();
  // A refusal comes first, as it shows which line is meant: "oat milk instead of soy".
  for (const option of phrase.options.toSorted((a, b) => Number(b.modifier === 'no') - Number(a.modifier === 'no'))) {
    const takers = draft.live.filter((row) => bench.takes(row, option));
    const lacks = (row: Row): boolean => !option.modifier && !bench.holds(row, option) && !bench.clashes(row, option);
    const waiting = option.ids.some((id) => menu.isEssential(id)) ? takers.filter(lacks) : [];
    const holders = takers.filter(
      (row) => option.modifier === 'no' && option.ids.some((id) => row.options.includes(id)),
    );
    const changing = takers.filter((row) => !bench.holds(row, option));
    const [placed] = placements.keys();
    let rows: readonly (Row | undefined)[];
    if (focus && takers.includes(focus)) rows = [focus];
    else if (waiting.length > 0) rows = waiting;
    else if (isPlural) rows = takers;
    else if (asked && takers.includes(asked)) rows = [asked];
    else if (holders.length > 0) rows = holders;
    else if (placed && takers.includes(placed)) rows = [placed];
    else if (has(phrase, 'change', 'becomes') && !has(phrase, 'it') && changing.length > 1)
      rows = [bench.pick(changing, [option])];
    else rows = [changing.at(-1) ?? takers.at(-1)];
    if (takers.length === 0) bench.dress([], [option]);
    for (const row of rows) if (row) placements.set(row, [...(placements.get(row) ?? []), option]);
  }
  for (const [row, options] of placements) {
    if (has(phrase, 'becomes', 'instead') && !row.fresh) dropReplaced(row, options, bench);
    bench.dress([row], options);
  }
}

/** "Change it to an omelette" replaces the fried egg, when that is the only add-on of its kind. */
function dropReplaced(row: Row, options: readonly Term[], { menu }: Workbench): void {
  const groups = options.flatMap(({ ids, modifier }) => (modifier ? [] : ids.map((id) => menu.groupOf(id))));
  const alike = row.options.filter((chosen) => groups.includes(menu.groupOf(chosen)));
  if (alike.length === 1 && !options.some(({ modifier }) => modifier))
    row.options = row.options.filter((chosen) => chosen !== alike[0]);
}

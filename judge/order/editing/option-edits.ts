import { isWish, wordsOfWish } from '../menu.js';
import { isInscription } from '../talk/quotes.js';
import { has, type Phrase } from '../phrases.js';
import { is, marked, type Term } from '../terms.js';

import { editCounted } from './count-edits.js';
import type { Row } from './rows.js';
import { addLines } from './new-lines.js';
import { MOST_READINGS, type Workbench } from './workbench.js';

/** A phrase with no item is about a line in the draft, or about what the bot has just spoken of. */
export function editWithoutItem(phrase: Phrase, bench: Workbench): void {
  const { count, options } = phrase;
  if (bench.adrift && !has(phrase, 'all')) {
    if (bench.forks.length === 0 && options.length > 0) bench.unplaced.push(options);
    return;
  }
  if (addsTopic(phrase, bench) || addsImplied(phrase, bench)) return;
  if (has(phrase, 'all') || count?.each || (has(phrase, 'each') && !count)) return editAll(phrase, bench);
  const points = phrase.ordinal !== undefined || phrase.selectors.length > 0;
  const pointed = points ? bench.pointedAt(phrase) : [];
  if (pointed.length > 0) return editPointed(phrase, pointed, bench);
  const wished = { ...phrase, options: [...phrase.selectors, ...options] };
  // "The white one as well", where there is no white one yet.
  if (phrase.selectors.length > 0 && !count && has(phrase, 'also', 'add')) return editCounted(wished, 1, bench);
  const rest = bench.shared?.rest;
  if (has(phrase, 'rest') && !count) {
    const others = bench.rows.live.filter((row) => !bench.touched.has(row));
    // "One latte with oat and the other with soy" never said that there were two.
    const { focus } = bench;
    if (!rest?.quantity && others.length === 0 && focus?.fresh && options.some((one) => bench.clashes(focus, one)))
      return bench.dress([bench.rows.add(focus.item, 1, bench.shared?.options)], options);
    return bench.dress(
      rest?.quantity ? [rest] : others.length > 0 ? others : bench.rows.live.slice(-1),
      wished.options,
    );
  }
  if (isCounted(wished, bench)) editCounted(wished, count?.value ?? 1, bench);
  else if (!dealOut(wished.options, bench) && !editByOption(wished, bench)) editOptions(wished, bench);
}

/** "I'll take two", after an answer about something. */
function addsTopic(phrase: Phrase, bench: Workbench): boolean {
  const { count, ordinal } = phrase;
  const rows = bench.rows.live;
  const topic = (bench.situation.topic ?? []).filter((id) => bench.menu.item(id));
  const goesOn = ordinal !== undefined && bench.focus?.fresh === true && topic.includes(bench.focus.item);
  const isEdit = bench.focus !== undefined || has(phrase, 'change', 'becomes') || (bench.askedRow && !count);
  const asksForIt =
    rows.length === 0 ||
    (!isEdit &&
      (count !== undefined ||
        has(phrase, 'it', 'all', 'also') ||
        (has(phrase, 'want') && phrase.options.length === 0)));
  const picksFromList = ordinal !== undefined && topic.length > 1 && (goesOn || !isEdit) && !has(phrase, 'no');
  if (!picksFromList && (topic.length === 0 || !asksForIt || rows.some((row) => topic.includes(row.item))))
    return false;
  const fitting = topic.filter((id) => phrase.options.every((option) => bench.menu.anyTakes([id], option.ids)));
  const candidates = fitting.length > 0 ? fitting : topic;
  const placed = ordinal === undefined ? undefined : topic.at(ordinal > 0 ? ordinal - 1 : ordinal);
  const items = has(phrase, 'all') || count?.each ? topic : [placed ?? bench.pick(candidates, phrase.terms)];
  for (const item of items) if (item) addLines(phrase, item, bench);
  return true;
}

/** "One large with ham" is a pizza where nothing else takes those options. */
function addsImplied(phrase: Phrase, bench: Workbench): boolean {
  const { count, options } = phrase;
  const rows = bench.rows.live;
  const wanted = options.filter((option) => option.modifier !== 'no' && !isWish(option)).length;
  const isEnough = rows.length === 0 ? wanted >= (count ? 1 : 2) : count !== undefined && wanted >= 2;
  if (!isEnough || rows.some((row) => options.every((option) => bench.takes(row, option)))) return false;
  const candidates = bench.menu.takersOf(
    options.slice(0, 8).map(({ ids }) => ids),
    MOST_READINGS,
  );
  if (candidates.length === 0 || (rows.length > 0 && candidates.length > 1)) return false;
  const item = bench.pick(candidates, options);
  if (item) addLines(phrase, item, bench);
  bench.adrift = !item;
  return true;
}

/** "Less sweet for all", "two of each", and "one of each" in answer to "which filling?". */
function editAll({ count, options, terms, exception }: Phrase, bench: Workbench): void {
  const { menu, situation, askedRow } = bench;
  const excepted = exception ? bench.pointedAt(exception) : [];
  const spoken = bench.rows.live.filter((row) => bench.touched.has(row));
  const isSeveral = spoken.length > 1 || (spoken[0]?.quantity ?? 0) > 1;
  const rows = (isSeveral ? spoken : bench.rows.live).filter((some) => !excepted.includes(some));
  // "Everything except the soup".
  if (!count && options.length === 0) for (const row of excepted) bench.attend(row).quantity = 0;
  if (!count?.each) return options.length > 0 ? bench.dress(rows, options) : undefined;

  const asked = menu
    .groupsOf(askedRow?.item)
    .find(({ id }) => situation.asked?.about === 'option' && id === situation.asked.group);
  const kinds = options.length > 0 ? options.map(({ ids }) => ids[0]!) : (asked?.options.map(({ id }) => id) ?? []);
  const base = askedRow ?? bench.latest(rows.filter((row) => kinds.every((id) => menu.takes(row.item, id))));
  if (base && menu.clash(kinds[0], kinds[1])) {
    // Two drinks cannot be one of each of three kinds, so the question stands.
    if (options.length === 0 && base.quantity > 1 && base.quantity < kinds.length) return void bench.attend(base);
    base.quantity = 0;
    for (const id of kinds) bench.rows.choose(bench.attend(bench.rows.add(base.item, count.value!, base.options)), id);
    return;
  }
  const adds = terms.some((term) => is(term, 'another', 'more', 'add'));
  // "Two each" of a single line counts what is in it, or what it costs.
  if (rows.length === 1 && !adds && !bench.uncounted.has(rows[0]!)) bench.unfitted.add(count);
  else for (const row of rows) row.quantity = count.value! + (adds ? row.quantity : 0);
  bench.dress(rows, options);
}

/** "The hot one", "the second". */
function editPointed(phrase: Phrase, pointed: readonly Row[], bench: Workbench): void {
  const { count, options, ordinal } = phrase;
  if (has(phrase, 'only') && !count && options.length === 0) bench.keepOnly(pointed);
  const isPlural = phrase.terms.some((term) => marked(term, 'plural')) || (options.length === 0 && !count);
  if (isPlural) return bench.dress(pointed, options);
  const row = bench.focus && pointed.includes(bench.focus) ? bench.focus : bench.pickRow(pointed, phrase.terms);
  if (!row) return;
  if (count && count.manner !== 'article') return editCounted(phrase, count.value ?? 1, bench, row);
  // "The second one" of two lattes on one line is one of them.
  const isOneOfRow =
    ordinal !== undefined &&
    row.quantity > 1 &&
    bench.rows.live.every(({ item }) => item === row.item) &&
    (row.fresh || bench.rows.live.length === 1 || bench.touched.has(row));
  if (isOneOfRow) bench.shared = { rest: row, options: [...row.options] };
  bench.dress([isOneOfRow ? bench.rows.split(row, 1) : row], options);
}

/** "With a thin crust" counts nothing, but "a large pizza and a small" does. */
function isCounted(phrase: Phrase, bench: Workbench): boolean {
  const { count, options, terms } = phrase;
  if (count?.manner !== 'article')
    return (
      count !== undefined ||
      has(phrase, 'another') ||
      (has(phrase, 'same') && has(phrase, 'want', 'more', 'and')) ||
      (is(terms[0], 'person') && options.length > 1)
    );
  const row = bench.latest();
  const lead = terms.slice(0, terms.indexOf(count));
  if (!row || lead.some((term) => is(term, 'with', 'in', 'change', 'becomes', 'oops')) || has(phrase, 'instead'))
    return false;
  const isJoined = row.fresh || lead.some((term) => is(term, 'and', 'add', 'also')) || has(phrase, 'also');
  const opensList =
    row.fresh &&
    row.quantity > 1 &&
    options.some(
      (option) =>
        bench.isEssential(option) || (row.options.length === 0 && option.ids.every((id) => bench.menu.isExclusive(id))),
    );
  return (
    opensList ||
    (isJoined && options.some((option) => bench.clashes(row, option) || (bench.shared && !option.modifier)))
  );
}

/** "Hot and iced" for two drinks is one of each, in the order said. */
function dealOut(options: readonly Term[], bench: Workbench): boolean {
  const [first] = options;
  const rivals = options.filter(
    (option) => option === first || option.ids.some((id) => first?.ids.some((other) => bench.menu.clash(id, other))),
  );
  if (!first || rivals.length < 2 || rivals.length < options.length || options.some(({ modifier }) => modifier))
    return false;
  const rows = bench.rows.live.filter(
    (row) => bench.takes(row, first) && !rivals.some((rival) => bench.clashes(row, rival)),
  );
  if (rows.reduce((sum, { quantity }) => sum + quantity, 0) !== rivals.length) return false;
  const singles = rows.flatMap((row) => Array.from({ length: row.quantity }, () => bench.rows.split(row, 1)));
  singles.forEach((row, at) => bench.dress([row], rivals.slice(at, at + 1)));
  return true;
}

/** Among lines that differ by an option, that option is the line's name: "the pork, make it large". */
function editByOption({ options: [name, ...wishes] }: Phrase, bench: Workbench): boolean {
  const isName = name && bench.isEssential(name);
  if (!isName || bench.focus?.fresh || bench.situation.asked?.about === 'option') return false;
  const takers = bench.rows.live.filter((row) => bench.takes(row, name));
  const [row, ...others] = takers.filter((taker) => name.ids.some((id) => taker.options.includes(id)));
  if (!row || others.length > 0 || takers.length < 2) return false;
  if (wishes.length > 0) bench.dress([row], name.modifier ? [name, ...wishes] : wishes);
  else if (name.modifier === 'no') bench.attend(row).quantity = 0;
  return wishes.length > 0 || name.modifier === 'no';
}

/** Each option goes to the line that was asked about, that lacks it, or that was last spoken of. */
function editOptions(phrase: Phrase, bench: Workbench): void {
  const asked = bench.askedRow;
  const { focus } = bench;
  const isPlural = phrase.terms.some((term) => marked(term, 'plural'));
  const placements = new Map<Row, Term[]>();
  // A refusal comes first, as it shows which line is meant: "oat milk instead of soy".
  for (const option of phrase.options.toSorted((a, b) => Number(b.modifier === 'no') - Number(a.modifier === 'no'))) {
    const takers = bench.rows.live.filter((row) => bench.takes(row, option));
    const lacks = (row: Row): boolean => !option.modifier && !bench.holds(row, option) && !bench.clashes(row, option);
    const waiting = bench.isEssential(option) ? takers.filter(lacks) : [];
    const holders = takers.filter((row) => bench.refusesOwn(row, option));
    const changing = takers.filter((row) => !bench.holds(row, option));
    const [placed] = placements.keys();
    let rows: readonly (Row | undefined)[];
    if (isWish(option) && !(focus && option.kind === 'person')) rows = wishedOn(option, placed, isPlural, bench);
    else if (focus && takers.includes(focus)) rows = [focus];
    else if (waiting.length > 0) rows = waiting;
    else if (isPlural) rows = takers;
    else if (asked && takers.includes(asked)) rows = [asked];
    else if (holders.length > 0) rows = holders;
    else if (placed && takers.includes(placed)) rows = [placed];
    else if (has(phrase, 'change', 'becomes') && !has(phrase, 'it') && changing.length > 1)
      rows = [bench.pickRow(changing, [option])];
    else rows = [changing.at(-1) ?? takers.at(-1)];
    if (rows.length === 0 || takers.length === 0)
      bench.dress(bench.rows.live.length === 1 || focus ? [bench.latest()!].filter(Boolean) : [], [option]);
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

/** A wish that points at none of several lines is about the whole order. An inscription goes on the dearest item. */
function wishedOn(wish: Term, placed: Row | undefined, isPlural: boolean, bench: Workbench): readonly Row[] {
  const { live } = bench.rows;
  const price = ({ item }: Row): number => bench.menu.item(item)?.price ?? 0;
  const isWritten = !bench.focus && isInscription(wordsOfWish(wish.ids[0])!);
  const row =
    bench.focus ?? placed ?? (isWritten ? live.toSorted((a, b) => price(a) - price(b)).at(-1) : bench.askedRow);
  return row && row.quantity > 0 ? [row] : live.length === 1 || isPlural ? live : [];
}

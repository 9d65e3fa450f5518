import { isWish } from '../menu.js';
import { has, isRemoval, type Phrase } from '../phrases.js';
import { is, marked, spanning } from '../terms.js';

import type { Row } from './rows.js';
import { fillGaps } from './gaps.js';
import { addOrRestate } from './item-edits.js';
import { editWithoutItem } from './option-edits.js';
import { askForWeight, heldBy } from './weights.js';
import type { Workbench } from './workbench.js';

/** Each phrase looks at every row, so the work is bounded. What lies beyond is for a person to look at. */
const MOST_PHRASES = 80;

/** Applies the phrases to the draft, one after another. */
export function applyPhrases(said: readonly Phrase[], bench: Workbench): void {
  if (said.length > MOST_PHRASES) bench.unlisted.push(said.slice(MOST_PHRASES).flatMap(({ terms }) => terms));
  // After an answer about one item, a bare "I'll have it" orders it.
  const agrees = (phrase: Phrase): boolean =>
    has(phrase, 'want') &&
    phrase.terms.every((term) => is(term, 'want', 'filler', 'also', 'stop', 'chatter', 'remark', 'unit'));
  const phrases = fillGaps(said.slice(0, MOST_PHRASES), bench).filter(
    (phrase) => says(phrase) || agrees(phrase) || has(phrase, 'it', 'all', 'same', 'another', 'restart', 'rest'),
  );
  for (let at = 0, phrase = phrases[0]; phrase; phrase = phrases[at]) {
    const earlierForks = bench.forks.length;
    const held = heldBy(bench);
    const takesNext = applyPair(phrase, phrases[at + 1], bench);
    if (!takesNext) applyOne(phrase, phrases.slice(at + 1), bench);
    if (phrase.count?.noted && bench.focus && !bench.adrift) bench.note([bench.focus], phrase.count);
    for (const fork of bench.forks.slice(earlierForks)) fork.row ??= bench.focus;
    askForWeight(takesNext && phrases[at + 1]?.count ? phrases[at + 1]! : phrase, held, bench);
    at += takesNext ? 2 : 1;
  }
  for (const row of bench.dropped) if (!bench.touched.has(row)) row.quantity = 0;
}

/** The phrase with a plain count in place of "two or three". Undefined until the customer has chosen one. */
function withPlainCount(phrase: Phrase, bench: Workbench): Phrase | undefined {
  const { count } = phrase;
  if (count?.upTo === undefined) return phrase;
  const value = bench.pick([count.value, count.upTo], [count]);
  return value === undefined ? undefined : { ...phrase, count: { ...count, value } };
}

/** Two phrases may make one edit, which puts the one in place of the other. False if these do not. */
function applyPair(first: Phrase, second: Phrase | undefined, bench: Workbench): boolean {
  if (!second || !isCountable(first, bench) || first.count?.manner === 'factor' || has(first, 'restart')) return false;
  const leadsOn = second.count?.manner !== 'factor' && (has(second, 'becomes') || has(first, 'insteadOf'));
  const isForward = leadsOn && isSource(first, second, bench);
  if (!isForward && !has(second, 'insteadOf') && !isContrast(first, second, bench)) return false;
  const target = withPlainCount(isForward ? second : first, bench);
  if (!isCountable({ ...second, item: second.item ?? first.item }, bench)) bench.unlisted.push(second.terms);
  else if (target) replace(isForward ? first : second, target, bench);
  return true;
}

function applyOne(said: Phrase, following: readonly Phrase[], bench: Workbench): void {
  const phrase = withPlainCount(said, bench);
  if (!phrase) bench.adrift = true;
  else if (isDeduction(phrase, bench))
    remove({ ...phrase, count: phrase.count && { ...phrase.count, value: -(phrase.count.value ?? 0) } }, bench);
  else if (!isCountable(phrase, bench)) bench.unlisted.push(phrase.terms);
  else if (phrase.count?.manner === 'factor') multiply(phrase, bench);
  else if (has(phrase, 'restart')) restart(following, bench);
  else if (has(phrase, 'insteadOf') && phrase.item && following.some(({ item }) => item)) return;
  else if (isRemoval(phrase)) remove(phrase, bench);
  else if (phrase.item) addOrRestate(phrase, phrase.item, bench);
  else editWithoutItem(phrase, bench);
}

function says({ item, count, options, selectors, ordinal }: Phrase): boolean {
  return Boolean(item ?? count ?? ordinal ?? options[0] ?? selectors[0]);
}

/** Zero removes. A negative, a part of what is sold whole, or so many pieces of what is weighed is for a person. */
function isCountable({ count, item }: Phrase, bench: Workbench): boolean {
  if (!count) return true;
  const ids = item?.ids ?? [bench.latest()?.item ?? bench.situation.topic?.[0]];
  const isWeighed = count.measures === 'kilos' || (ids.length === 1 && bench.menu.item(ids[0])?.unit === 'kg');
  return (
    count.value! >= 0 &&
    Number.isSafeInteger(isWeighed ? Math.ceil(count.value!) : count.value) &&
    !(isWeighed && count.unit)
  );
}

/** "Latte -1", of lattes that were in the draft already. */
function isDeduction(phrase: Phrase, bench: Workbench): boolean {
  const value = phrase.count?.value ?? 0;
  return (
    Number.isInteger(value) && value < 0 && bench.pointedAt(phrase).some((row) => !row.fresh && row.quantity > -value)
  );
}

/** In "change the latte to a mocha", the first phrase only says what is to be changed. */
function isSource(phrase: Phrase, target: Phrase, bench: Workbench): boolean {
  if (isRemoval(phrase) || has(phrase, 'becomes')) return false;
  if (phrase.item) return bench.pointedAt(phrase).length > 0;
  // In "chicken, and change it to two", the chicken is asked for.
  const isRecount = !target.item && target.options.length === 0;
  return bench.rows.live.some((row) => !isRecount || phrase.options.every((option) => bench.holds(row, option)));
}

/** "A mocha, not a latte". */
function isContrast(phrase: Phrase, next: Phrase, bench: Workbench): boolean {
  const denies = next.terms.some((term) => marked(term, 'denies'));
  const alike = Boolean(phrase.item) === Boolean(next.item) && !isRemoval(phrase);
  if (!denies || !alike || !says(next)) return false;
  if (next.item) return bench.pointedAt(next).length > 0 && !phrase.item?.ids.some((id) => next.item?.ids.includes(id));
  const row = bench.latest();
  if (!row || bench.touched.size > 0) return false;
  return next.count ? next.count.value === row.quantity : next.options.every((option) => bench.holds(row, option));
}

/** "Double the order", or only the item that is named. */
function multiply(phrase: Phrase, bench: Workbench): void {
  const rows = !phrase.item && bench.focus && !has(phrase, 'all') ? [bench.focus] : bench.pointedAt(phrase);
  for (const row of rows) bench.recount(row, row.quantity * (phrase.count?.value ?? 1));
}

/** "Start over" empties the draft, unless what follows only corrects it. */
function restart(following: readonly Phrase[], bench: Workbench): void {
  if (following.length > 0 && !following.some(({ item }) => item)) return;
  for (const row of bench.rows.live) bench.attend(row).quantity = 0;
}

function remove(phrase: Phrase, bench: Workbench): void {
  const { item, count, options } = phrase;
  const points = Boolean(item ?? phrase.ordinal ?? phrase.selectors[0]);
  if (!item && options.some((option) => option.modifier ?? isWish(option))) return editWithoutItem(phrase, bench);
  if (!points && !count && has(phrase, 'rest') && bench.touched.size > 0) return bench.keepOnly([]);
  if (!points && !count && !has(phrase, 'it', 'all')) return;
  let rows = bench.pointedAt(phrase, options);
  // "Fish and chips without the chips" is for the kitchen.
  const cue = phrase.terms.find((term) => is(term, 'no', 'remove', 'away'));
  if (item && rows.length === 0 && bench.focus) bench.note([bench.focus], spanning(item, cue));
  const isWhole =
    has(phrase, 'all') ||
    (item && !count && (item.thai || item.plural) && new Set(rows.map((row) => row.item)).size === 1);
  if (!isWhole) {
    const row = points ? bench.pickRow(rows, phrase.terms) : bench.latest(rows);
    rows = row ? [row] : [];
  }
  for (const row of rows) {
    const quantity = Math.min(row.quantity, count?.value || Infinity);
    bench.removed = { ...row, quantity };
    bench.attend(row).quantity -= quantity;
  }
}

function replace(source: Phrase, target: Phrase, bench: Workbench): void {
  const suits = (row: Row): unknown =>
    source.item ?? target.item ?? target.options.every((one) => bench.takes(row, one));
  const candidates = bench.pointedAt(source, source.options).filter(suits);
  const points = Boolean(source.item ?? source.ordinal ?? source.selectors[0] ?? source.options[0]);
  const isAimless = !points && !has(source, 'all') && !(source.count && (target.item ?? target.options[0]));
  // What is given up was never in the draft, so nothing else must give way.
  const isForeign = source.item ? candidates.length === 0 : source.options.length > 0 && source.options.every(isWish);
  if (isForeign && target.item) bench.adrift = true;
  if (candidates.length === 0 || isAimless || (isForeign && target.item))
    return target.item ? addOrRestate(target, target.item, bench) : editWithoutItem(target, bench);
  const everyOne = has(source, 'all') || has(target, 'all');
  const chosen = everyOne ? undefined : points ? bench.pickRow(candidates, source.terms) : bench.latest(candidates);
  for (const row of everyOne ? candidates : chosen ? [chosen] : []) replaceIn(row, source, target, bench);
}

function replaceIn(whole: Row, source: Phrase, target: Phrase, bench: Workbench): void {
  if (target.item?.ids.length === 0) return void bench.unlisted.push([target.item]);
  const item = target.item && bench.pick(target.item.ids, [target.item]);
  if (target.item && !item) return;
  const changesKind = Boolean(item) || target.options.length > 0;
  const stated = target.count?.manner === 'article' && whole.quantity === 1 ? undefined : target.count?.value;
  // "Change one latte to a mocha" leaves the other lattes; so does "latte, change to hot, one cup".
  const share = source.count?.value ?? (item ? undefined : stated);
  const splits = changesKind && share !== undefined && share > 0 && share < whole.quantity;
  const row = splits ? bench.rows.split(whole, share) : whole;
  if (item) bench.rows.changeItem(row, item);
  else if (target.options.length > 0 && (!source.item || has(source, 'insteadOf'))) {
    const dropped = source.options.flatMap(({ ids }) => ids).filter((id) => isReplacedBy(id, target, bench));
    row.options = row.options.filter((option) => !dropped.includes(option));
  }
  if (stated !== undefined) bench.recount(row, stated);
  bench.dress([row], target.options);
}

function isReplacedBy(id: string, target: Phrase, { menu }: Workbench): boolean {
  return !menu.isExclusive(id) && target.options.some(({ ids }) => ids.some((other) => !menu.isExclusive(other)));
}

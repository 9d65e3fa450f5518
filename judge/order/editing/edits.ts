import { has, isRemoval, type Phrase, phraseOf } from '../phrases.js';
import { is, marked, type Term } from '../terms.js';
import { withPlainCount } from './amounts.js';
import type { Row } from './draft.js';
import { fillGaps } from './gaps.js';
import { addOrRestate } from './item-edits.js';
import { editWithoutItem } from './option-edits.js';
import type { Workbench } from './workbench.js';

/** Each phrase looks at every row, so the work is bounded. What lies beyond goes to the kitchen as a note. */
const MOST_PHRASES = 80;

/** Applies the phrases to the draft, one after another. */
export function applyPhrases(said: readonly Phrase[], bench: Workbench): void {
  // After an answer about one item, a bare "I'll have it" or เอาค่ะ orders it.
  const agrees = (phrase: Phrase): boolean =>
    has(phrase, 'want') && phrase.terms.every((term) => is(term, 'want', 'filler', 'also', 'stop'));
  for (const term of said.slice(MOST_PHRASES).flatMap(({ terms }) => terms)) bench.unplaced.add(term);
  const phrases = fillGaps(said.slice(0, MOST_PHRASES), bench).filter(
    (phrase) => says(phrase) || agrees(phrase) || has(phrase, 'it', 'all', 'same', 'another', 'restart', 'rest'),
  );
  for (let at = 0, phrase = phrases[0]; phrase; phrase = phrases[at]) {
    const earlierForks = bench.forks.length;
    const takesNext = applyPair(phrase, phrases[at + 1], bench);
    if (!takesNext) applyOne(phrase, phrases.slice(at + 1), bench);
    at += takesNext ? 2 : 1;
    for (const fork of bench.forks.slice(earlierForks)) fork.row ??= bench.focus;
  }
  for (const row of bench.dropped) if (!bench.touched.has(row)) row.quantity = 0;
}

/** Two phrases may make one edit, which puts the one in place of the other. False if these do not. */
function applyPair(first: Phrase, second: Phrase | undefined, bench: Workbench): boolean {
  if (!second || !isCountable(first.count) || first.count?.form === 'factor' || has(first, 'restart')) return false;
  const leadsOn = second.count?.form !== 'factor' && (has(second, 'becomes') || has(first, 'insteadOf'));
  const isForward = leadsOn && isSource(first, bench);
  if (!isForward && !has(second, 'insteadOf') && !isContrast(first, second, bench)) return false;
  const target = withPlainCount(isForward ? second : first, bench);
  const uncountable = [target, second].find((phrase) => !isCountable(phrase?.count));
  if (uncountable) bench.unlisted.push(uncountable.terms);
  else if (target) replace(isForward ? first : second, target, bench);
  return true;
}

function applyOne(said: Phrase, following: readonly Phrase[], bench: Workbench): void {
  const phrase = withPlainCount(said, bench);
  if (!phrase) bench.adrift = true;
  else if (isDeduction(phrase, bench))
    remove({ ...phrase, count: phrase.count && { ...phrase.count, value: -(phrase.count.value ?? 0) } }, bench);
  else if (!isCountable(phrase.count)) bench.unlisted.push(phrase.terms);
  else if (phrase.count?.form === 'factor') multiply(phrase, bench);
  else if (has(phrase, 'restart')) restart(following, bench);
  else if (has(phrase, 'insteadOf') && phrase.item && following.some(({ item }) => item)) return;
  else if (isRemoval(phrase)) remove(phrase, bench);
  else if (phrase.item) addOrRestate(phrase, phrase.item, bench);
  else editWithoutItem(phrase, bench);
}

function says({ item, count, options, selectors, ordinal }: Phrase): boolean {
  return Boolean(item ?? count ?? ordinal ?? options[0] ?? selectors[0]);
}

/** Zero removes. A negative or a fraction is for a person to look at. */
function isCountable(count: Term | undefined): boolean {
  return !count || (Number.isSafeInteger(count.value) && (count.value ?? 0) >= 0);
}

/** "Latte -1", of lattes that were in the draft already. */
function isDeduction(phrase: Phrase, bench: Workbench): boolean {
  const value = phrase.count?.value ?? 0;
  return (
    Number.isInteger(value) && value < 0 && bench.pointedAt(phrase).some((row) => !row.fresh && row.quantity > -value)
  );
}

/** In "change the latte to a mocha", the first phrase only says what is to be changed. */
function isSource(phrase: Phrase, bench: Workbench): boolean {
  if (isRemoval(phrase) || has(phrase, 'becomes')) return false;
  if (phrase.item) return bench.pointedAt(phrase).length > 0;
  return bench.draft.live.length > 0;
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
  for (const row of rows) bench.attend(row).quantity *= phrase.count?.value ?? 1;
}

/** "Start over" empties the draft, unless what follows only corrects it. */
function restart(following: readonly Phrase[], bench: Workbench): void {
  if (following.length > 0 && !following.some(({ item }) => item)) return;
  for (const row of bench.draft.live) bench.attend(row).quantity = 0;
}

function remove(phrase: Phrase, bench: Workbench): void {
  const { item, count, options } = phrase;
  const points = Boolean(item ?? phrase.ordinal ?? phrase.selectors[0]);
  const refusals = options.filter(({ modifier }) => modifier);
  if (refusals.length > 0 && !item)
    return editWithoutItem({ ...phrase, count: count?.value ? count : undefined }, bench);
  if (!points && !count && has(phrase, 'rest') && bench.touched.size > 0) return bench.keepOnly([]);
  if (!points && !count && !has(phrase, 'it', 'all')) return;
  let rows = bench.pointedAt(phrase, options);
  // "Fish and chips without the chips" is for the kitchen.
  if (item && rows.length === 0 && bench.focus?.fresh) for (const term of phrase.terms) bench.unplaced.add(term);
  const isWhole =
    has(phrase, 'all') ||
    (item && !count && (item.thai || item.text.endsWith('s')) && new Set(rows.map((row) => row.item)).size === 1);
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
  const candidates = bench.pointedAt(source, source.options).filter((row) => {
    return (
      Boolean(source.item) || target.item !== undefined || target.options.every((option) => bench.takes(row, option))
    );
  });
  const points = Boolean(source.item ?? source.ordinal ?? source.selectors[0] ?? source.options[0]);
  const plain = phraseOf(target.terms.filter((term) => !is(term, 'becomes')));
  if (target.count?.value === 0) return remove({ ...source, count: target.count }, bench);
  if (candidates.length === 0)
    return target.item ? addOrRestate(plain, target.item, bench) : editWithoutItem(plain, bench);
  if (!points && !has(source, 'all') && !(source.count && (target.item ?? target.options[0]))) {
    return target.item ? addOrRestate(target, target.item, bench) : editWithoutItem(target, bench);
  }
  const everyOne = has(source, 'all') || has(target, 'all');
  const chosen = everyOne ? undefined : points ? bench.pickRow(candidates, source.terms) : bench.latest(candidates);
  for (const row of everyOne ? candidates : chosen ? [chosen] : []) replaceIn(row, source, target, bench);
}

function replaceIn(whole: Row, source: Phrase, target: Phrase, bench: Workbench): void {
  const { draft } = bench;

  if (target.item?.ids.length === 0) return void bench.unlisted.push([target.item]);
  const item = target.item && bench.pick(target.item.ids, [target.item]);
  if (target.item && !item) return;
  const changesKind = Boolean(item) || target.options.length > 0;
  const stated = target.count?.form === 'article' && whole.quantity === 1 ? undefined : target.count?.value;
  // "Change one latte to a mocha" leaves the other lattes; so does ลาเต้เปลี่ยนเป็นร้อน 1 แก้ว.
  const share = source.count?.value ?? (item ? undefined : stated);
  const splits = changesKind && share !== undefined && share > 0 && share < whole.quantity;
  const row = splits ? draft.split(whole, share) : whole;
  if (item) draft.changeItem(row, item);
  else if (target.options.length > 0 && (!source.item || has(source, 'insteadOf'))) {
    const dropped = source.options.flatMap(({ ids }) => ids).filter((id) => isReplacedBy(id, target, bench));
    row.options = row.options.filter((option) => !dropped.includes(option));
  }
  if (stated !== undefined) row.quantity = stated;
  bench.dress([row], target.options);
}

function isReplacedBy(id: string, target: Phrase, { menu }: Workbench): boolean {
  return !menu.isExclusive(id) && target.options.some(({ ids }) => ids.some((other) => !menu.isExclusive(other)));
}

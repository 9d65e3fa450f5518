import { has, isJoinedOn, type Phrase } from '../phrases.js';
import { marked } from '../terms.js';
import type { Row } from './rows.js';
import type { Workbench } from './workbench.js';

/** "…and make a small pizza" is one more order, unlike "…and make it a small pizza". */
export function ordersAfresh(phrase: Phrase, { focus }: Workbench): boolean {
  const corrects = has(phrase, 'it', 'the', 'oops', 'instead', 'becomes', 'swap') || phrase.count?.manner === 'share';
  return focus?.fresh === true && isJoinedOn(phrase) && phrase.count !== undefined && !corrects;
}

/** "Two cokes, one of them zero", and "make them all lattes". */
export function convertsSome(phrase: Phrase, item: string, bench: Workbench): boolean {
  const { count, options } = phrase;
  const { rows, menu } = bench;
  const isAboutAll = has(phrase, 'all') && has(phrase, 'becomes', 'change') && !count;
  if (!isAboutAll && count?.manner !== 'share') return false;
  const alike = rows.live.filter((row) => row.quantity > (count?.value ?? 0) && menu.likeness(row.item, item) > 0);
  const converted = count && alike.length > 0 ? [rows.split(bench.latest(alike)!, count.value!)] : alike;
  for (const row of converted) rows.changeItem(row, item);
  if (converted.length > 0) bench.dress(converted, options);
  return converted.length > 0;
}

/** "Make it a mocha", "a latte, I mean a mocha". */
export function replacesAnother(phrase: Phrase, item: string, bench: Workbench): boolean {
  const { menu, removed } = bench;
  const isFirm = has(phrase, 'becomes', 'instead', 'swap') || (has(phrase, 'change') && !has(phrase, 'with'));
  const isMeant = isFirm || has(phrase, 'oops') || (has(phrase, 'change') && has(phrase, 'it'));
  // "Not the mocha, a cocoa" needs no word of change.
  const followsRemoval =
    removed !== undefined && !phrase.count && !has(phrase, 'and') && menu.likeness(removed.item, item) > 0;
  const isJoined = (!isFirm && has(phrase, 'and')) || ordersAfresh(phrase, bench);
  if (isMeant && phrase.terms.some((term) => marked(term, 'solely')) && !bench.focus) {
    bench.keepOnly([]);
    return false;
  }
  if (!(isMeant || followsRemoval) || isJoined || has(phrase, 'add', 'also', 'another', 'more')) return false;
  const stated = phrase.count?.value;
  if (removed) {
    bench.removed = undefined;
    bench.dress([bench.rows.add(item, stated ?? removed.quantity, removed.options)], phrase.options);
    return true;
  }
  if (bench.adrift) return false;
  const likeness = (row: Row): number => menu.likeness(row.item, item);
  const best = Math.max(0, ...bench.rows.live.map(likeness));
  const alike = bench.rows.live.filter((row) => likeness(row) === best);
  // In "pad thai 1, rad na 1 instead", the first has just been asked for again.
  if (phrase.count && bench.focus?.fresh === false && !has(phrase, 'oops', 'becomes')) return false;
  const justSaid = bench.focus?.fresh ? bench.focus : undefined;
  if (justSaid && !has(phrase, 'oops', 'instead', 'becomes') && likeness(justSaid) < 2) return false;
  if (!justSaid && (alike.length === 0 || (best === 0 && !isFirm))) return false;
  const row = justSaid ?? (isFirm && !has(phrase, 'it') ? bench.pickRow(alike, phrase.terms) : bench.latest(alike));
  if (!row) return true;
  bench.rows.changeItem(row, item);
  row.quantity = stated ?? row.quantity;
  bench.dress([row], phrase.options);
  return true;
}

import { has, isJoinedOn, type Phrase } from '../phrases.js';
import { marked } from '../terms.js';
import type { Row } from './draft.js';
import type { Workbench } from './workbench.js';

/** "…and make a small pizza" is one more order, unlike "…and make it a small pizza". */
export function ordersAfresh(phrase: Phrase, { focus }: Workbench): boolean {
  const corrects = has(phrase, 'it', 'the', 'oops', 'instead', 'becomes', 'swap') || phrase.count?.form === 'share';
  return focus?.fresh === true && isJoinedOn(phrase) && phrase.count !== undefined && !corrects;
}

/** "Make them all lattes", เปลี่ยนเป็นลาเต้ทั้งคู่. */
export function convertsAll(phrase: Phrase, item: string, bench: Workbench): boolean {
  const isAboutAll = has(phrase, 'all') && has(phrase, 'becomes', 'change') && !has(phrase, 'the');
  if (!isAboutAll || phrase.count || phrase.options.length > 0 || bench.touched.size > 0) return false;
  const alike = bench.draft.live.filter((row) => bench.menu.likeness(row.item, item) > 0);
  for (const row of alike) bench.draft.changeItem(bench.attend(row), item);
  return alike.length > 0;
}

/** "Two cokes, one of them zero". */
export function convertsSome({ count, options }: Phrase, item: string, bench: Workbench): boolean {
  const quantity = count?.value ?? 1;
  const alike = bench.draft.live.filter((row) => row.quantity > quantity && bench.menu.likeness(row.item, item) > 0);
  const row = count?.form === 'share' ? bench.latest(alike) : undefined;
  if (!row) return false;
  const part = bench.draft.split(row, quantity);
  bench.draft.changeItem(part, item);
  bench.dress([part], options);
  return true;
}

/** "Make it a mocha", ลาเต้ เอ้ย มอคค่า. */
export function replacesAnother(phrase: Phrase, item: string, bench: Workbench): boolean {
  const { draft, menu, removed } = bench;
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
    bench.dress([draft.add(item, stated ?? removed.quantity, removed.options)], phrase.options);
    return true;
  }
  if (bench.adrift) return false;
  const likeness = (row: Row): number => menu.likeness(row.item, item);
  const best = Math.max(0, ...draft.live.map(likeness));
  const alike = draft.live.filter((row) => likeness(row) === best);
  // In ผัดไทย 1 ราดหน้า 1 ดีกว่า, the first has just been asked for again.
  if (
    !has(phrase, 'oops', 'becomes') &&
    bench.focus?.fresh === false &&
    alike.every((row) => bench.touched.has(row)) &&
    phrase.count
  )
    return false;
  const justSaid = bench.focus?.fresh ? bench.focus : undefined;
  if (justSaid && !has(phrase, 'oops', 'instead', 'becomes') && likeness(justSaid) < 2) return false;
  if (!justSaid && (alike.length === 0 || (best === 0 && !isFirm))) return false;
  const row = justSaid ?? (isFirm && !has(phrase, 'it') ? bench.pickRow(alike, phrase.terms) : bench.latest(alike));
  if (!row) return true;
  draft.changeItem(row, item);
  row.quantity = stated ?? row.quantity;
  bench.dress([row], phrase.options);
  return true;
}

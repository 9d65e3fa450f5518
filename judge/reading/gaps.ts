import { has, isRemoval, type Phrase } from './phrases.js';
import { is, opensClause, type Term } from './terms.js';
import type { Workbench } from './workbench.js';

/** People say a thing once for several phrases. Gives each phrase what it borrows from its neighbours. */
export function fillGaps(phrases: readonly Phrase[], bench: Workbench): readonly Phrase[] {
  return spreadRemoval(shareEach(borrowItem(phrases, bench)), bench);
}

/** "Two large and three small cokes", and "no onions please, a large pizza": the item comes late. */
function borrowItem(phrases: readonly Phrase[], { menu, situation }: Workbench): readonly Phrase[] {
  const at = phrases.findIndex(({ item }) => item);
  const owner = phrases[at];
  const item = owner?.item;
  const early = phrases.slice(0, at).filter(({ options }) => options.length > 0);
  if (!owner || !item || early.length === 0 || situation.lines.length > 0 || situation.topic?.length) return phrases;
  const rest = phrases.slice(at + 1);
  const options = early.flatMap((phrase) => phrase.options);
  if (early.every(({ count }) => !count)) return [{ ...owner, options: [...options, ...owner.options] }, ...rest];
  if (!options.every(({ ids }) => menu.anyTakes(item.ids, ids))) return phrases;
  const groupsOf = (terms: readonly Term[]): unknown[] => terms.flatMap(({ ids }) => ids.map((id) => menu.groupOf(id)));
  const lent = early.map((phrase) => {
    const own = groupsOf(phrase.options);
    const describing = owner.options.filter(
      (option) => option.start < item.start && groupsOf([option]).every((group) => !own.includes(group)),
    );
    const shared = phrase.options.every(({ ids }) => ids.every((id) => menu.isExclusive(id))) ? describing : [];
    return { ...phrase, item, options: [...phrase.options, ...shared] };
  });
  return [...lent, ...(owner.count || owner.options.length > 0 ? [owner] : []), ...rest];
}

/** "A latte and a mocha, two each, iced" gives the count, and the options around it, to every item. */
function shareEach(phrases: readonly Phrase[]): readonly Phrase[] {
  const owner = phrases.find(({ count }) => count?.each);
  const each = owner?.count;
  if (!owner || !each || !phrases.some(({ item }) => item)) return phrases;
  const sharers = phrases.filter(({ item, count }) => item && (!count || count.each || count.form === 'article'));
  const areBare = sharers.every((phrase) => phrase === owner || phrase.options.length === 0);
  const isShared = (option: Term): boolean =>
    each.start > (owner.item?.start ?? Infinity) && (option.start > each.start || (areBare && opensClause(option)));
  return phrases.flatMap((phrase) => {
    if (!sharers.includes(phrase)) return phrase === owner && phrase.options.length === 0 ? [] : phrase;
    const options = phrase === owner ? phrase.options : [...phrase.options, ...owner.options.filter(isShared)];
    return { ...phrase, count: each, options };
  });
}

/** "Cancel the brownie and the cookie", บราวนี่กับคุกกี้ไม่เอาแล้ว. */
function spreadRemoval(phrases: readonly Phrase[], bench: Workbench): readonly Phrase[] {
  const result = [...phrases];
  const spread = (from: number, to: number, kind: 'remove' | 'away'): void => {
    const [source, target] = [result[from], result[to]];
    const cue = source?.terms.find((term) => is(term, kind) || (kind === 'remove' && is(term, 'no')));
    const isJoined = is(result[Math.max(from, to)]?.terms[0], 'and', 'or');
    if (!source?.item || !target?.item || !cue || !isJoined || !isRemoval(source) || target.count) return;
    const isBare = !has(target, 'want', 'add', 'more', 'keep', 'change', 'only', 'another', 'also', 'instead', 'same');
    const isDrafted = bench.pointedAt(target).some((row) => target.options.every((option) => bench.holds(row, option)));
    if (isBare && isDrafted) result[to] = { ...target, terms: [...target.terms, { ...cue, kind }] };
  };
  for (let at = 1; at < result.length; at++) spread(at - 1, at, 'remove');
  for (let at = result.length - 1; at > 0; at--) spread(at, at - 1, 'away');
  return result;
}

import { common, overlap } from '../ids.js';
import { has, isException, isJoinedOn, isRemoval, type Phrase } from '../phrases.js';
import { isWish } from '../menu.js';
import { is, opensClause, type Term } from '../terms.js';
import type { Workbench } from './workbench.js';

const MOST_KINDS = 8;

/** People say a thing once for several phrases. Gives each phrase what it borrows from its neighbours. */
export function fillGaps(phrases: readonly Phrase[], bench: Workbench): readonly Phrase[] {
  const rules = [
    attachExceptions,
    markRestatement,
    shareHeading,
    borrowCount,
    borrowItem,
    dropHeadings,
    spreadOverKinds,
    shareEach,
    shareOptions,
    spreadRemoval,
  ];
  return rules.reduce((result, rule) => rule(result, bench), phrases);
}

/** "Everything iced except the mocha". */
function attachExceptions(phrases: readonly Phrase[]): readonly Phrase[] {
  const excepts = (at: number): boolean => {
    const [rule, exception] = [phrases[at - 1], phrases[at]];
    return (
      rule !== undefined &&
      has(rule, 'all') &&
      isException(exception?.terms ?? [], 0) &&
      exception?.options.length === 0
    );
  };
  return phrases.flatMap((phrase, at) =>
    excepts(at) ? [] : excepts(at + 1) ? { ...phrase, exception: phrases[at + 1] } : phrase,
  );
}

/** "It was one latte and two muffins" and "one latte hot, one iced" say again what the draft has, and add nothing. */
function markRestatement(phrases: readonly Phrase[], bench: Workbench): readonly Phrase[] {
  const said = phrases.filter(({ item, count, options }) => item ?? count ?? options[0]);
  const [first, ...others] = said;
  const adds = said.some((phrase) => has(phrase, 'add', 'also', 'more', 'another', 'same', 'becomes', 'insteadOf'));
  if (!first?.item || others.length === 0 || adds || isJoinedOn(first) || said.some(isRemoval)) return phrases;
  const rows = said.map((phrase) => {
    const [row, ...more] = bench.pointedAt({ ...phrase, item: phrase.item ?? first.item });
    return more.length === 0 ? row : undefined;
  });
  const [row] = rows;
  if (!row || rows.includes(undefined)) return phrases;

  const sum = said.reduce((total, { count }) => total + (count?.value ?? NaN), 0);
  const isDivided = first.count && new Set(rows).size === 1 && sum === row.quantity && first.options.length > 0;
  if (isDivided) return phrases.with(phrases.indexOf(first), { ...first, count: { ...first.count, manner: 'share' } });
  const corrects = phrases.some((phrase) => has(phrase, 'oops', 'swap', 'change', 'but'));
  const isRecount = said.every(({ count, options }) => count && count.manner !== 'article' && options.length === 0);
  if (new Set(rows).size < said.length || !(corrects || isRecount)) return phrases;
  return phrases.map((phrase) =>
    phrase.item ? { ...phrase, terms: [...phrase.terms, { ...phrase.item, kind: 'oops' }] } : phrase,
  );
}

/** "Latte and mocha, less sweet" is about both, when both are in the draft or the options stand apart. */
function shareOptions(phrases: readonly Phrase[], bench: Workbench): readonly Phrase[] {
  return phrases.map((phrase, at) => {
    const next = phrases[at + 1];
    const { item } = phrase;
    if (!item || phrase.count || phrase.options.length > 0 || !next?.item || next.count || !isJoinedOn(next))
      return phrase;
    const trailing = next.options.filter(
      ({ start, ids }) => start > (next.item?.start ?? 0) && bench.menu.anyTakes(item.ids, ids),
    );
    const areDrafted =
      [phrase, next].every((some) => bench.pointedAt(some).length > 0) &&
      !isRemoval(phrase) &&
      !has(phrase, 'keep', 'only', 'same');
    return areDrafted || (opensClause(trailing[0]) && !trailing.some(isWish))
      ? { ...phrase, options: trailing }
      : phrase;
  });
}

/** In "two larges, a ham and a tuna", the first phrase describes the ones that it counts. */
function shareHeading(phrases: readonly Phrase[], { menu, situation }: Workbench): readonly Phrase[] {
  const [heading, first, ...others] = phrases;
  if (!heading || heading.item || !first || isJoinedOn(first) || situation.lines.length > 0) return phrases;
  const listed = [first, ...others].filter(({ item }) => item);
  const sum = listed.reduce((total, { count }) => total + (count?.value ?? 1), 0);
  const fit = listed.every(({ item }) => heading.options.every(({ ids }) => menu.anyTakes(item?.ids ?? [], ids)));
  if (listed.length < 2 || sum !== heading.count?.value || !fit) return phrases;
  return phrases
    .slice(1)
    .map((phrase) => (phrase.item ? { ...phrase, options: [...heading.options, ...phrase.options] } : phrase));
}

/** "Two drinks please. Make them mochas": the count comes before the only item. */
function borrowCount(phrases: readonly Phrase[], { situation }: Workbench): readonly Phrase[] {
  const [first, second, ...rest] = phrases;
  const isSpare = first?.count && first.count.manner !== 'article' && !first.item && first.options.length === 0;
  if (!isSpare || !second?.item || second.count || rest.some(({ item }) => item)) return phrases;
  return situation.lines.length > 0 || situation.topic?.length ? phrases : [{ ...second, count: first.count }, ...rest];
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
  const isUncounted = ({ count, options }: Phrase): boolean =>
    !count || (count.manner === 'article' && options.every(isWish));
  // What is said with the item stands: "I usually take an M, but the shirt in L".
  const stands = ({ ids }: Term): boolean => !owner.options.some((own) => menu.clash(ids[0], own.ids[0]));
  if (early.every(isUncounted)) return [{ ...owner, options: [...options.filter(stands), ...owner.options] }, ...rest];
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

/** In "two cakes, a banana and a carrot", the cakes only announce what follows. */
function dropHeadings(phrases: readonly Phrase[]): readonly Phrase[] {
  const result: Phrase[] = [];
  for (let at = 0, phrase = phrases[0]; phrase; phrase = phrases[++at]) {
    const listed = listUnder(phrase, phrases.slice(at + 1, at + 9));
    result.push(...(listed.length > 0 ? listed : [phrase]));
    at += listed.length;
  }
  return result;
}

function listUnder(heading: Phrase, following: readonly Phrase[]): Phrase[] {
  const { item: kind, count } = heading;
  const [first] = following;
  if (!kind?.entry || !first || kind.entry.inItems.length < 2 || isJoinedOn(first)) return [];
  if (has(first, 'becomes', 'insteadOf', 'oops') || isRemoval(heading) || isRemoval(first)) return [];
  const listed: Phrase[] = [];
  let sum = 0;
  for (const phrase of following) {
    const ids = common(phrase.item?.ids ?? [], kind.entry.inItems);
    if (ids.length === 0 || sum >= (count?.value ?? Infinity)) break;
    listed.push({ ...phrase, item: { ...phrase.item!, ids }, options: [...heading.options, ...phrase.options] });
    sum += phrase.count?.value ?? 1;
  }
  // A whole name is a heading only when it is counted out and is itself in the list.
  if (kind.whole)
    return sum === count?.value &&
      listed.length > 1 &&
      listed.some(({ item }) => !item!.whole && overlap(item!.ids, kind.ids))
      ? listed
      : [];
  if (listed.length === 1 && !first.count) return [{ ...listed[0]!, count }];
  return !count || (sum === count.value && listed.length > 1) || listed.some((one) => one.count?.each) ? listed : [];
}

/** "One of each bun" is every bun, and "roses, one of each colour" is a rose in every colour. */
function spreadOverKinds(phrases: readonly Phrase[], { menu, situation }: Workbench): readonly Phrase[] {
  const owner = phrases.find(({ count }) => count?.measures === 'perKind');
  const items = phrases.filter((some) => some.item);
  const [phrase, ...others] = items.filter((some) => some === owner || !some.count || items.length === 1);
  if (!owner?.count || !phrase?.item || others.length > 0 || owner.options.length + phrase.options.length > 0)
    return phrases;
  const { item } = phrase;
  const [group, ...more] = menu.groupsOf(item.ids[0]).filter(({ options }) => menu.isEssential(options[0]?.id));
  const kinds = item.ids.length > 1 ? item.ids : more.length === 0 ? (group?.options.map(({ id }) => id) ?? []) : [];
  if (kinds.length === 0 || kinds.length > MOST_KINDS || situation.lines.some((line) => item.ids.includes(line.item)))
    return phrases;
  const spread = kinds.map((id): Phrase => ({
    ...phrase,
    count: { ...owner.count!, each: false },
    ...(kinds === item.ids ? { item: { ...item, ids: [id] } } : { options: [{ ...item, kind: 'option', ids: [id] }] }),
  }));
  return phrases.flatMap((some) => (some === phrase ? spread : some === owner ? [] : some));
}

/** "A latte and a mocha, two each, iced" gives the count, and the options around it, to every item. */
function shareEach(phrases: readonly Phrase[]): readonly Phrase[] {
  const owner = phrases.find(({ count }) => count?.each);
  const each = owner?.count;
  if (!owner || !each || each.measures === 'portions' || !phrases.some(({ item }) => item)) return phrases;
  const isRepeat = ({ item }: Phrase, at: number): boolean =>
    at > phrases.indexOf(owner) && phrases.slice(0, at).some((other) => other.item?.ids[0] === item?.ids[0]);
  const sharers = phrases.filter(
    (phrase, at) =>
      phrase.item && !isRepeat(phrase, at) && (!phrase.count || phrase.count.each || phrase.count.manner === 'article'),
  );
  const areBare = sharers.every((phrase) => phrase === owner || phrase.options.length === 0);
  const isShared = (option: Term): boolean =>
    each.start > (owner.item?.start ?? Infinity) && (option.start > each.start || (areBare && opensClause(option)));
  return phrases.flatMap((phrase) => {
    if (!sharers.includes(phrase)) return phrase === owner && phrase.options.length === 0 ? [] : phrase;
    const options = phrase === owner ? phrase.options : [...phrase.options, ...owner.options.filter(isShared)];
    return { ...phrase, count: each, options };
  });
}

/** "Cancel the brownie and the cookie", and the same with the verb last. */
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

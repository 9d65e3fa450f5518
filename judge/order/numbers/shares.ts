import {
  after,
  before,
  inTurn,
  is,
  joined,
  marked,
  opensClause,
  rewrite,
  seek,
  type Setting,
  type Term,
} from '../terms.js';

const SHARE = { kind: 'count', manner: 'share' } as const;

/** Works out the counts that are said by way of another: "half red", "all but one", "one each", "double it". */
export function readRelativeCounts(terms: readonly Term[], setting: Setting): readonly Term[] {
  return inTurn(
    [dropDeniedCount, dropFormerCount, readParts, readOwners, readPerPerson, dropTotal, readFactors],
    terms,
    setting,
  );
}

/** "Two lattes, not one". */
function dropDeniedCount(terms: readonly Term[], { drafted }: Setting): readonly Term[] {
  const at = terms.findLastIndex((term) => !is(term, 'filler', 'stop'));
  const isDenied = is(terms[at], 'count') && terms[at]?.manner !== 'article' && marked(terms[at - 1], 'denies');
  // In Thai, a pause after the "not" makes it an "oops".
  const isSlip = is(terms[at - 2], 'oops') || (drafted.length === 0 && terms[at - 1]?.thai && terms[at]?.spaced);
  const stated = isDenied && !isSlip ? terms.slice(0, at).findLast((term) => is(term, 'count')) : undefined;
  return stated ? terms.slice(0, at - 1) : terms;
}

/** In "three is too many, two", the first count only repeats the draft's. */
function dropFormerCount(terms: readonly Term[], { quantity }: Setting): readonly Term[] {
  const [former, count, ...more] = terms.filter((term) => is(term, 'count'));
  const isRecount = !terms.some((term) =>
    is(term, 'item', 'option', 'another', 'more', 'add', 'remove', 'away', 'also'),
  );
  if (!former || !count || more.length > 0 || former.value !== quantity || !isRecount) return terms;
  const at = terms.indexOf(count);
  const isPlain = former.manner !== 'article' && count.manner !== 'article' && !count.measures && !count.each;
  const closes = terms.slice(at + 1).every((term) => is(term, 'filler', 'only', 'instead', 'stop'));
  return isPlain && closes ? [{ ...former, kind: 'oops' }, count] : terms;
}

function readParts(terms: readonly Term[], { menu, quantity }: Setting): Term[] {
  let total = quantity ?? 0;
  return rewrite(terms, (term, at) => {
    const [next, third] = [terms[at + 1], terms[at + 2]];
    if (is(term, 'count') && term.manner !== 'share' && term.value! > 1) total = term.value!;
    if (is(term, 'all') && marked(next, 'excepts') && is(third, 'count') && total > third!.value!)
      return joined(terms, at, 3, { ...SHARE, value: total - third!.value! });
    if (marked(term, 'asMany') && total > 0 && is(after(terms, at, 'option'), 'item'))
      return { ...term, kind: 'count', manner: 'bare', value: total };
    if (total < 2 || total % 2 !== 0) return undefined;
    if (is(term, 'each') && marked(next, 'half'))
      return joined(terms, at, 2, { kind: 'count', manner: 'closed', value: total / 2, each: true });
    if (!is(term, 'request') || !marked(term, 'half') || term.measures) return undefined;
    const last = at + Number(is(next, 'ofThem') || (next?.thai === true && next.value === 1));
    const following = after(terms, last, 'with', 'filler', 'no', 'to', 'want', 'becomes');
    // Two pizzas may well be half ham each, but no pizza is half large.
    const isOfLine = (near?: Term): boolean => is(near, 'option') && (total > 2 || menu.isEssential(near!.ids[0]));
    const turnsInto = is(following, 'item') && term.thai;
    return isOfLine(terms[at - 1]) || isOfLine(following) || turnsInto
      ? joined(terms, at, last - at + 1, { ...SHARE, value: total / 2 })
      : undefined;
  });
}

/** In "two soups, mine large, hers mild", each owner has one. */
function readOwners(terms: readonly Term[], { quantity = 0 }: Setting): Term[] {
  let total = quantity;
  const hasOwners = terms.some((term) => marked(term, 'owner'));
  return rewrite(terms, (term, at) => {
    if (is(term, 'item') && term.thai) total = 0;
    if (is(term, 'count')) total = Math.max(total, term.value!);
    const isOwner = marked(term, 'owner') || (hasOwners && !term.thai && marked(term, 'companion'));
    const opener = at - Number(marked(terms[at - 1], 'whose'));
    if (total < 2 || !isOwner || !(opener === 0 || opensClause(term) || opensClause(terms[opener - 1])))
      return undefined;
    const from = seek(terms, at, 1, 'filler', 'chatter', 'unknown', 'want', 'with', 'no', 'to', 'in');
    const isShare =
      is(terms[from], 'option') && !is(after(terms, from, 'option', 'filler', 'no', 'with'), 'item', 'count');
    return isShare ? { ...term, ...SHARE, value: 1 } : undefined;
  });
}

/** "We are three, a bowl each", "lattes for four". "A few lattes" must be asked about. */
function readPerPerson(terms: readonly Term[], { menu }: Setting): readonly Term[] {
  const people = terms.find(({ measures }) => measures === 'people');
  const [item, ...others] = terms.filter((term) => is(term, 'item'));
  const counted = (term: Term, value: number): Term => ({
    ...term,
    kind: 'count',
    manner: 'bare',
    measures: undefined,
    value,
  });
  if (item?.plural && others.length === 0 && !terms.some((term) => is(term, 'count'))) {
    const first = seek(terms, terms.indexOf(item), -1, 'option') + 1;
    if (marked(terms[first - 1], 'several'))
      return terms.with(first - 1, { ...counted(terms[first - 1]!, 3), upTo: 4 });
    // "Fries for four" says nothing of the kind.
    if (people && menu.called(item.ids.slice(0, 8), item.text).length === 0)
      return terms.toSpliced(first, 0, counted(people, people.value!)).filter((term) => term !== people);
  }
  if (!people) return terms;
  return rewrite(terms, (term, at) => {
    if (term === people) return { ...term, kind: 'chatter' };
    const isEach = term.each
      ? term.measures === 'perPerson' || others.length === 0
      : is(after(terms, at, 'option', 'item', 'to'), 'each') || is(before(terms, at, 'want', 'filler'), 'each');
    if (!is(term, 'count') || !isEach || term.measures === 'portions') return undefined;
    return { ...term, value: term.value! * people.value!, manner: term.thai ? 'closed' : 'bare', each: false };
  });
}

/** "Three bowls: two of this, one of that", and "…so five in all". A count beside an item is the item's own. */
function dropTotal(terms: readonly Term[]): readonly Term[] {
  const counts = terms.filter((term) => is(term, 'count'));
  if (counts.length < 3 || terms.filter((term) => is(term, 'item')).length < 2) return terms;
  const half = counts.reduce((sum, { value }) => sum + value!, 0) / 2;
  const [first, last] = [counts[0]!, counts.at(-1)!].map((count) =>
    count.value === half ? terms.indexOf(count) : -1,
  ) as [number, number];
  const opens =
    first >= 0 &&
    !terms.slice(0, first).some((term) => is(term, 'item', 'option')) &&
    opensClause(after(terms, first, 'unit', 'filler'));
  const closes = last > 0 && is(before(terms, last, 'filler', 'all', 'stop'), 'count');
  const isItemless = closes && !terms.slice(last).some((term) => is(term, 'item', 'option'));
  return opens || isItemless ? terms.toSpliced(opens ? first : last, 1) : terms;
}

/** "Double the order", "three sets of that", "a burger twice". A "double cheese" is no factor. */
function readFactors(terms: readonly Term[], { drafted }: Setting): Term[] {
  const isDrafted = (term?: Term): boolean => is(term, 'item') && drafted.some((id) => term!.ids.includes(id));
  const last = terms.findLastIndex((term) => is(term, 'item', 'option'));
  const hasOption = terms.some((term) => is(term, 'option'));
  const isList = terms.filter((term) => is(term, 'item')).length > 1 || (last < 0 && drafted.length > 1);
  const pointsAtList =
    isList && terms.slice(last + 1).some((term) => is(term, 'same', 'all') || term.manner === 'share');
  return rewrite(terms, (term, at) => {
    if (pointsAtList && at > last && marked({ text: term.unit?.key ?? '' }, 'bundle')) {
      const value = term.value! + Number(is(terms[at - 1], 'another', 'more'));
      return {
        terms: [
          { ...term, kind: 'all' },
          { ...term, value, manner: 'factor' },
        ],
        used: 1,
      };
    }
    const factor = term.measures === 'times' ? term.value : is(term, 'extra') ? term.entry?.factor : undefined;
    if (!factor) return undefined;
    const to = seek(terms, at, 1, 'filler', 'the', 'it', 'all');
    const [subject, object] = [before(terms, at, 'option', 'with', 'filler', 'want'), terms[to]];
    if (marked(term, 'helpings') && is(after(terms, at, 'filler', 'the', 'option'), 'item') && !isDrafted(object))
      return { ...term, kind: 'count', value: factor, manner: 'bare' };
    if (marked(term, 'helpings') && last < at) return { ...term, kind: 'count', value: factor, manner: 'factor' };
    if (is(subject, 'item') && !isDrafted(subject)) {
      const isRepeat = marked(term, 'twice') && !is(object, 'option', 'item');
      return isRepeat ? { ...term, kind: 'count', value: factor, manner: 'closed' } : undefined;
    }
    const isOfDraft = is(object, 'item')
      ? (term.thai || to > at + 1) && isDrafted(object)
      : !is(object, 'unknown', 'request', 'portion', 'count', 'to', 'chatter') && !is(subject, 'unknown', 'request');
    return isOfDraft && drafted.length > 0 && !hasOption
      ? { ...term, kind: 'count', value: factor, manner: 'factor' }
      : undefined;
  });
}

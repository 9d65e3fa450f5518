import {
  after,
  before,
  inTurn,
  is,
  marked,
  opensClause,
  rewrite,
  seek,
  type Setting,
  spanning,
  type Term,
} from '../terms.js';

/** Works out the counts that are said by way of another: "half red", "all but one", "one each", "double it". */
export function readRelativeCounts(terms: readonly Term[], setting: Setting): Term[] {
  return inTurn(
    [readParts, readOwners, readPerPerson, countPlurals, readSets, readRepeats, readFactors],
    terms,
    setting,
  );
}

function asShare(term: Term, value: number): Term {
  return { ...term, kind: 'count', value, form: 'share' };
}

function isHalf(term: Term | undefined): boolean {
  return is(term, 'request') && term?.entry?.role === 'half' && !term.text.includes('quarter');
}

function readParts(terms: readonly Term[], { menu, quantity }: Setting): Term[] {
  let total = quantity ?? 0;
  return rewrite(terms, (term, at) => {
    const [next, third] = [terms[at + 1], terms[at + 2]];
    if (is(term, 'count') && term.form !== 'share' && (term.value ?? 0) > 1) total = term.value ?? 0;
    if (is(term, 'all') && marked(next, 'excepts') && is(third, 'count') && total > (third?.value ?? 0))
      return { terms: [asShare(spanning(term, third), total - (third?.value ?? 0))], used: 3 };
    if (marked(term, 'asMany') && total > 0)
      return { ...term, kind: 'count', value: total, form: term.thai ? 'closed' : 'bare' };
    if (total < 2 || total % 2 !== 0) return undefined;
    if (is(term, 'each') && isHalf(next))
      return { terms: [{ ...asShare(spanning(term, next), total / 2), form: 'closed', each: true }], used: 2 };
    if (!isHalf(term)) return undefined;
    const isPadded = is(next, 'ofThem') || (is(next, 'count') && next?.thai === true && next.value === 1);
    const options = [terms[at - 1], after(terms, isPadded ? at + 1 : at, 'with', 'filler', 'no', 'to')].filter((near) =>
      is(near, 'option'),
    );
    // Two pizzas may well be half ham each, but no pizza is half large.
    const isOfLine = total > 2 || options.some((option) => option?.ids.every((id) => menu.isEssential(id)));
    const link = seek(terms, isPadded ? at + 1 : at, 1, 'want', 'filler');
    const turnsInto = is(terms[link], 'to', 'becomes') && is(terms[link + 1], 'item');
    return (options.length > 0 && isOfLine) || turnsInto
      ? { terms: [asShare(term, total / 2)], used: isPadded ? 2 : 1 }
      : undefined;
  });
}

/** In "two soups, mine large, hers mild", each owner has one. */
function readOwners(terms: readonly Term[], { quantity = 0 }: Setting): Term[] {
  let total = quantity;
  return rewrite(terms, (term, at) => {
    if (is(term, 'item') && term.thai) total = 0;
    if (is(term, 'count')) total = Math.max(total, term.value ?? 0);
    if (total < 2 || !marked(term, 'owner') || !(at === 0 || opensClause(term) || opensClause(terms[at - 1])))
      return undefined;
    const from = seek(terms, at, 1, 'filler', 'chatter', 'unknown', 'want', 'with', 'no', 'to');
    const beyond = after(terms, from, 'option', 'filler', 'no', 'with');
    const isShare = is(terms[from], 'option') && !is(beyond, 'item', 'count');
    return isShare ? asShare(term, 1) : undefined;
  });
}

/** "We are three, a bowl each". */
function readPerPerson(terms: readonly Term[]): Term[] {
  const people = terms.find(({ measures }) => measures === 'people');
  if (!people) return [...terms];
  const isShared = terms.some((term) => term.each === true || is(term, 'each'));
  const isOnlyItem = terms.filter((term) => is(term, 'item')).length === 1;
  return rewrite(terms, (term, at) => {
    if (term === people) return isShared ? { ...term, kind: 'chatter' } : undefined;
    const isEach = term.each ? term.measures === 'perPerson' : is(after(terms, at, 'option', 'item', 'to'), 'each');
    if (!is(term, 'count') || !(isEach || (term.each && isOnlyItem))) return undefined;
    return {
      ...term,
      value: (term.value ?? 1) * (people.value ?? 1),
      form: term.thai ? 'closed' : 'bare',
      each: false,
    };
  });
}

/** "Lattes for four" is four, and "a few lattes" must be asked about. "Fries for four" says nothing of the kind. */
function countPlurals(terms: readonly Term[], { menu }: Setting): readonly Term[] {
  const [item, ...others] = terms.filter((term) => is(term, 'item'));
  if (!item?.text.endsWith('s') || others.length > 0 || terms.some((term) => is(term, 'count'))) return terms;
  const at = terms.indexOf(item);
  const first = seek(terms, at, -1, 'option') + 1;
  const lead = terms[first - 1];
  const count = (term: Term, value: number | undefined): Term => ({
    ...term,
    kind: 'count',
    form: 'bare',
    value,
    measures: undefined,
  });
  if (lead && marked(lead, 'several')) return terms.with(first - 1, { ...count(lead, 3), upTo: 4 });
  const people = terms.find(({ measures }) => measures === 'people');
  if (!people || menu.isAlwaysPlural(item.ids)) return terms;
  return terms.toSpliced(first, 0, count(people, people.value)).filter((term) => term !== people);
}

/** After a list, เอาแบบนี้ 2 ชุด and "two sets of that" ask for all of it so many times. */
function readSets(terms: readonly Term[], { drafted }: Setting): Term[] {
  const last = terms.findLastIndex((term) => is(term, 'item', 'option'));
  if (terms.filter((term) => is(term, 'item')).length < 2 && (last >= 0 || drafted.length < 2)) return [...terms];
  const tail = terms.slice(last + 1);
  const pointsAtList = tail.some((term) => is(term, 'same', 'all') || term.form === 'share');
  if (!pointsAtList || tail.some((term) => is(term, 'request', 'unknown', 'apart', 'each'))) return [...terms];
  const isMore = tail.some((term) => is(term, 'another', 'more'));
  return rewrite(terms, (term, at) => {
    if (at <= last || !is(term, 'count') || !marked({ ...term, text: term.unit ?? '' }, 'bundle')) return undefined;
    const factor: Term = { ...term, value: (term.value ?? 1) + Number(isMore), form: 'factor' };
    return { terms: [{ ...term, kind: 'all' }, factor], used: 1 };
  });
}

/** "Fish and chips twice" is two of it. */
function readRepeats(terms: readonly Term[], { drafted }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    const item = before(terms, at, 'option', 'with', 'no', 'filler');
    const isNew = is(item, 'item') && !item?.ids.some((id) => drafted.includes(id));
    const closes = !is(after(terms, at, 'filler', 'the'), 'option', 'item', 'unknown');
    return marked(term, 'twice') && isNew && closes ? { ...term, kind: 'count', value: 2, form: 'closed' } : undefined;
  });
}

/** "Double the order", สองเท่า. A "double cheese" is no factor. */
function readFactors(terms: readonly Term[], { drafted }: Setting): Term[] {
  if (drafted.length === 0 || terms.some((term) => is(term, 'option'))) return [...terms];
  return rewrite(terms, (term, at) => {
    const factor = term.measures === 'times' ? term.value : is(term, 'extra') ? term.entry?.factor : undefined;
    const to = seek(terms, at, 1, 'filler', 'the', 'it', 'all');
    const [previous, object] = [before(terms, at, 'filler', 'want'), terms[to]];
    const isOfDraft = is(object, 'item')
      ? (term.thai || to > at + 1) && object?.ids.some((id) => drafted.includes(id))
      : !is(object, 'unknown', 'request', 'portion', 'count') && !is(previous, 'unknown', 'request');
    const isNewItem = is(previous, 'item') && !previous?.ids.some((id) => drafted.includes(id));
    return factor && isOfDraft && !isNewItem ? { ...term, kind: 'count', value: factor, form: 'factor' } : undefined;
  });
}

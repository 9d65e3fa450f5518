import { after, before, inTurn, is, marked, opensClause, rewrite, seek, type Setting, type Term } from '../terms.js';

/** Finds the corrections that are made with everyday words, and gives those words the roles that say so. */
export function markCorrections(terms: readonly Term[], setting: Setting): Term[] {
  return inTurn(
    [markStars, markSteps, markHesitations, nameCourses, markTakingBack, markSubstitution, markGivenUp, markLateChange],
    terms,
    setting,
  );
}

/** In chat, "*mocha" and "mocha*" mend the message before. */
function markStars(terms: readonly Term[], { drafted }: Setting): readonly Term[] {
  const stars = terms.filter(({ text }) => text === '*');
  const [star] = stars;
  const isMend =
    stars.length === 1 && is(star, 'times') && (star === terms[0] ? !terms[1]?.spaced : star === terms.at(-1));
  return isMend && drafted.length > 0
    ? terms.map((term) => (term === star ? { ...term, kind: 'instead' } : term))
    : terms;
}

/** "Increase the tea by two" adds two, where "to two" would make it two. */
function markSteps(terms: readonly Term[]): readonly Term[] {
  const at = terms.findIndex((term) => marked(term, 'raises') || marked(term, 'lessens'));
  const verb = terms[at];
  const by = seek(terms, at, 1, 'the', 'it', 'item', 'option');
  const count = seek(terms, by - 1, 1, 'filler');
  if (!verb || !marked(terms[count - 1], 'byStep') || !is(terms[count], 'count')) return terms;
  return terms.with(at, { ...verb, kind: marked(verb, 'raises') ? 'another' : 'remove' });
}

/** In "hot, um, iced" the second takes the place of the first. */
function markHesitations(terms: readonly Term[], { menu }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    if (!is(term, 'filler') || !marked(term, 'hesitates')) return undefined;
    const next = after(terms, at, 'filler', 'stop', 'want');
    const earlier = terms.slice(Math.max(0, at - 6), at).filter((some) => is(some, 'option'));
    const isRival =
      is(next, 'option') && earlier.some(({ ids }) => ids.some((id) => next?.ids.some((to) => menu.clash(id, to))));
    const isRecount = is(next, 'count') && is(before(terms, at, 'filler', 'stop'), 'count') && next === lastSaid(terms);
    return isRival || isRecount ? { ...term, kind: 'oops' } : undefined;
  });
}

function lastSaid(terms: readonly Term[]): Term | undefined {
  return before(terms, terms.length, 'filler', 'stop', 'instead', 'only');
}

/** "Drop the drink" is about whichever drink is in the draft, and "only the food" about all the rest. */
function nameCourses(terms: readonly Term[], { menu, drafted }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    const isDrink = marked(term, 'drink');
    if (drafted.length === 0 || is(term, 'item', 'option') || !(isDrink || marked(term, 'food'))) return undefined;
    const [lead, next] = [before(terms, at, 'want', 'the'), after(terms, at, 'filler')];
    const isRemoved = is(lead, 'remove') || is(next, 'away', 'remove') || (is(lead, 'no') && !term.entry?.classWord);
    const isMeant =
      (isRemoved || is(lead, 'only') || (term.thai && is(next, 'becomes'))) && !is(next, 'unknown', 'item', 'option');
    const ids = isMeant ? drafted.filter((id) => menu.isDrink(id) === isDrink) : [];
    const isSome = ids.length > 0 && (ids.length < drafted.length || (isDrink && isRemoved));
    return isSome ? { ...term, kind: 'item', ids: [...new Set(ids)], whole: true } : undefined;
  });
}

/** "She would like a mocha, please change it": the verb comes after the new item. */
function markLateChange(terms: readonly Term[], { drafted }: Setting): Term[] {
  const [item, ...others] = terms.filter((term) => is(term, 'item'));
  if (!item || others.length > 0 || drafted.length === 0 || item.ids.some((id) => drafted.includes(id)))
    return [...terms];
  return rewrite(terms, (term, at) => {
    const next = after(terms, at, 'filler', 'it', 'also', 'same');
    const isLate = is(term, 'change', 'swap') && term.start > item.start && (!next || is(next, 'stop'));
    return isLate ? { ...term, kind: 'instead' } : undefined;
  });
}

/** A refusal that stands alone is about the item last spoken of: "the cake is too much, drop it". */
function markTakingBack(terms: readonly Term[], { drafted }: Setting): Term[] {
  const said = new Set(drafted);
  let subject: Term | undefined;
  return rewrite(terms, (term, at) => {
    if (is(term, 'item')) for (const id of term.ids) said.add(id);
    if (is(term, 'item', 'option', 'request')) subject = term;
    if (!subject || !is(subject, 'item') || !(is(term, 'remove') || marked(term, 'declines'))) return undefined;
    const from = seek(terms, at, -1, 'filler', 'want', 'oops', 'also');
    const to = seek(terms, at, 1, 'filler', 'instead');
    const next = is(terms[to], 'stop') ? after(terms, to, 'stop', 'filler') : terms[to];
    const opens = terms[from] === subject || terms.slice(Math.max(0, from), at + 1).some(opensClause);
    const closes = !terms[to] || terms.slice(at + 1, to + 1).some(opensClause);
    const hasObject =
      is(next, 'option', 'request', 'all') || (is(next, 'item') && next?.ids.some((id) => said.has(id)));
    const isFirm = is(term, 'remove') || (subject.ids.some((id) => drafted.includes(id)) && !is(next, 'unknown'));
    return opens && closes && isFirm && !hasObject && !is(next, 'count') ? { ...term, kind: 'away' } : undefined;
  });
}

/** "Sub tofu for pork" asks for tofu, unless tofu is what the draft has. Elsewhere a sub is a sandwich. */
function markSubstitution(terms: readonly Term[], { drafted, chosen }: Setting): Term[] {
  const at = terms.findIndex((term) => marked(term, 'substitutes'));
  const verb = terms[at];
  if (!verb || is(terms[at - 1], 'count', 'the') || !is(after(terms, at, 'the', 'count'), 'item', 'option'))
    return [...terms];
  const to = seek(terms, at, 1, 'the', 'count', 'item', 'option');
  const link = terms[to];
  const isBare = is(terms[at + 1], 'option') && is(terms[at - 1], 'stop', 'but') && !is(link, 'to', 'with');
  if (isBare) return terms.with(at, { ...verb, kind: 'oops', ids: [] });
  if (!link || !is(link, 'to', 'with') || !is(after(terms, to, 'the', 'count'), 'item', 'option')) return [...terms];
  const first = terms[to - 1];
  const isGivenUp = is(link, 'with') || first?.ids.some((id) => drafted.includes(id) || chosen.includes(id));
  return isGivenUp
    ? terms.with(at, { ...verb, kind: 'swap', ids: [] })
    : terms.with(at, { ...verb, kind: 'want', ids: [] }).with(to, { ...link, kind: 'insteadOf' });
}

/** "From the latte to a mocha", "I'd rather have tea than the latte", ไม่ใช่ลาเต้ เอามอคค่า. */
function markGivenUp(terms: readonly Term[], { drafted }: Setting): Term[] {
  const isDrafted = (term: Term | undefined): boolean =>
    is(term, 'item') && (term?.ids.some((id) => drafted.includes(id)) ?? false);
  if (drafted.length === 0 || !terms.some((term) => is(term, 'item') && !isDrafted(term))) return [...terms];
  const prefers = terms.some((term) => marked(term, 'prefers'));
  const swaps = terms.some((term) => is(term, 'swap', 'change'));
  return rewrite(terms, (term, at) => {
    const previous = before(terms, at, 'option', 'count');
    // สลับลาเต้กับมอคค่า.
    if (swaps && term.thai && is(term, 'and') && isDrafted(previous) && is(terms[at - 2], 'swap'))
      return { ...term, kind: 'becomes' };
    if (!isDrafted(after(terms, at, 'the', 'option'))) return undefined;
    const isSubstitute = swaps && marked(term, 'purpose') && is(previous, 'item') && !isDrafted(previous);
    const isDenied = is(term, 'oops') && marked(term, 'denies');
    const givesUp = isSubstitute || isDenied || marked(term, 'source') || (prefers && marked(term, 'compares'));
    return givesUp ? { ...term, kind: 'insteadOf' } : undefined;
  });
}

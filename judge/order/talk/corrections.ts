import { overlap } from '../ids.js';
import { after, before, inTurn, is, marked, opensClause, rewrite, seek, type Setting, type Term } from '../terms.js';

/** Finds the corrections that are made with everyday words, and gives those words the roles that say so. */
export function markCorrections(terms: readonly Term[], setting: Setting): readonly Term[] {
  return inTurn([markSlips, markTakingBack, markSubstitution, markGivenUp], terms, setting);
}

function markSlips(terms: readonly Term[], { menu, drafted }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    // In chat, "*mocha" and "mocha*" mend the message before.
    const isStar = term.text === '*' && (at === 0 ? !terms[1]?.spaced : at === terms.length - 1);
    if (isStar && drafted.length > 0 && terms[0]!.text !== terms.at(-1)!.text) return { ...term, kind: 'instead' };
    // "Increase the tea by two" adds two, where "to two" would make it two.
    if (marked(term, 'raises') || marked(term, 'lessens')) {
      const count = seek(terms, at, 1, 'the', 'it', 'item', 'option', 'filler');
      const isStep = marked(terms[count - 1], 'byStep') && is(terms[count], 'count');
      return isStep ? { ...term, kind: marked(term, 'raises') ? 'another' : 'remove' } : undefined;
    }
    // "The matcha one, I mean".
    const isLast =
      is(term, 'oops') && marked(term, 'follows') && terms.slice(at + 1).every((one) => is(one, 'filler', 'stop'));
    if (isLast) return { ...term, kind: 'instead' };
    // In "hot, um, iced" the second takes the place of the first.
    if (!is(term, 'filler') || !marked(term, 'hesitates')) return undefined;
    const [last, next] = [before(terms, at, 'filler', 'stop', 'item'), after(terms, at, 'filler', 'stop', 'want')];
    return is(next, 'option') && menu.clash(last?.ids[0], next?.ids[0]) ? { ...term, kind: 'oops' } : undefined;
  });
}

/** "Lose the drink" and "no food" name lines by their course. */
export function nameCourses(terms: readonly Term[], { drafted, menu }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    const isDrink = marked(term, 'drink');
    if (is(term, 'item', 'option') || !(isDrink || marked(term, 'course'))) return undefined;
    const [lead, next] = [before(terms, at, 'want', 'the'), after(terms, at, 'filler')];
    const isRemoved = is(lead, 'remove') || is(next, 'away', 'remove') || (is(lead, 'no') && !term.thai);
    const isMeant = (isRemoved || is(lead, 'only') || is(next, 'only')) && !is(next, 'unknown', 'item', 'option');
    const ids = isMeant ? [...new Set(drafted)].filter((id) => menu.isDrink(id) === isDrink) : [];
    return ids.length > 0 && ids.length < drafted.length ? { ...term, kind: 'item', ids, whole: true } : undefined;
  });
}

/** A refusal that stands alone is about the item last spoken of: "the cake is too much, drop it". */
function markTakingBack(terms: readonly Term[], { drafted }: Setting): Term[] {
  let subject: Term | undefined;
  return rewrite(terms, (term, at) => {
    if (is(term, 'item', 'option', 'request')) subject = term;
    if (!subject || !is(subject, 'item') || !(is(term, 'remove') || marked(term, 'declines'))) return undefined;
    const [from, to] = [seek(terms, at, -1, 'filler', 'want', 'oops', 'also'), seek(terms, at, 1, 'filler', 'instead')];
    const next = after(terms, to - 1, 'stop', 'filler');
    const opens = terms[from] === subject || terms.slice(Math.max(0, from), at + 1).some(opensClause);
    const closes = !terms[to] || terms.slice(at + 1, to + 1).some(opensClause);
    const hasObject =
      is(next, 'option', 'request', 'all', 'count') || (is(next, 'item') && overlap(next!.ids, drafted));
    const isFirm = is(term, 'remove') || (overlap(subject.ids, drafted) && !is(next, 'unknown'));
    return opens && closes && isFirm && !hasObject ? { ...term, kind: 'away' } : undefined;
  });
}

/** "Sub tofu for pork" asks for tofu, unless tofu is what the draft has. Elsewhere a sub is a sandwich. */
function markSubstitution(terms: readonly Term[], { drafted, chosen }: Setting): readonly Term[] {
  const at = terms.findIndex((term) => marked(term, 'substitutes'));
  if (at < 0 || is(terms[at - 1], 'count', 'the') || !is(after(terms, at, 'the', 'count'), 'item', 'option'))
    return terms;
  const to = seek(terms, at, 1, 'the', 'count', 'item', 'option');
  const verb = (kind: Term['kind']): Term[] => terms.with(at, { ...terms[at]!, kind, ids: [] });
  if (!is(terms[to], 'to', 'with')) return is(terms[at - 1], 'stop', 'but') ? verb('oops') : terms;
  const isGivenUp = is(terms[to], 'with') || overlap(terms[to - 1]!.ids, [...drafted, ...chosen]);
  return isGivenUp ? verb('swap') : verb('want').with(to, { ...terms[to]!, kind: 'insteadOf' });
}

/** "From the latte to a mocha", "I'd rather have tea than the latte", "not the latte, a mocha". */
function markGivenUp(terms: readonly Term[], { drafted }: Setting): readonly Term[] {
  const isDrafted = (term?: Term): boolean => is(term, 'item') && overlap(term!.ids, drafted);
  if (drafted.length === 0 || !terms.some((term) => is(term, 'item') && !isDrafted(term))) return terms;
  const prefers = terms.some((term) => marked(term, 'prefers'));
  return rewrite(terms, (term, at) => {
    const givesUp =
      (is(term, 'oops') && marked(term, 'denies')) || marked(term, 'source') || (prefers && marked(term, 'compares'));
    return givesUp && isDrafted(after(terms, at, 'the', 'option')) ? { ...term, kind: 'insteadOf' } : undefined;
  });
}

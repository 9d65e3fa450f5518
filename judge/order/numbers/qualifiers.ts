import { after, before, is, marked, rewrite, type Rewritten, seek, spanning, type Term } from '../terms.js';

/** "One of them", "two each", "one more", "all three". */
export function joinQualifiers(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at, done) => {
    const next = terms[at + 1];
    const joined = (changes: Partial<Term>, base = term): Rewritten => ({
      terms: [{ ...spanning(spanning(base, term), next), ...changes }],
      used: 2,
    });
    if (is(term, 'each') && next && is(next, 'count')) {
      return is(terms[at + 2], 'portion')
        ? joined({ kind: 'all' })
        : joined({ each: true, measures: sharedBy(term) }, next);
    }
    if (is(term, 'all') && is(next, 'count')) {
      const hasOption = [
        before(terms, at, 'filler', 'in', 'to'),
        after(terms, at + 1, 'filler', 'with', 'ofThem', 'no'),
      ];
      return marked(term, 'repeats') || hasOption.every((near) => is(near, 'menu'))
        ? joined({})
        : { ...term, kind: 'filler' };
    }
    if (marked(term, 'again') && is(before(terms, at, 'filler'), 'same', 'it')) return { ...term, kind: 'another' };
    if (is(term, 'another') && !is(after(terms, at, 'filler'), 'count') && !term.thai) {
      return { terms: [term, { ...term, kind: 'count', value: 1, form: 'bare' }], used: 1 };
    }
    if (!is(term, 'count') || !next) return undefined;
    if (is(next, 'each') && !next.thai && !is(terms[seek(terms, at + 1, 1, 'filler')], 'with'))
      return joined({ each: true, measures: sharedBy(next) });
    if (is(terms[at - 1], 'the') && marked(terms[at - 1], 'plural') && term.form === 'bare')
      return { ...term, form: 'share' };
    // แก้วนึงเป็นมอคค่า.
    if (term.thai && term.unit && is(next, 'to') && !next.spaced && !is(terms[at - 1], 'menu', 'another'))
      return { ...term, form: 'share' };
    // "Make one of them a cone" counts once.
    if (term.form === 'article' && done.at(-1)?.form === 'share') return { ...term, kind: 'filler' };
    if (is(done.at(-1), 'change') && term.form === 'bare' && next.form === 'article') return { ...term, form: 'share' };
    const whole = terms[at + 2];
    if ((is(next, 'ofThem') || marked(next, 'outOf')) && is(whole, 'count') && (whole?.value ?? 0) > (term.value ?? 0))
      return { terms: [{ ...spanning(term, whole), form: 'share' }], used: 3 };
    if (is(next, 'ofThem')) return joined({ form: 'share' });
    if (is(next, 'more') && !next.thai) return { terms: [{ ...next, kind: 'another' }, spanning(term, next)], used: 2 };
    return undefined;
  });
}

function sharedBy(each: Term): Term['measures'] {
  return marked(each, 'people') ? 'perPerson' : marked(each, 'kinds') ? 'perKind' : undefined;
}

/** "Two or three", "2-3" and สองสามแก้ว leave the count open. */
export function joinRanges(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    if (term.form !== 'bare' || term.unit) return undefined;
    const link = terms[at + 1];
    const isLinked = is(link, 'or') || (marked(link, 'ranges') && !link?.spaced);
    const high = isLinked ? terms[at + 2] : term.thai && link?.thai && !link.spaced ? link : undefined;
    const step = (high?.value ?? 0) - (term.value ?? 0);
    if (!high || !is(high, 'count') || step < 1 || step > (isLinked ? 2 : 1)) return undefined;
    return { terms: [{ ...spanning(high, term), value: term.value, upTo: high.value }], used: isLinked ? 3 : 2 };
  });
}

/** A larger bare number after กล่องละ is the price of a box. */
const FULLEST_PACK = 24;

/** "Two boxes of four", 2 กล่อง กล่องละ 4 and กล่องละ 4 ชิ้น 2 กล่อง are eight. The kitchen is told how to pack them. */
export function multiplyPacks(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const [second, third] = [terms[at + 1], terms[at + 2]];
    const [packs, per, content] = is(term, 'each') ? [third, term, second] : [term, second, third];
    if (!packs?.unit || !content || !is(packs, 'count') || !is(content, 'count')) return undefined;
    const isPer = is(per, 'each') ? per?.thai && per.text.startsWith(packs.unit) : per?.text === 'of';
    const following = terms[at + 3];
    const isOfOption = is(following, 'portion') || (following?.entry?.options.length && !following.spaced);
    const isContent = content.unit ? content.unit !== packs.unit : (content.value ?? 0) <= FULLEST_PACK;
    if (!isPer || !isContent || isOfOption || content.value === 1) return undefined;
    const value = (packs.value ?? 0) * (content.value ?? 0);
    return { terms: [{ ...spanning(spanning(packs, term), third), value, noted: true }], used: 3 };
  });
}

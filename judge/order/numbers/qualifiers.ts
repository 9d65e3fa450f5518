import { after, before, is, joined, marked, rewrite, spanning, type Term } from '../terms.js';

/** "One of them", "two each", "one more", "all three". */
export function joinQualifiers(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at, done) => {
    const [last, next, third] = [done.at(-1), terms[at + 1], terms[at + 2]];
    if (is(term, 'each') && is(next, 'count'))
      return { terms: [{ ...spanning(next!, term), each: true, measures: next!.measures ?? sharedBy(term) }], used: 2 };
    // The counting word was a name on the menu too, and stands before its count by now.
    if (is(term, 'each') && is(next, 'menu') && is(third, 'count') && third!.start < next!.start)
      return { terms: [next!, { ...spanning(third!, term), each: true, measures: sharedBy(term) }], used: 3 };
    if (is(term, 'all') && is(next, 'count')) {
      const near = [before(terms, at, 'filler', 'in', 'to'), after(terms, at + 1, 'filler', 'with', 'ofThem', 'no')];
      const onlyRepeats = marked(term, 'repeats') || near.every((one) => is(one, 'menu'));
      return onlyRepeats ? joined(terms, at, 2, {}) : { ...term, kind: 'filler' };
    }
    if (marked(term, 'again') && is(before(terms, at, 'filler'), 'same', 'it')) return { ...term, kind: 'another' };
    if (is(term, 'another') && !is(after(terms, at, 'filler'), 'count') && !term.thai)
      return { terms: [term, { ...term, kind: 'count', value: 1, manner: 'bare' }], used: 1 };
    if (!is(term, 'count') || !next) return undefined;

    if (is(next, 'each') && !next.thai && !is(after(terms, at + 1, 'filler'), 'with'))
      return joined(terms, at, 2, { each: true, measures: term.measures ?? sharedBy(next) });
    if (is(next, 'more') && !next.thai) return { terms: [{ ...next, kind: 'another' }, spanning(term, next)], used: 2 };
    // "Make one of them a cone" counts once.
    if (term.manner === 'article' && last?.manner === 'share') return { ...term, kind: 'filler' };
    const isOutOf = (is(next, 'ofThem') || marked(next, 'outOf')) && is(third, 'count') && third!.value! > term.value!;
    if (isOutOf || is(next, 'ofThem')) return joined(terms, at, isOutOf ? 3 : 2, { manner: 'share' });
    // "Make one a mocha", and the same in Thai.
    const turnsInto = term.thai
      ? term.unit && is(next, 'to') && !next.spaced && !is(last, 'menu', 'another')
      : is(last, 'change') && term.manner === 'bare' && next.manner === 'article';
    return turnsInto ? { ...term, manner: 'share' } : undefined;
  });
}

function sharedBy(each: Term): Term['measures'] {
  return marked(each, 'people') ? 'perPerson' : marked(each, 'kinds') ? 'perKind' : undefined;
}

/** "Two or three", "2-3" and the Thai "two three" leave the count open. */
export function joinRanges(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    if (term.manner !== 'bare' || term.unit) return undefined;
    const link = terms[at + 1];
    const isLinked = is(link, 'or') || (marked(link, 'ranges') && !link?.spaced);
    const high = isLinked ? terms[at + 2] : term.thai && link?.thai && !link.spaced ? link : undefined;
    const step = (high?.value ?? 0) - term.value!;
    if (!high || !is(high, 'count') || step < 1 || step > (isLinked ? 2 : 1)) return undefined;
    return { terms: [{ ...spanning(high, term), value: term.value, upTo: high.value }], used: isLinked ? 3 : 2 };
  });
}

/** A larger bare number after "per box" is the price of a box. */
const FULLEST_PACK = 24;

/** "Two boxes of four" are eight. The kitchen is told how to pack them. */
export function multiplyPacks(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const [second, third] = [terms[at + 1], terms[at + 2]];
    const [packs, per, content] = is(term, 'each') ? [third, term, second] : [term, second, third];
    if (!packs?.unit || !content || !is(packs, 'count') || !is(content, 'count') || content.measures) return undefined;
    const isPer = is(per, 'each') ? per?.text.startsWith(packs.unit.key) : marked(per, 'of');
    const isContent = content.unit ? content.unit !== packs.unit : content.value! <= FULLEST_PACK;
    if (!isPer || !isContent || content.value === 1) return undefined;
    return joined(terms, at, 3, {
      kind: 'count',
      manner: packs.manner,
      value: packs.value! * content.value!,
      noted: true,
    });
  });
}

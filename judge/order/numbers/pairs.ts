import { after, before, is, marked, rewrite, type Setting, type Term } from '../terms.js';

/** A pair of socks is one, and a pair of wings is two. Of goods that could be either, the bot asks. */
export function readPairs(terms: readonly Term[], { menu, drafted, topic }: Setting): readonly Term[] {
  return rewrite(terms, (term, at) => {
    if (!is(term, 'count') || !marked({ text: term.unit?.key ?? '' }, 'pairOf')) return undefined;
    const near = [after(terms, at, 'option', 'filler', 'unknown'), before(terms, at, 'option', 'filler', 'another')];
    const item = (term.manner === 'closed' ? near.reverse() : near).find((one) => is(one, 'item'));
    const id = item ? item.ids[0] : (topic[0] ?? drafted.at(-1));
    if (id === undefined || menu.comesInPairs(id)) return undefined;
    const pairs = term.value ?? 1;
    return menu.isEatenOrDrunk(id) ? { ...term, value: pairs * 2 } : { ...term, upTo: pairs * 2 };
  });
}

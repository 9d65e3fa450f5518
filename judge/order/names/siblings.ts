import { common, overlap } from '../ids.js';
import { after, before, is, marked, type Setting, type Term } from '../terms.js';

/** A word that is in more names than this tells none of them apart. */
const MOST_CANDIDATES = 20;

/**
 * Beside a draft, one word of a name is enough, however vague. After boiled chicken rice, "make it fried" asks for the
 * fried chicken rice in its place, and "just the boiled" means the line itself.
 */
export function nameByOneWord(terms: readonly Term[], { menu, drafted, askedGroup }: Setting): readonly Term[] {
  const isSpare = (term: Term): boolean =>
    (is(term, 'unknown') || (is(term, 'option') && !menu.anyTakes(drafted, term.ids))) &&
    term.entry !== undefined &&
    term.entry.inItems.length > 0;
  const at = drafted.length > 0 && !askedGroup ? terms.findIndex(isSpare) : -1;
  const word = terms[at];
  if (!word?.entry) return terms;
  const { key, inItems } = word.entry;
  const [lead, next] = [before(terms, at, 'filler', 'the', 'want'), after(terms, at, 'filler', 'it')];
  const asItem = (ids: readonly string[]): Term => ({ ...word, kind: 'item', ids, whole: true });
  const own = common(inItems, drafted);
  if (own.length > 0) {
    const isAboutLine =
      drafted.length > 1 &&
      (is(lead, 'only', 'remove') ||
        is(next, 'away') ||
        is(after(terms, at, 'more'), 'another') ||
        marked(next, 'solely'));
    return isAboutLine && !is(next, 'unknown') ? terms.with(at, asItem(own)) : terms;
  }

  const isWish =
    is(lead, 'no', 'extra', 'light', 'more', 'add', 'with', 'and', 'another', 'unknown') ||
    is(next, 'unknown', 'request', 'extraAfter', 'lightAfter', 'also', 'another', 'count', 'question');
  if (isWish || inItems.length > MOST_CANDIDATES) return terms;
  const [head, tail] = [terms.slice(0, at), terms.slice(at + 1)];
  // "Swap it for the steamed one" says outright that another dish is meant, so its name may differ by more.
  const isSwap = head.some((term) => is(term, 'swap', 'change')) && is(terms[at - 1], 'the');
  const isSibling = (id: string, other: string): boolean =>
    menu.differsBy(key, id, other) || (isSwap && menu.hasMostOfName(id, other));
  const siblings = inItems.filter((id) => drafted.some((other) => isSibling(id, other)));
  const former = drafted.findLast((other) => siblings.some((id) => isSibling(id, other)));
  const isFormer = (term?: Term): boolean => is(term, 'item') && term?.ids.some((id) => id === former) === true;
  if (former === undefined || head.some((term) => is(term, 'item', 'option', 'remove') && !isFormer(term)))
    return terms;
  // The end of "almond, not butter" says the same again.
  const isSaid = (term?: Term): boolean => isFormer(term) || overlap(term?.entry?.inItems ?? [], siblings);
  const rest = tail.filter((term, index) => !isSaid(term) && !(is(term, 'no', 'with') && isSaid(tail[index + 1])));
  const share = head.filter((term) => is(term, 'count') && term.manner !== 'article').slice(-1);
  return [...share, asItem([former]), { ...word, kind: 'becomes' }, asItem(siblings), ...rest];
}

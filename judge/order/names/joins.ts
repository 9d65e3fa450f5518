import { singular } from '../../text/tokens.js';
import { common } from '../ids.js';
import { FOODS } from '../language.js';
import { entryOf, isWholeName } from '../lexicon/entry.js';
import type { Menu } from '../menu.js';
import {
  after,
  before,
  inTurn,
  is,
  joined,
  marked,
  MODIFYING,
  rewrite,
  seek,
  type Setting,
  spanning,
  type Term,
} from '../terms.js';

/** Puts together the names that were shortened, turned round or split by other words. */
export function joinNames(terms: readonly Term[], setting: Setting): readonly Term[] {
  return inTurn(
    [joinRefusedFoods, resolveStandIns, shareHeads, absorbKinds, joinNeighbours, joinSplitNames],
    terms,
    setting,
  );
}

/** The Thai for "onion" ends in "large", and that for "dried shrimp" starts with "shrimp". Refused, each is one word. */
function joinRefusedFoods(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const next = terms[at + 1];
    const isOneFood = next?.thai && !next.spaced && is(terms[at - 1], 'no') && FOODS.has(term.text + next.text);
    return isOneFood
      ? joined(terms, at, 2, { kind: 'unknown', text: term.text + next.text, entry: undefined })
      : undefined;
  });
}

/** "Ice latte" is iced, but "less ice" is about the ice. "Noodles, plain, 2" is the dish, not the add-on. */
function resolveStandIns(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const { entry } = term;
    const isDish = entry?.items.length && marked(terms[at + 1], 'byItself');
    if (isDish && entry.options.length > 0 && is(after(terms, at + 1, 'another', 'filler', 'more'), 'count'))
      return joined(terms, at, 2, { entry: { ...entry, options: [], inOptions: [] } });
    if (!entry?.standsFor || is(before(terms, at, 'the', 'filler'), ...MODIFYING)) return undefined;
    const isAddOn = is(term, 'menu') && is(terms[at - 1], 'with', 'add');
    return isAddOn ? undefined : { ...term, kind: 'menu', entry: entry.standsFor };
  });
}

/** "Green and red peppers" holds green peppers. */
function shareHeads(terms: readonly Term[], { lexicon }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    if (!term.entry || isWholeName(term.entry) || !is(terms[at + 1], 'and', 'or')) return undefined;
    const [, head] = /\s(\S+)$/.exec(after(terms, at + 1, 'count')?.text ?? '') ?? [];
    const entry = head ? lexicon.get(term.entry.key + singular(head)) : undefined;
    return isWholeName(entry) ? { ...term, kind: 'menu', entry } : undefined;
  });
}

/** The name of a kind adds nothing beside one of that kind: "ranch dressing", "sprite soda", "milk oat". */
function absorbKinds(terms: readonly Term[], { menu }: Setting): Term[] {
  const namesGroupOf = (word?: Term, option?: Term): boolean =>
    word?.entry?.group !== undefined &&
    word.entry.items.length === 0 &&
    is(word, 'menu', 'unknown') &&
    is(option, 'menu') &&
    option!.entry!.options.some((id) => menu.groupOf(id)?.id === word.entry!.group && menu.isExclusive(id));
  return rewrite(terms, (term, at) => {
    const next = terms[at + 1];
    if (!term.entry || !next?.entry) return undefined;
    const isKind = next.entry.kind && !isWholeName(next.entry) && is(term, 'menu') && isWholeName(term.entry);
    const isOfOption = isKind && (term.entry.options.length > 0 || !is(next, 'menu'));
    const name = isOfOption || namesGroupOf(next, term) ? term : namesGroupOf(term, next) ? next : undefined;
    return name && { terms: [{ ...spanning(spanning(name, term), next), named: [term.start, next.start] }], used: 2 };
  });
}

/** The two as one name, if some name holds both. */
function asOneName(first: Term, second: Term): Term | undefined {
  const [one, other] = [first.entry, second.entry];
  if (!one || !other || one.key.includes(other.key) || other.key.includes(one.key)) return undefined;
  const [inItems, inOptions] = [common(one.inItems, other.inItems), common(one.inOptions, other.inOptions)];
  if (inItems.length + inOptions.length === 0) return undefined;
  const items = common(inItems, [...one.items, ...other.items]);
  const options = common(inOptions, [...one.options, ...other.options]);
  const entry = entryOf(one.key + other.key, { items, options, inItems, inOptions, words: 2 });
  return { ...first, entry, named: [...first.named, ...second.named], plural: second.plural };
}

/** "Southwest chipotle" for "chipotle southwest". */
function joinNeighbours(terms: readonly Term[], { menu }: Setting): Term[] {
  const done: Term[] = [];
  for (const term of terms) {
    const last = done.at(-1);
    const mayJoin = last && is(last, 'menu') && term.entry && is(term, 'menu', 'unknown');
    const areTwo = mayJoin && isWholeName(last.entry) && isWholeName(term.entry) && !describes(last, term, menu);
    const isApart = term.thai && term.spaced && !term.entry?.vague && !term.entry?.options.length;
    const name = mayJoin && !areTwo && !isApart ? asOneName(last, term) : undefined;
    if (name) done[done.length - 1] = spanning(name, term);
    else done.push(term);
  }
  return done;
}

/** "Jalapeno chips", where chips take no jalapenos, and "lactose-free 2% milk". A plural is the last of a list. */
function describes(first: Term, second: Term, menu: Menu): boolean {
  const [one, other] = [first.entry!, second.entry!];
  if (first.thai || first.plural || one.items.length > 0) return false;
  return other.options.length > 0
    ? menu.clash(one.options[0], other.options[0])
    : !menu.anyTakes(other.items, one.options);
}

/** Other words may stand inside a name: "Thai iced tea", "chai tea latte", "a sandwich with turkey". */
function joinSplitNames(terms: readonly Term[], { menu }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    const { entry } = term;
    if (!is(term, 'menu') || !entry?.inItems.length || entry.options.length > 0) return undefined;
    for (let to = at + 1; to < at + 6 && is(terms[to], 'menu', 'with', 'filler'); to++) {
      const other = terms[to]!;
      if (!is(other, 'menu') || !other.entry) continue;
      const between = terms.slice(at + 1, to);
      const candidates = entry.items.length > 0 ? entry.items : entry.inItems.slice(0, 20);
      const takers = candidates.filter((id) => menu.anyTakes([id], other.entry!.options));
      const isOption = takers.length * 2 > candidates.length || (other.thai && takers.length > 0);
      const areTwo =
        other.entry.items.length > 0 &&
        (entry.items.length > 0
          ? other.thai || between.some((part) => !is(part, 'menu'))
          : [...between, other].some((part) => part.thai && part.spaced));
      const name = isOption || areTwo ? undefined : asOneName(term, other);
      const inside = between.filter((part) => !part.entry?.category);
      if (name?.entry?.inItems.length) return { terms: [name, ...inside], used: to - at + 1 };
      if (other.entry.inOptions.length === 0 && (other.thai || !other.entry.category)) break;
    }
    return undefined;
  });
}

/** "A latte or a mocha" and "oat or soy" ask for one of the two, so they become one name that fits both. */
export function joinAlternatives(terms: readonly Term[], { drafted }: Setting): Term[] {
  return rewrite(terms, (term, at, done) => {
    const link = seek(terms, at, 1, 'stop');
    if (!is(term, 'item', 'option') || !is(terms[link], 'or')) return undefined;
    const to = seek(terms, link, 1, 'filler', 'count', 'the');
    if (terms[to]?.kind !== term.kind) return undefined;
    const ids = [...new Set([...term.ids.slice(0, 20), ...terms[to].ids.slice(0, 20)])];
    // The "or" may only carry on a refusal: "no onions, olives or ham".
    const isRefused = [...done.slice(-12), terms[to + 1]].some((near) => is(near, 'no', 'remove', 'away'));
    return isRefused || common(ids, drafted).length > 0
      ? undefined
      : joined(terms, at, to - at + 1, { ids, whole: true });
  });
}

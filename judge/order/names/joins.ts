import { keyOf, singular } from '../atoms.js';
import { type Entry, isWholeName } from '../lexicon/entry.js';
import type { Menu } from '../menu.js';
import { after, before, inTurn, is, marked, MODIFYING, rewrite, type Setting, spanning, type Term } from '../terms.js';

/** Puts together the names that were shortened, turned round or split by other words. */
export function joinNames(terms: readonly Term[], setting: Setting): Term[] {
  return inTurn(
    [
      readWeights,
      resolveStandIns,
      standApart,
      shareHeads,
      dropSharedHeads,
      absorbKinds,
      joinNeighbours,
      joinSplitNames,
    ],
    terms,
    setting,
  );
}

/** Where a shop sells by the kilo, "2 kilos" is two of "1 kilo", and โลนึง is one. */
function readWeights(terms: readonly Term[], { lexicon }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    const measure = is(term, 'measure') ? term.entry?.key : is(term, 'request') ? term.unit : undefined;
    const entry = measure && lexicon.get(`1${measure}`);
    if (!entry || !entry.options.length) return undefined;
    const option: Term = { ...term, kind: 'menu', entry, measures: undefined };
    const one: Term = { ...term, kind: 'count', value: 1, form: 'closed', measures: undefined };
    if (is(term, 'measure')) {
      if (is(terms[at - 1], 'each')) return { terms: [{ ...one, each: true }, option], used: 1 };
      return terms[at + 1]?.value === 1 && terms[at + 1]?.thai ? option : undefined;
    }
    const isSized = lexicon.get(`2${measure}`)?.options.length;
    if (isSized && term.value === 1) return option;
    if (isSized || !Number.isInteger(term.value)) return undefined;
    return {
      terms: /^[ก-๎]/.test(measure)
        ? [option, { ...one, value: term.value }]
        : [{ ...one, value: term.value, form: 'bare' }, option],
      used: 1,
    };
  });
}

/** The name of a kind adds nothing beside one of that kind: "ranch dressing", "eggs poached". */
function absorbKinds(terms: readonly Term[], { menu }: Setting): Term[] {
  const namesGroupOf = (word: Term | undefined, option: Term | undefined): boolean =>
    is(word, 'menu', 'unknown') &&
    is(option, 'menu') &&
    !word?.entry?.items.length &&
    (option?.entry?.options.some((id) => menu.groupOf(id)?.id === word?.entry?.group && menu.isExclusive(id)) ?? false);
  return rewrite(terms, (term, at) => {
    const next = terms[at + 1];
    if (!term.entry || !next?.entry) return undefined;
    const isKind =
      next.entry.kind &&
      !isWholeName(next.entry) &&
      is(next, 'menu', 'unknown') &&
      is(term, 'menu') &&
      term.entry.options.length > 0;
    const [name, kind] =
      isKind || namesGroupOf(next, term) ? [term, next] : namesGroupOf(term, next) ? [next, term] : [];
    return name && { terms: [{ ...spanning(name, kind), named: [term.start, next.start] }], used: 2 };
  });
}

/** "Ice latte" is iced, but "less ice" is about the ice. */
function resolveStandIns(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const entry = term.entry?.standsFor;
    if (!entry || is(before(terms, at, 'the', 'filler'), ...MODIFYING)) return undefined;
    return !is(term, 'menu') || !is(terms[at - 1], 'with', 'add') ? { ...term, kind: 'menu', entry } : undefined;
  });
}

/** ขนมจีนเปล่า 2 is the dish, where the same word names an add-on too. */
function standApart(terms: readonly Term[]): Term[] {
  return rewrite(terms, (term, at) => {
    const [{ entry }, next] = [term, terms[at + 1]];
    if (!is(term, 'menu') || !entry?.items.length || entry.options.length === 0) return undefined;
    if (!marked(next, 'byItself') || !is(after(terms, at + 1, 'another', 'filler', 'more'), 'count')) return undefined;
    return { terms: [{ ...spanning(term, next), entry: { ...entry, options: [], inOptions: [] } }], used: 2 };
  });
}

/** "Green and red peppers" holds green peppers. */
function shareHeads(terms: readonly Term[], { lexicon }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    const other = terms[at + (is(terms[at + 2], 'count') ? 3 : 2)];
    if (!term.entry || isWholeName(term.entry) || !is(terms[at + 1], 'and', 'or') || !is(other, 'menu'))
      return undefined;
    const [, head] = /\s(\S+)$/.exec(other?.text ?? '') ?? [];
    const entry = head ? lexicon.get(term.entry.key + singular(head)) : undefined;
    return entry && isWholeName(entry) ? { ...term, kind: 'menu', entry } : undefined;
  });
}

/** In "a turkey and bacon sandwich", "bacon sandwich" is no second sandwich, though some name holds both words. */
function dropSharedHeads(terms: readonly Term[], { lexicon }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    const [, topping = '', head = ''] = /^([a-z ]+) ([a-z]+)$/.exec(is(term, 'menu') ? term.text : '') ?? [];
    if (!head || !term.entry || isWholeName(term.entry) || !is(terms[at - 1], 'and')) return undefined;
    const dishes = terms[at - 2]?.text.endsWith(head) ? [] : (terms[at - 2]?.entry?.items ?? []);
    const [entry, kind] = [lexicon.get(keyOf(topping)), lexicon.get(singular(head))];
    const isTopping = entry?.inOptions.length && common(dishes, kind?.inItems ?? []).length > 0;
    return isTopping ? { ...term, entry: { ...entry, inItems: [] } } : undefined;
  });
}

export function common(first: readonly string[], second: readonly string[]): string[] {
  const others = new Set(second);
  return first.filter((id) => others.has(id));
}

/** The two as one name, if some name holds both. */
function asOneName(first: Term, second: Term): Term | undefined {
  const [one, other] = [first.entry, second.entry];
  if (!one || !other || one.key.includes(other.key) || other.key.includes(one.key)) return undefined;
  const inItems = common(one.inItems, other.inItems);
  const inOptions = common(one.inOptions, other.inOptions);
  if (inItems.length + inOptions.length === 0) return undefined;
  const items = common(inItems, [...one.items, ...other.items]);
  const options = common(inOptions, [...one.options, ...other.options]);
  const entry: Entry = { key: one.key + other.key, items, options, inItems, inOptions, words: 2 };
  return { ...first, entry, named: [...first.named, ...second.named] };
}

/** "Southwest chipotle" for "chipotle southwest". */
function joinNeighbours(terms: readonly Term[], { menu }: Setting): Term[] {
  const done: Term[] = [];
  for (const term of terms) {
    const last = done.at(-1);
    let joined: Term | undefined;
    if (last?.entry && term.entry && is(last, 'menu') && is(term, 'menu', 'unknown')) {
      const bothWhole = isWholeName(last.entry) && isWholeName(term.entry) && !namesFlavour(last, term, menu);
      const apart = term.thai && term.spaced && !term.entry.vague && term.entry.options.length === 0;
      joined = bothWhole || apart ? undefined : asOneName(last, term);
    }
    if (joined) done[done.length - 1] = spanning(joined, term);
    else done.push(term);
  }
  return done;
}

/** "Jalapeno chips", where chips take no jalapenos. A plural is the last of a list: "…, jalapenos, chips". */
function namesFlavour({ entry, text, thai }: Term, item: Term, menu: Menu): boolean {
  const items = item.entry?.options.length ? [] : (item.entry?.items ?? []);
  return (
    !thai &&
    !text.endsWith('s') &&
    items.length > 0 &&
    !entry?.items.length &&
    !menu.anyTakes(items, entry?.options ?? [])
  );
}

/** An option may stand inside a name: "Thai iced tea", "a sandwich with turkey", ข้าวหมูกระเทียม. */
function joinSplitNames(terms: readonly Term[], { menu }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    const entry = term.entry;
    if (!is(term, 'menu') || !entry?.inItems.length || entry.options.length > 0) return undefined;
    for (let to = at + 1; to < at + 6; to++) {
      const other = terms[to];
      if (!other || !is(other, 'menu', 'with', 'filler')) break;
      if (!is(other, 'menu') || !other.entry) continue;
      const between = terms.slice(at + 1, to);
      const candidates = entry.items.length > 0 ? entry.items : entry.inItems;
      const takers = candidates.filter((id) => menu.anyTakes([id], other.entry?.options ?? []));
      const isOption = takers.length * 2 > candidates.length || (other.thai && takers.length > 0);
      const bothWhole = entry.items.length > 0 && other.entry.items.length > 0;
      const spaced = [...between, other].some((part) => part.thai && part.spaced);
      const separate = bothWhole
        ? other.thai || between.some((part) => !is(part, 'menu'))
        : spaced && other.entry.items.length > 0;
      const joined = isOption || separate ? undefined : asOneName(term, other);
      if (joined?.entry?.inItems.length) return { terms: [joined, ...between], used: to - at + 1 };
      if (other.entry.inOptions.length === 0) break;
    }
    return undefined;
  });
}

import { type Entry, isWholeName, type Lexicon } from './lexicon.js';
import type { Menu } from './menu.js';
import { after, before, is, type Kind, marked, rewrite, seek, spanning, type Term } from './terms.js';
import { singular } from './atoms.js';

/** What the conversation makes likely. */
export interface Setting {
  readonly menu: Menu;
  readonly lexicon: Lexicon;
  /** Items in the draft. */
  readonly drafted: readonly string[];
  /** Items that the bot has just spoken of. */
  readonly topic: readonly string[];
  /** The option group that the bot has just asked about. */
  readonly askedGroup?: string;
}

const MODIFYING: Kind[] = ['no', 'extra', 'light', 'remove', 'apart', 'more'];

/** Stage 4: puts broken names together, then decides for each menu word whether it is an item or an option. */
export function chooseSenses(terms: readonly Term[], setting: Setting): Term[] {
  const joined = joinSplitNames(joinNeighbours(shareHeads(resolveStandIns(terms, setting), setting)), setting);
  const hasItem = joined.some((term) => is(term, 'menu') && term.entry?.items.length && !term.entry.options.length);
  let host = [...setting.drafted, ...setting.topic];
  return rewrite(joined, (term, at, done) => {
    const chosen = (hasItem ? undefined : asAnswer(joined, at, setting)) ?? senseOf(joined, at, done, host, setting);
    if (chosen?.kind === 'item') host = [...chosen.ids];
    const implied = chosen?.kind === 'item' ? term.entry?.implies : undefined;
    if (!chosen || !implied) return chosen;
    return { terms: [chosen, { ...asOption(term, implied.options, true), spaced: false, named: [] }], used: 1 };
  });
}

function resolveStandIns(terms: readonly Term[], { askedGroup }: Setting): Term[] {
  return rewrite(terms, (term, at) => {
    const entry = term.entry?.standsFor;
    if (!entry || is(before(terms, at, 'the', 'filler'), ...MODIFYING)) return undefined;
    const likelier = !is(term, 'menu') || is(terms[at + 1], 'menu') || (askedGroup && !is(terms[at - 1], 'with'));
    return likelier ? { ...term, kind: 'menu', entry } : undefined;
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

function common(first: readonly string[], second: readonly string[]): string[] {
  const others = new Set(second);
  return first.filter((id) => others.has(id));
}

/** The two as one name, if some name holds both. */
function joinNames(first: Term, second: Term): Term | undefined {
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

/** "Southwest chipotle" for "chipotle southwest", and "ranch dressing" for "ranch". */
function joinNeighbours(terms: readonly Term[]): Term[] {
  const done: Term[] = [];
  for (const term of terms) {
    const last = done.at(-1);
    let joined: Term | undefined;
    if (last?.entry && term.entry && is(last, 'menu') && is(term, 'menu', 'unknown')) {
      const bothWhole = isWholeName(last.entry) && isWholeName(term.entry);
      const apart = term.thai && term.spaced && !term.entry.vague && term.entry.options.length === 0;
      joined = bothWhole || apart ? undefined : joinNames(last, term);
      if (term.entry.kind && !isWholeName(term.entry) && last.entry.options.length > 0) {
        joined = { ...last, named: [...last.named, term.start] };
      }
    }
    if (joined) done[done.length - 1] = spanning(joined, term);
    else done.push(term);
  }
  return done;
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
      const isOption = menu.anyTakes(entry.items.length > 0 ? entry.items : entry.inItems, other.entry.options);
      const bothWhole = entry.items.length > 0 && other.entry.items.length > 0;
      const spaced = [...between, other].some((part) => part.thai && part.spaced);
      const separate = bothWhole
        ? other.thai || between.some((part) => !is(part, 'menu'))
        : spaced && other.entry.items.length > 0;
      const joined = isOption || separate ? undefined : joinNames(term, other);
      if (joined?.entry?.inItems.length) return { terms: [joined, ...between], used: to - at + 1 };
      if (other.entry.inOptions.length === 0) break;
    }
    return undefined;
  });
}

function asOption(term: Term, ids: readonly string[], whole: boolean): Term {
  return { ...term, kind: 'option', ids, whole };
}

/** After "which roast?", even "light" names an option. */
function asAnswer(terms: readonly Term[], at: number, { menu, askedGroup }: Setting): Term | undefined {
  const term = terms[at];
  if (term?.form === 'bare' && !term.unit && askedGroup && !terms.some((other) => is(other, 'menu'))) {
    const ids = menu.numbered(askedGroup, term.value ?? NaN);
    if (ids.length > 0) return asOption(term, ids, true);
  }
  if (!term?.entry || !askedGroup) return undefined;
  const beside = is(terms[at + 1], 'menu') || is(terms[at - 1], 'menu');
  if (!is(term, 'menu') && (beside || !is(term, 'light', 'lightAfter', 'extraAfter', 'extra', 'unit')))
    return undefined;
  const asked = (ids: readonly string[]): string[] => ids.filter((id) => menu.groupOf(id)?.id === askedGroup);
  const [whole, parts] = [asked(term.entry.options), asked(term.entry.inOptions)];
  if (whole.length > 0) return asOption(term, whole, true);
  return parts.length > 0 && !(beside && isWholeName(term.entry)) ? asOption(term, parts, false) : undefined;
}

function senseOf(
  terms: readonly Term[],
  at: number,
  done: readonly Term[],
  host: readonly string[],
  { menu, drafted }: Setting,
): Term | undefined {
  const term = terms[at];
  const entry = term?.entry;
  if (!term || !entry || !is(term, 'menu')) return undefined;
  const coming = comingItem(terms, at);
  const hosts = [...host, ...coming];
  const taken = (ids: readonly string[]): string[] => ids.filter((id) => menu.anyTakes(hosts, [id]));
  const asItem = (whole: boolean): Term => ({
    ...term,
    kind: 'item',
    ids: whole ? menu.spelt(entry.items, term.text) : entry.inItems,
    whole,
  });
  const previous = before(done, done.length, 'filler', 'the');
  const modified = is(previous, ...MODIFYING) || (is(previous, 'with') && term.thai);
  const counted = isCounted(terms, at, done) && !menu.anyTakes(coming, entry.inOptions);

  const next = terms[at + 1];
  const standsAlone = !is(next, 'menu') && !(is(done.at(-1), 'option', 'item') && !(term.thai && term.spaced));
  if (
    entry.plain?.items.length &&
    counted &&
    standsAlone &&
    !modified &&
    !is(next, 'unknown') &&
    taken(entry.options).length === 0
  ) {
    return { ...asItem(true), ids: entry.plain.items };
  }
  if (entry.options.length > 0) {
    const fits = taken(entry.options).length > 0;
    if (entry.items.length > 0) {
      const onTheSide = is(previous, 'sideOf') || is(terms[at + 1], 'aside') || (counted && !modified);
      const isRemoved = is(previous, 'no', 'remove') && common(entry.items, drafted).length > 0;
      return fits && !onTheSide && !isRemoved ? asOption(term, entry.options, true) : asItem(true);
    }
    const dishes = entry.inItems.filter((id) => isMostOfName(entry, id, menu));
    const isDish = !fits && !modified && dishes.length > 0 && counted && standsAlone && !is(done.at(-1), 'option');
    if (isDish) return { ...asItem(false), ids: dishes };
    const forComing = entry.inOptions.filter((id) => menu.anyTakes(coming, [id]));
    if (forComing.length === 1 && !menu.anyTakes(coming, entry.options) && is(previous, 'count'))
      return asOption(term, forComing, false);
    return asOption(term, menu.spelt(entry.options, term.text), true);
  }
  const options = taken(entry.inOptions);
  const describesNext =
    (next?.entry?.items.length ?? 0) > 0 && next?.entry?.options.length === 0 && !(term.thai && next.spaced);
  if (describesNext && marked(term, 'flavour') && options.length === 0) return { ...term, kind: 'unknown' };
  // An ingredient may share its name with a dish: กระเทียมเยอะๆ, ใส่คะน้า.
  const isMeasured = is(next, 'lightAfter', 'extraAfter') || (is(previous, 'with') && term.thai);
  if (isMeasured && options.length === 0 && host.length > 0 && !common(entry.items, drafted).length)
    return { ...term, kind: 'unknown' };
  if (entry.items.length > 0) {
    const isTopping = (modified || is(previous, 'with')) && options.length > 0 && !common(entry.items, drafted).length;
    return isTopping ? asOption(term, options, false) : asItem(true);
  }
  if (entry.vague || entry.role) {
    const describes = !term.thai && is(next, 'menu', 'unknown') && !next?.entry?.items.length;
    const settles =
      (options.length === 1 && !term.thai) || (options.length > 0 && options.every((id) => menu.isExclusive(id)));
    const gluedToUnknown =
      term.thai && ((is(next, 'unknown') && !next?.spaced) || (is(done.at(-1), 'unknown') && !term.spaced));
    if (settles && !describes && !gluedToUnknown && !modified) return asOption(term, options, false);
    if (counted && entry.inItems.length > 0 && !is(next, 'menu') && !is(done.at(-1), 'item', 'option', 'unknown'))
      return asItem(false);
    const headsDish =
      term.thai &&
      (term.spaced || at === 0) &&
      !next?.spaced &&
      menu.anyTakes(entry.inItems, next?.entry?.options ?? []);
    return headsDish && !modified && entry.inOptions.every((id) => !menu.isEssential(id) || !menu.anyTakes(hosts, [id]))
      ? asItem(false)
      : { ...term, kind: 'unknown' };
  }
  if (options.length > 0 && !(counted && entry.inItems.length > 0 && !term.thai)) return asOption(term, options, false);
  if (entry.inItems.length === 0) return asOption(term, entry.inOptions, false);
  const isIngredient = (modified || is(previous, 'with')) && !counted && !common(entry.inItems, drafted).length;
  // ข้าวผัดปลา is fried rice with a wish, and ข้าวน้อย asks for less rice.
  const isGlued = term.thai && !term.spaced && entry.words === 1 && is(before(done, done.length, 'option'), 'item');
  const isAdjective = entry.words === 1 && describesNext;
  const isPassing =
    !counted && (is(next, 'aside') || (is(previous, 'to') && is(done.at(-2), 'unknown', 'ordinary', 'chatter')));
  return (isIngredient && host.length > 0) ||
    isGlued ||
    isPassing ||
    isAdjective ||
    is(next, 'lightAfter', 'extraAfter', 'apart')
    ? { ...term, kind: 'unknown' }
    : asItem(false);
}

/** The item that the words from here lead up to: "ham and pineapple pizza". */
function comingItem(terms: readonly Term[], at: number): readonly string[] {
  for (const term of terms.slice(at + 1, at + 12)) {
    if (!is(term, 'menu', 'and', 'extra', 'filler', 'no', 'unknown', 'in', 'the') || (term.thai && term.spaced)) break;
    if (!is(term, 'menu') || !term.entry || term.entry.options.length > 0) continue;
    if (term.entry.items.length > 0) return term.entry.items;
    if (term.entry.inOptions.length === 0) return term.entry.inItems;
  }
  return [];
}

/** It has a count of its own: "two guacamoles", ไข่ดาว 2. */
function isCounted(terms: readonly Term[], at: number, done: readonly Term[]): boolean {
  const term = terms[at];
  const leading = before(done, done.length, 'option', 'filler', 'unit', 'unknown');
  if (!term?.thai) return is(leading, 'count') || terms[at + 1]?.form === 'closed';
  if (is(done.at(-1), 'with', 'no') || is(terms[at + 2], 'portion')) return false;
  const opens =
    is(done.at(-1), 'count', 'stop', 'and', 'want') || !is(done[seek(done, done.length, -1, 'option')], 'item');
  return opens && is(after(terms, at, 'another', 'filler'), 'count');
}

function isMostOfName({ key }: Entry, item: string, menu: Menu): boolean {
  return (
    menu.item(item)?.names.some((name) => name.length <= key.length * 3 && name.toLowerCase().includes(key)) ?? false
  );
}

import { isWholeName } from '../lexicon/entry.js';
import type { Menu } from '../menu.js';
import { after, before, is, marked, MODIFYING, rewrite, seek, type Setting, type Term } from '../terms.js';
import { common } from './joins.js';
import { asItem, asOption, isMostOfName, SENSE_RULES, type Word } from './sense-rules.js';

/** Decides for each menu word whether it is an item, an option or, here, neither. */
export function chooseSenses(terms: readonly Term[], setting: Setting): Term[] {
  const { menu, lexicon, drafted } = setting;
  const names = terms.filter((term) => is(term, 'menu'));
  const hasItem = names.some(({ entry }) => entry?.items.length && !entry.options.length);
  let earlier: readonly string[] = [...new Set([...drafted, ...setting.topic])];
  return rewrite(terms, (term, at, done) => {
    const { entry } = term;
    const answer = hasItem ? undefined : asAnswer(terms, at, setting);
    if (answer || !entry || !is(term, 'menu')) return answer ?? askedForByPart(terms, at, done, menu);
    const coming = comingItem(terms, at);
    const lead = before(done, done.length, 'filler', 'the');
    const word: Word = {
      menu,
      lexicon,
      drafted,
      term,
      entry,
      last: done.at(-1),
      lead,
      next: terms[at + 1],
      earlier,
      coming,
      fitting: entry.inOptions.filter((id) => [earlier, coming].some((items) => menu.anyTakes(items, [id]))),
      isModified: is(lead, ...MODIFYING) || (is(lead, 'with') && term.thai),
      isCounted: isCounted(terms, at, done) && !menu.anyTakes(coming, entry.inOptions),
      isDrafted: common(entry.items.length > 0 ? entry.items : entry.inItems, drafted).length > 0,
      followsItem: is(before(done, done.length, 'option'), 'item'),
      isInPassing: marked(done.at(-1), 'purpose') && is(done.at(-2), 'unknown', 'ordinary', 'chatter'),
      isSubstitute: is(after(terms, at, 'menu', 'count'), 'instead'),
      isAlone: names.length === 1,
    };
    let sense: Term | undefined;
    for (const rule of SENSE_RULES) sense ??= rule(word);
    if (sense?.kind !== 'item') return sense;
    earlier = sense.ids;
    const isOverruled = word.next?.entry?.options.some((id) =>
      entry.implies?.options.some((own) => menu.clash(id, own)),
    );
    const implied = entry.implies &&
      !isOverruled && { ...asOption(term, entry.implies.options, true), spaced: false, named: [] };
    return implied ? { terms: [sense, implied], used: 1 } : sense;
  });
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

/** ทิชชู่ 1 is no wish for napkins where a dish is known by that word. */
function askedForByPart(terms: readonly Term[], at: number, done: readonly Term[], menu: Menu): Term | undefined {
  const term = terms[at];
  const entry = is(term, 'request') && term?.thai ? term.entry : undefined;
  if (!term || !entry || entry.inOptions.length > 0 || is(done.at(-1), ...MODIFYING, 'with')) return undefined;
  const to = seek(terms, at, 1, 'filler', 'unknown', 'ordinary');
  const dishes = entry.inItems.filter((id) => entry.key.length > 5 && isMostOfName(entry, id, menu));
  const isOrdered = is(terms[to], 'count') && !is(terms[to + 1], 'portion', 'request');
  return dishes.length === 1 && isOrdered ? asItem(term, dishes, true) : undefined;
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

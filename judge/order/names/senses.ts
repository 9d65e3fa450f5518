import { overlap } from '../ids.js';
import { isWholeName } from '../lexicon/entry.js';
import { after, before, is, MODIFYING, rewrite, seek, type Setting, type Term } from '../terms.js';
import { asOption, SENSE_RULES, type Word } from './sense-rules.js';

/** Decides for each menu word whether it is an item, an option or, here, neither. */
export function chooseSenses(terms: readonly Term[], setting: Setting): Term[] {
  const { menu, drafted } = setting;
  const isAnswer = setting.askedGroup && !terms.some(({ entry }) => entry?.items.length && !entry.options.length);
  const isOnlyName = terms.filter((term) => is(term, 'menu')).length === 1 && terms.some((term) => is(term, 'count'));
  const changes = terms.some((term) => is(term, 'swap', 'change', 'instead'));
  let earlier: readonly string[] = [...new Set([...drafted, ...setting.topic])];
  return rewrite(terms, (term, at, done) => {
    const { entry } = term;
    const answer = isAnswer ? asAnswer(terms, at, setting) : undefined;
    if (answer || !entry || !is(term, 'menu')) return answer;
    const [coming, lead, next] = [comingItem(terms, at), before(done, done.length, 'filler', 'the'), terms[at + 1]];
    const word: Word = {
      menu,
      term,
      entry,
      last: done.at(-1),
      lead,
      next,
      earlier,
      coming,
      fitting: entry.inOptions.filter((id) => menu.anyTakes(earlier, [id]) || menu.anyTakes(coming, [id])),
      chosen: setting.chosen,
      isModified: is(lead, ...MODIFYING) || (is(lead, 'with') && term.thai),
      isCounted: isCounted(terms, at, done) && !menu.anyTakes(coming, entry.inOptions),
      isDrafted: overlap(entry.items.length > 0 ? entry.items : entry.inItems, drafted),
      isOnlyName,
      opener: !changes && done.at(-1)?.manner === 'article' ? done.at(-2) : undefined,
      followsItem: is(before(done, done.length, 'option'), 'item'),
      isIngredient: !term.thai && earlier.length > 0 && isIngredient(done, menu.isDrink.bind(menu, earlier[0]!)),
    };
    let sense: Term | undefined;
    for (const rule of SENSE_RULES) sense ??= rule(word);
    if (sense?.kind !== 'item') return sense;
    earlier = sense.ids;
    const implied = entry.implies?.options;
    if (!implied || menu.clash(next?.entry?.options[0], implied[0])) return sense;
    return { terms: [sense, { ...asOption(term, implied, true), spaced: false, named: [] }], used: 1 };
  });
}

/** After "which roast?", even "light" names an option, and after "one pound or two?" a number does. */
function asAnswer(terms: readonly Term[], at: number, { menu, askedGroup }: Setting): Term | undefined {
  const term = terms[at]!;
  const isNumber = term.manner === 'bare' && !term.unit && terms.length < 12 && !terms.some((one) => is(one, 'menu'));
  const numbered = isNumber ? menu.numbered(askedGroup!, term.value) : [];
  if (numbered.length > 0) return asOption(term, numbered, true);
  const isBeside = is(terms[at + 1], 'menu') || is(terms[at - 1], 'menu');
  const mayAnswer = is(term, 'menu') || (!isBeside && is(term, 'light', 'lightAfter', 'extraAfter', 'extra', 'unit'));
  if (!term.entry || !mayAnswer) return undefined;
  const asked = (ids: readonly string[]): string[] => ids.filter((id) => menu.groupOf(id)?.id === askedGroup);
  const [whole, parts] = [asked(term.entry.options), asked(term.entry.inOptions)];
  if (whole.length > 0) return asOption(term, whole, true);
  return parts.length > 0 && !(isBeside && isWholeName(term.entry)) ? asOption(term, parts, false) : undefined;
}

/** The item that the words from here lead up to: "ham and pineapple pizza". */
function comingItem(terms: readonly Term[], at: number): readonly string[] {
  for (let index = at + 1; index < at + 12; index++) {
    const term = terms[index];
    if (
      !term ||
      !is(term, 'menu', 'and', 'extra', 'filler', 'no', 'unknown', 'in', 'the') ||
      (term.thai && term.spaced)
    )
      break;
    if (!is(term, 'menu') || !term.entry || term.entry.options.length > 0) continue;
    if (term.entry.items.length > 0) return term.entry.items;
    if (term.entry.inOptions.length === 0) return term.entry.inItems;
  }
  return [];
}

/** It has a count of its own: "two guacamoles", "fried egg 2". */
function isCounted(terms: readonly Term[], at: number, done: readonly Term[]): boolean {
  const isOfItems = (count?: Term): boolean => is(count, 'count') || (count?.measures === 'kilos' && !count.each);
  if (!terms[at]!.thai)
    return (
      isOfItems(before(done, done.length, 'option', 'filler', 'unit', 'unknown')) || terms[at + 1]?.manner === 'closed'
    );
  const count = after(terms, at, 'another', 'filler');
  if (is(done.at(-1), 'with', 'no') || count?.measures === 'portions') return false;
  const opens = is(done.at(-1), 'count', 'stop', 'and', 'want') || !is(before(done, done.length, 'option'), 'item');
  return opens && isOfItems(count);
}

/** A drink is made "with a shot of espresso", but a croissant "with an espresso" comes beside one. */
function isIngredient(done: readonly Term[], followsDrink: () => boolean): boolean {
  const link = seek(
    done,
    done.length,
    -1,
    'option',
    'count',
    'portion',
    'filler',
    'the',
    'extra',
    'light',
    'only',
    'request',
  );
  const between = done.slice(link + 1);
  if (between.some((term) => is(term, 'portion') || term.measures === 'portions' || term.entry?.role === 'half'))
    return link >= 0;
  const hasOption = between.some((term) => is(term, 'option'));
  const isCounted = between.some((term) => is(term, 'count'));
  if (is(done[link], 'in') && is(done.at(-1), 'the') && is(done[link - 1], 'unknown')) return followsDrink();
  return (
    is(done[link], 'with', 'add') &&
    (hasOption || !isCounted) &&
    (is(done[link], 'with') || hasOption) &&
    followsDrink()
  );
}
